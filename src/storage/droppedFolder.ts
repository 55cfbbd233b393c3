import { isLitter } from '../pack/files.ts';
import { PACK_LIMITS, TOO_MANY_FILES } from '../pack/limits.ts';

export type OpenFile = () => Promise<File>;

async function entriesIn(folder: FileSystemDirectoryEntry, room: number): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return all;
    if (all.push(...more) > room) throw new Error(TOO_MANY_FILES);
  }
}

/** Every file in what was dropped, by its path. Throws past the most files that a pack can have. */
export async function filesUnder(dropped: readonly FileSystemEntry[]): Promise<[string, OpenFile][]> {
  const entries = [...dropped];
  const files: [string, OpenFile][] = [];
  for (const entry of entries) {
    if (entry.isFile)
      files.push([
        entry.fullPath,
        () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      ]);
    else if (!isLitter(`${entry.fullPath}/`))
      entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry, PACK_LIMITS.files - entries.length)));
  }
  return files;
}

/** Each is named by its path. */
export const openAll = (files: readonly (readonly [string, OpenFile])[]): Promise<File[]> =>
  Promise.all(files.map(async ([path, open]) => new File([await open()], path)));
