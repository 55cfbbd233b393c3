import { writeReplay } from './file.ts';
import type { Recording } from './recording.ts';
import { rerun, type Verdict } from './rerun.ts';
import { makeTrack } from './track/makeTrack.ts';
import type { Chapter } from './track/track.ts';

export interface Job {
  readonly recording: Recording;
  /** `check` only runs it again. `track` also gives each chapter as it is made, and at last the file. */
  readonly task: 'check' | 'track';
}

export type News =
  | { readonly type: 'chapter'; readonly chapter: Chapter }
  | { readonly type: 'verdict'; readonly verdict: Verdict }
  | { readonly type: 'file'; readonly file: Uint8Array<ArrayBuffer> }
  | { readonly type: 'failure'; readonly cause: string };

const tell = (news: News) => postMessage(news);

function work({ recording, task }: Job): void {
  if (task === 'check') {
    tell({ type: 'verdict', verdict: rerun(recording) });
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
