import { indexPack, type PackSource, sourceOf } from '../pack/files.ts';
import { PACK_LIMITS, PACK_TOO_LARGE, TOO_MANY_FILES, ZIP_TOO_LARGE } from '../pack/limits.ts';
import { looseFilesIn } from '../pack/looseFiles.ts';
import { holdsLevel } from '../pack/manifest.ts';
import { MANIFEST } from '../pack/schema.ts';
import { openZip } from '../pack/zip.ts';
import { filesUnder, openAll } from '../storage/droppedFolder.ts';
import { isZipFile, readStart } from '../storage/pickedFiles.ts';

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

const pathOf = (file: File) => file.webkitRelativePath || file.name;

/** The files of a dropped folder, each named by its path. */
export const filesInFolder = async (dropped: readonly FileSystemEntry[]): Promise<File[]> =>
  openAll(await filesUnder(dropped));

/** The pack among picked files, if they are a zip or a pack's folder. Throws an error that says why it is refused. */
export async function packAmong(files: readonly File[]): Promise<{ source: PackSource; title: string } | undefined> {
  const [first] = files;
  if (files.length === 1 && (await isZipFile(first))) {
    if (first.size > PACK_LIMITS.zipBytes) throw new Error(`${first.name}: ${ZIP_TOO_LARGE}`);
    const source = openZip(await bytesOf(first));
    return looseFilesIn(source) ? undefined : { source, title: first.name };
  }
  const { find, near } = indexPack(files.map((file) => [pathOf(file), file] as const));
  const manifest = find(MANIFEST);
  if (!manifest || holdsLevel(await readStart(manifest, PACK_LIMITS.assetBytes))) return undefined;
  const inside = [...near()].map((path) => [path, find(path) as File] as const);
  if (inside.length > PACK_LIMITS.files) throw new Error(TOO_MANY_FILES);
  if (inside.reduce((sum, [, { size }]) => sum + size, 0) > PACK_LIMITS.unpackedBytes) throw new Error(PACK_TOO_LARGE);
  const read = await Promise.all(inside.map(async ([path, file]) => [path, await bytesOf(file)] as const));
  return { source: sourceOf(new Map(read)), title: pathOf(manifest).split('/').at(-2) ?? '' };
}
