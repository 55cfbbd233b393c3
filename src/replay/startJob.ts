import type { Job, News } from './trackWorker.ts';

/** Runs a recording again in a worker, so that the page stays smooth. Returns a function that stops it. */
export function startJob(job: Job, onNews: (news: News) => void): () => void {
  const worker = new Worker(new URL('./trackWorker.ts', import.meta.url), { type: 'module' });
  const lastNews = job.task === 'check' ? 'verdict' : 'file';
  const pass = (news: News) => {
    if (news.type === lastNews || news.type === 'failure') worker.terminate();
    onNews(news);
  };
  worker.addEventListener('message', ({ data }) => pass(data));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    pass({ type: 'failure', cause: event.message || 'a part of the game could not be downloaded' });
  });
  worker.postMessage(job);
  return () => worker.terminate();
}
