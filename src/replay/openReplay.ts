import type { Replay } from './file.ts';
import type { Recording } from './recording.ts';
import type { Verdict } from './rerun.ts';
import { startJob } from './startJob.ts';
import { settingOf } from './track/scenery.ts';
import { CHAPTER_TICKS, endOf, type Track } from './track/track.ts';
import type { News } from './trackWorker.ts';

/** A replay in the page: its track, which may still be growing, and what running it again has shown so far. */
export class OpenReplay {
  /** `unplayable` when today's game would not even start it, and `unchecked` when the worker failed. */
  verdict: Verdict | { readonly result: 'checking' | 'unplayable' | 'unchecked' } = { result: 'checking' };
  /** Why the track or the file could not be made. */
  failure: string | null = null;
  /** Ends the work in the background. */
  stop: () => void = () => undefined;

  private constructor(
    readonly track: Track,
    /** The run's final tick. */
    readonly ticks: number,
    public file: Uint8Array<ArrayBuffer> | null,
    private readonly onChange: () => void,
  ) {}

  static ofRecording(recording: Recording, onChange: () => void): OpenReplay {
    const opened = new OpenReplay({ setting: settingOf(recording), chapters: [] }, recording.ticks, null, onChange);
    opened.stop = startJob({ task: 'track', recording }, (news) => opened.#hear(news));
    return opened;
  }

  static ofFile({ track, recording, ticks }: Replay, file: Uint8Array, onChange: () => void): OpenReplay {
    const opened = new OpenReplay(track, ticks, new Uint8Array(file), onChange);
    // A file that was too large lacks whole chapters at its end.
    const end = endOf(track);
    const missingFrom = end < ticks && end === track.chapters.length * CHAPTER_TICKS ? end : undefined;
    if (recording) opened.stop = startJob({ task: 'check', recording, missingFrom }, (news) => opened.#hear(news));
    else opened.verdict = { result: 'unplayable' };
    return opened;
  }

  /** The last tick to show. Until there is a verdict, chapters may still come. */
  get length(): number {
    return this.verdict.result === 'checking' ? this.ticks : endOf(this.track);
  }

  /** How much of the track there is, from 0 to 1. */
  get progress(): number {
    return this.length > 0 ? endOf(this.track) / this.length : 1;
  }

  #hear(news: News): void {
    if (news.type === 'chapter') this.track.chapters.push(news.chapter);
    if (news.type === 'verdict') this.verdict = news.verdict;
    if (news.type === 'file') this.file = news.file;
    if (news.type === 'failure') {
      if (!this.file) this.failure = news.cause;
      if (this.verdict.result === 'checking') this.verdict = { result: 'unchecked' };
    }
    this.onChange();
  }
}
