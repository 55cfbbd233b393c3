// Packs among what is picked or dropped: a zip, a folder, or the files of a folder.
import { LIMITS } from '../../level/limits.ts';
import { baseNameOf, indexPack, isManifest } from '../../pack/files.ts';
import { gatherPack } from '../../pack/gather.ts';
import { PACK_LIMITS, ZIP_TOO_LARGE } from '../../pack/limits.ts';
import { holdsLevel } from '../../pack/manifest.ts';
import { readPack } from '../../pack/readPack.ts';
import { filesUnder, type OpenFile } from '../../storage/droppedFolder.ts';
import { isZipFile, readStart } from '../../storage/pickedFiles.ts';
import { firstOf } from '../fileKinds.ts';
import { type LevelSource, type LoadResult, packReading, refusal } from '../levels/source.ts';

const sourceNamed = (name: string, read: () => Promise<LoadResult>): LevelSource => ({
  name,
  read: () => read().catch((error) => refusal(name, error)),
});

async function readZip(file: File): Promise<LoadResult> {
  if (file.size > PACK_LIMITS.zipBytes) return refusal(file.name, ZIP_TOO_LARGE);
  return packReading(file.name, readPack(new Uint8Array(await file.arrayBuffer()), { name: file.name }));
}

async function readFiles(files: Iterable<readonly [string, OpenFile]>, name: string, isFlat = false) {
  const { find, near } = indexPack(files);
  const fetch = async (path: string) => {
    const open = find(isFlat ? baseNameOf(path) : path);
    // One byte past the limit is enough to be refused for it.
    return open && readStart(await open(), LIMITS.bytes + 1);
  };
  return packReading(name || 'The pack', await gatherPack({ fetch, near }, { name }));
}

/** Picked files have no folders, so each is found by the last part of its path. */
export async function packAmong(files: readonly File[]): Promise<LevelSource | undefined> {
  const zip = await firstOf(files, isZipFile);
  if (zip) return sourceNamed(zip.name, () => readZip(zip));
  const holdsManifest = async (file: File) => isManifest(file.name) && !holdsLevel(await readStart(file, LIMITS.bytes));
  if (!(await firstOf(files, holdsManifest))) return undefined;
  const flat = files.map((file) => [file.name, async () => file] as const);
  return sourceNamed('The pack', async () => {
    const reading = await readFiles(flat, '', true);
    const advice = 'A pack is more than its pack.json. Drop its whole folder on the page, or load a zip of that.';
    return reading.pack || files.length > 1 ? reading : { ...reading, problems: [advice, ...reading.problems] };
  });
}

/** What was dropped, when a folder is among it. */
export function packInFolder(dropped: readonly FileSystemEntry[]): LevelSource {
  const name = dropped.length === 1 ? dropped[0].name : '';
  return sourceNamed(name || 'The pack', async () => readFiles(await filesUnder(dropped), name));
}
