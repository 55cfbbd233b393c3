import { writeReplay } from './file.ts';
import type { Recording } from './recording.ts';
import { rerun, type Verdict } from './rerun.ts';
import { makeTrack } from './track/makeTrack.ts';
import type { Chapter } from './track/track.ts';

export interface Job {
  readonly recording: Recording;
  /** `check` only runs it again. `track` also gives each chapter as it is made, and at last the file. */
  readonly task: 'check' | 'track';
  /** Has `check` also give the chapters from this tick on, if the run proves to go as it did. */
  readonly missingFrom?: number;
}

export type News =
  | { readonly type: 'chapter'; readonly chapter: Chapter }
  | { readonly type: 'verdict'; readonly verdict: Verdict }
  | { readonly type: 'file'; readonly file: Uint8Array<ArrayBuffer> }
  | { readonly type: 'failure'; readonly cause: string };

const tell = (news: News) => postMessage(news);

function check({ recording, missingFrom }: Job): Verdict {
  if (missingFrom === undefined) return rerun(recording);
  const { track, verdict } = makeTrack(recording, undefined, missingFrom);
  // A run that crashed goes as it did if it crashes at its very end again.
  const isFaithful = verdict.result === 'same' || (verdict.result === 'fails' && verdict.tick === recording.ticks);
  if (isFaithful) for (const chapter of track.chapters) tell({ type: 'chapter', chapter });
  return verdict;
}

function work(job: Job): void {
  const { recording, task } = job;
  if (task === 'check') {
    tell({ type: 'verdict', verdict: check(job) });
    return;
  }
  const { track, verdict } = makeTrack(recording, (chapter) => tell({ type: 'chapter', chapter }));
  tell({ type: 'verdict', verdict });
  tell({ type: 'file', file: writeReplay(recording, track) });
}

addEventListener('message', ({ data }) => {
  try {
    work(data);
  } catch (error) {
    tell({ type: 'failure', cause: error instanceof Error ? error.message : String(error) });
  }
});
