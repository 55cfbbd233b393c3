import type { LevelDocument } from '../level/schema.ts';
import { withoutAnyArt } from './model/art.ts';
import { type Finding, findingsFor } from './model/check.ts';
import { PACK, type PackDraft, packOf } from './model/pack.ts';
import { setIn } from './model/paths.ts';

/** Checks levels off the page's thread, so that a large one never stalls the brush. Only the latest is answered. */
export function liveChecker(report: (findings: Finding[]) => void): (level: LevelDocument) => void {
  let worker: Worker | null = new Worker(new URL('./checkWorker.ts', import.meta.url), { type: 'module' });
  let underWay: LevelDocument | null = null;
  let latest: LevelDocument | null = null;
  let filesSent: PackDraft['files'] | undefined;

  /** A pack's files hold its images, and never change, so the worker keeps them. */
  function messageFor(level: LevelDocument): LevelDocument {
    const files = packOf(level)?.files;
    const areKnown = files && files === filesSent;
    filesSent = files;
    return areKnown ? setIn(level, [PACK, 'files'], undefined) : level;
  }

  function start(): void {
    underWay = worker && latest;
    if (worker && latest) worker.postMessage(messageFor(latest));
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
    latest = withoutAnyArt(level);
    if (!underWay) start();
  };
}
