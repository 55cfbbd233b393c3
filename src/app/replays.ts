// The ways into the replay viewer, which is fetched on demand.
import { LIMITS, TOO_LARGE } from '../level/limits.ts';
import { formatProblem } from '../level/problems.ts';
import { EMPTY_SIZE, hasSignature } from '../replay/container.ts';
import type { Recording } from '../replay/recording.ts';
import { type Reading, refusal } from './levels/source.ts';
import type { Shell } from './screen.ts';

const NAME = 'The replay viewer';
const viewer = () => import('./screens/replay.tsx');

export const watchRun = (shell: Shell, recording: Recording, onExit: () => void): Promise<void> =>
  shell.withPart(NAME, viewer(), ({ watchRecording }) => watchRecording(shell, recording, onExit));

export const saveRun = (shell: Shell, recording: Recording): Promise<void> =>
  shell.withPart(NAME, viewer(), ({ saveReplay }) => saveReplay(recording));

/** The first of some files that begins like a replay, whatever its name. */
export async function replayAmong(files: readonly File[]): Promise<File | undefined> {
  for (const file of files) {
    const start = await file
      .slice(0, EMPTY_SIZE)
      .arrayBuffer()
      .catch(() => null);
    if (start && hasSignature(new Uint8Array(start))) return file;
  }
}

/** Shows a replay file, or returns why it cannot. */
export async function watchFile(shell: Shell, file: File): Promise<Reading | undefined> {
  if (file.size > LIMITS.bytes) return refusal(file.name, TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refusal(file.name, 'this file cannot be read');
  let problems: string[] = [];
  await shell.withPart(NAME, viewer(), ({ watchReplayFile }) => {
    problems = watchReplayFile(shell, new Uint8Array(bytes), file.name, () => shell.showTitle()).map(formatProblem);
  });
  return problems.length > 0 ? { ...refusal(file.name, ''), problems } : undefined;
}
