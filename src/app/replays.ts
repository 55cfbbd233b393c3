// The ways into the replay viewer, which is fetched on demand.
import { LIMITS, TOO_LARGE } from '../level/limits.ts';
import { formatProblem } from '../level/problems.ts';
import type { Recording } from '../replay/recording.ts';
import { type LoadResult, refusal } from './levels/source.ts';
import type { Shell } from './screen.ts';

const NAME = 'The replay viewer';
const viewer = () => import('./screens/replay.tsx');

export const watchRun = (shell: Shell, recording: Recording, fromTick: number, onExit: () => void): Promise<void> =>
  shell.withPart(NAME, viewer(), ({ watchRecording }) => watchRecording(shell, recording, fromTick, onExit));

export const saveRun = (shell: Shell, recording: Recording): Promise<void> =>
  shell.withPart(NAME, viewer(), ({ saveReplay }) => saveReplay(recording, shell.movedOn));

/** Shows a replay file, or returns why it cannot. */
export async function watchFile(shell: Shell, file: File, onExit: () => void): Promise<LoadResult | undefined> {
  if (file.size > LIMITS.bytes) return refusal(file.name, TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refusal(file.name, 'this file cannot be read');
  let problems: string[] = [];
  await shell.withPart(NAME, viewer(), ({ watchReplayFile }) => {
    problems = watchReplayFile(shell, new Uint8Array(bytes), file.name, onExit).map(formatProblem);
  });
  return problems.length > 0 ? { ...refusal(file.name, ''), problems } : undefined;
}
