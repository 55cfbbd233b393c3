import type { OpenReplay } from '../../replay/openReplay.ts';
import { endOf } from '../../replay/track/track.ts';
import { timeOf } from './Timeline.tsx';

/** What to say of a file whose track ends before its run does. */
export function missingPicture({ file, track, ticks, verdict }: OpenReplay): string | undefined {
  const end = endOf(track);
  if (!file || end >= ticks) return undefined;
  return verdict.result === 'checking'
    ? `The picture after ${timeOf(end)} is still being made.`
    : `The picture ends at ${timeOf(end)}, though the run went on to ${timeOf(ticks)}.`;
}
