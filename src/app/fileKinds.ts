// What a picked or dropped file is goes by its content, whatever its name and whichever button it was given to.
import { EMPTY_SIZE, hasSignature } from '../replay/container.ts';
import { isSaveFile, readStart } from '../storage/pickedFiles.ts';

export async function firstOf(
  files: readonly File[],
  isWanted: (file: File) => Promise<boolean>,
): Promise<File | undefined> {
  for (const file of files) if (await isWanted(file)) return file;
}

export const replayAmong = (files: readonly File[]) =>
  firstOf(files, async (file) => hasSignature(await readStart(file, EMPTY_SIZE)));

export const saveAmong = (files: readonly File[]) => firstOf(files, isSaveFile);
