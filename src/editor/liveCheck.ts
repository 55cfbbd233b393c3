import type { LevelDocument } from '../level/schema.ts';
import { type Finding, findingsFor } from './model/check.ts';

/** Checks levels off the page's thread, so that a large one never stalls the brush. Only the latest is answered. */
export function liveChecker(report: (findings: Finding[]) => void): (level: LevelDocument) => void {
  let worker: Worker | null = new Worker(new URL('./checkWorker.ts', import.meta.url), { type: 'module' });
  let underWay: LevelDocument | null = null;
  let latest: LevelDocument | null = null;

  function start(): void {
    underWay = worker && latest;
    if (worker) worker.postMessage(latest);
    else if (latest) report(findingsFor(latest));
  }

  worker.addEventListener('message', ({ data }) => {
    if (underWay !== latest) return start();
    underWay = null;
    report(data);
  });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    worker = null;
    start();
  });

  return (level) => {
    latest = level;
    if (!underWay) start();
  };
}
