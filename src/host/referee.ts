import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Questions } from './refereeWorker.ts';

// From dist/node/assets, where the build puts this file.
const SCRIPT = join(import.meta.dirname, '..', 'referee.js');
const MOST_MEGABYTES = 1024;

let worker: Worker | undefined;
let asked = 0;
const waiting = new Map<number, { resolve(answer: never): void; reject(error: Error): void }>();

/** If it dies, its questions fail, and the next one starts another. No room goes with it. */
function startWorker(): Worker {
  const started = new Worker(SCRIPT, { resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES } });
  started.on('message', ([id, answer, fault]: [number, never, string?]) => {
    if (fault === undefined) waiting.get(id)?.resolve(answer);
    else waiting.get(id)?.reject(new Error(fault));
    waiting.delete(id);
  });
  started.on('error', (error) => {
    worker = undefined;
    for (const { reject } of waiting.values()) reject(error as Error);
    waiting.clear();
  });
  return started;
}

/** Asks `refereeWorker.ts`. */
export function askReferee<Name extends keyof Questions>(name: Name, ...args: Parameters<Questions[Name]>) {
  worker ??= startWorker();
  worker.postMessage([++asked, name, args]);
  return new Promise((resolve, reject) => waiting.set(asked, { resolve, reject })) as ReturnType<Questions[Name]>;
}
