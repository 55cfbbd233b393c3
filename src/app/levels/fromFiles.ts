import { type Brought, bring, UnreadableFile } from '../../storage/pickedFiles.ts';
import { type LevelSource, read, refusal } from './source.ts';

/** Files that were picked or dropped together: one level or map, and whatever it refers to. */
export function levelAmong(files: readonly File[]): LevelSource {
  // Kept, because a file cannot be read again once it has changed on the disk.
  let brought: Brought | undefined;
  return {
    async read(choices) {
      try {
        brought ??= await bring(files);
      } catch (error) {
        if (error instanceof UnreadableFile) return refusal(error.file, error.reason);
        throw error;
      }
      const { content, ...options } = brought;
      return read(content, { ...options, ...choices });
    },
  };
}
