import { clamp } from '../../sim/core/math.ts';
import type { Recording } from '../recording.ts';
import { rerun, type Verdict } from '../rerun.ts';
import { ChapterWriter } from './chapterWriter.ts';
import { MarkFinder } from './marks.ts';
import { settingOf } from './scenery.ts';
import { CHAPTER_TICKS, type Chapter, type Track } from './track.ts';

/** How many of the standing units nearest the squad a track holds. */
export const CROWD = { least: 40, most: 400 };
/** A long riot holds a smaller crowd, so that its file stays within the limit. */
const BUDGET_BYTES = 12 * 1024 * 1024;

/** Runs a recording again and writes down what was seen. If the game throws, the track ends there. */
export function makeTrack(
  recording: Recording,
  onChapter?: (chapter: Chapter) => void,
  fromTick = 0,
): { track: Track; verdict: Verdict } {
  const chapters: Chapter[] = [];
  const marks = new MarkFinder();
  let writer: ChapterWriter | undefined;
  let crowd = CROWD.most;
  let room = BUDGET_BYTES;

  function close(finished: ChapterWriter): void {
    const chapter = finished.finish();
    chapters.push(chapter);
    onChapter?.(chapter);
    room -= chapter.data.bytes.length;
    // Size goes roughly with the crowd, so scale it to what each chapter still to come may take.
    const allowance = room / Math.max(1, (recording.ticks - chapter.end) / CHAPTER_TICKS);
    crowd = Math.round(clamp((crowd * allowance) / chapter.data.bytes.length, CROWD.least, CROWD.most));
  }

  const verdict = rerun(recording, (frame, events) => {
    const isLast = frame.tick === recording.ticks;
    const found = marks.find(events, frame);
    writer?.notice(events, found, isLast);
    if (frame.tick < fromTick || frame.tick % CHAPTER_TICKS !== 0 || (writer && isLast)) return;
    const ended = writer;
    // The next chapter starts from whom this one holds, so it opens before this one closes.
    writer = new ChapterWriter(frame, crowd, ended);
    if (ended) close(ended);
  });
  if (writer) close(writer);
  return { track: { setting: settingOf(recording), chapters }, verdict };
}
