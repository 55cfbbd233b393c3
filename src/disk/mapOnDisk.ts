// A folder or a zip that is no pack, and has one map in it, stands for that map.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../level/limits.ts';
import type { ReadFile } from '../level/maps/references.ts';
import type { PackSource } from '../pack/files.ts';
import { PACK_LIMITS } from '../pack/limits.ts';
import { LIKENESS, looseFilesIn } from '../pack/looseFiles.ts';
import { MANIFEST } from '../pack/schema.ts';
import { openZip } from '../pack/zip.ts';
import { PackFolder, packAt } from './packOnDisk.ts';
import { readUpTo } from './readUpTo.ts';

export interface ZippedMap {
  readonly zip: Uint8Array;
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly readFile: ReadFile;
}

/** Its regular files, by their paths from it. Links are not followed. Throws past the most files of a pack. */
function pathsUnder(folder: string): string[] {
  const [folders, paths] = [[''], [] as string[]];
  for (const inner of folders) {
    for (const entry of readdirSync(join(folder, inner), { withFileTypes: true })) {
      if (entry.isFile()) paths.push(inner + entry.name);
      else if (entry.isDirectory() && !entry.name.startsWith('.')) folders.push(`${inner}${entry.name}/`);
    }
    if (folders.length + paths.length > PACK_LIMITS.files) throw new Error('too many files');
  }
  return paths;
}

/** Undefined on any fault, which is then reported as a pack's. */
function soleMapIn(open: () => PackSource) {
  try {
    const files = looseFilesIn(open());
    const [best, next] = files?.ranked ?? [];
    if (!files || best.likeness < LIKENESS.map || best.likeness === next?.likeness) return undefined;
    return { path: best.path, bytes: files.read(best.path) as Uint8Array, readFile: files.readerFor(best.path) };
  } catch {
    return undefined;
  }
}

/** For a folder with one map, or one level that names a map, the path of that file. Any other path stays as it is. */
export function intoFolder(path: string): string {
  const { input } = packAt(path) ?? {};
  if (!(input instanceof PackFolder) || existsSync(input.find(MANIFEST))) return path;
  const map = soleMapIn(() => {
    const paths = pathsUnder(path);
    return { near: () => paths, read: (inner) => readUpTo(join(path, inner), LIMITS.bytes) };
  });
  return map ? join(path, map.path) : path;
}

export function mapInZip(path: string): ZippedMap | undefined {
  const zip = packAt(path)?.input;
  if (!(zip instanceof Uint8Array)) return undefined;
  const map = soleMapIn(() => openZip(zip));
  return map && { zip, name: `${path}/${map.path}`, bytes: map.bytes, readFile: map.readFile };
}
