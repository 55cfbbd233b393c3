import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { type ExpeditionJob, type ExpeditionRun, playOneExpedition } from './balanceExpeditions.ts';
import { type Job, play, type Run, type Setup } from './balanceRun.ts';

/** What a worker thread does. */
export function serveRuns(): void {
  parentPort?.on('message', (job: Job | ExpeditionJob) =>
    parentPort?.postMessage('tier' in job ? playOneExpedition(job) : play(job)),
  );
}

/** Plays runs on worker threads, in the order that they are asked for, and none twice. */
export class Pool {
  private readonly workers: Worker[];
  private readonly idle: Worker[];
  private readonly waiting: ((worker: Worker) => void)[] = [];
  private readonly runs = new Map<string, Promise<Run>>();

  /** `script` must call `serveRuns` when it is not on the main thread. */
  constructor(
    script: URL,
    threads: number,
    readonly seeds: number,
  ) {
    this.workers = Array.from({ length: threads }, () => new Worker(script));
    this.idle = [...this.workers];
  }

  private async dispatch<Result>(job: Job | ExpeditionJob): Promise<Result> {
    const worker = this.idle.pop() ?? (await new Promise<Worker>((resolve) => this.waiting.push(resolve)));
    worker.postMessage(job);
    const [run] = await once(worker, 'message');
    const next = this.waiting.shift();
    if (next) next(worker);
    else this.idle.push(worker);
    return run;
  }

  run(job: Job): Promise<Run> {
    const key = [job.place, job.routine, job.difficulty ?? 'normal', job.without, job.seed].join();
    const run = this.runs.get(key) ?? this.dispatch<Run>(job);
    this.runs.set(key, run);
    return run;
  }

  /** One run for each seed. */
  series(setup: Setup): Promise<Run[]> {
    return Promise.all(Array.from({ length: this.seeds }, (_, index) => this.run({ ...setup, seed: index + 1 })));
  }

  /** Whole expeditions differ more than missions do, so there are twice as many. */
  expeditions(setup: Omit<ExpeditionJob, 'seed'>): Promise<ExpeditionRun[]> {
    return Promise.all(
      Array.from({ length: 2 * this.seeds }, (_, index) => this.dispatch<ExpeditionRun>({ ...setup, seed: index + 1 })),
    );
  }

  close(): void {
    for (const worker of this.workers) worker.terminate();
  }
}
