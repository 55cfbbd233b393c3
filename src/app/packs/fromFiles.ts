// A zip, a folder, or the files of a folder, among what is picked or dropped. Each is a pack, or else holds maps.
import { LIMITS } from '../../level/limits.ts';
import { baseNameOf, indexPack, isManifest } from '../../pack/files.ts';
import { gatherPack } from '../../pack/gather.ts';
import { PACK_LIMITS, ZIP_TOO_LARGE } from '../../pack/limits.ts';
import { isOfUse, type LooseFiles } from '../../pack/looseFiles.ts';
import { holdsLevel } from '../../pack/manifest.ts';
import { readPack } from '../../pack/readPack.ts';
import { filesUnder, type OpenFile, openAll } from '../../storage/droppedFolder.ts';
import { isZipFile, looseFilesInZip, readLoose, readStart, UnreadableFile } from '../../storage/pickedFiles.ts';
import { firstOf } from '../fileKinds.ts';
import { readAmong } from '../levels/fromFiles.ts';
import { type LevelSource, type LoadResult, packReading, refusal } from '../levels/source.ts';

/** The files are opened once, since they cannot be read again once they have changed on the disk. */
function sourceNamed(name: string, open: () => Promise<LoadResult | LooseFiles>): LevelSource {
  let opening: ReturnType<typeof open> | undefined;
  return {
    name,
    async read(choices) {
      opening ??= open().catch((error) => refusal(name, error instanceof UnreadableFile ? error.reason : error));
      const opened = await opening;
      return 'ranked' in opened ? readAmong(opened, choices) : opened;
    },
  };
}

async function readZip(file: File): Promise<LoadResult | LooseFiles> {
  if (file.size > PACK_LIMITS.zipBytes) return refusal(file.name, ZIP_TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return looseFilesInZip(bytes) ?? packReading(file.name, readPack(bytes, { name: file.name }));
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

const holdsManifest = async (file: File) => isManifest(file.name) && !holdsLevel(await readStart(file, LIMITS.bytes));

/** Picked files have no folders, so each is found by the last part of its path. */
export async function packAmong(files: readonly File[]): Promise<LevelSource | undefined> {
  const zip = await firstOf(files, isZipFile);
  if (zip) return sourceNamed(zip.name, () => readZip(zip));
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
  return sourceNamed(name || 'The folder', async () => {
    const files = await filesUnder(dropped);
    const isPack = await firstOf(await openAll(files.filter(([path]) => isManifest(path))), holdsManifest);
    const loose = isPack ? undefined : await readLoose(await openAll(files.filter(([path]) => isOfUse(path))));
    return loose?.playable.length ? loose : readFiles(files, name);
  });
}
