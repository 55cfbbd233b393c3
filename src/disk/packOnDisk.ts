import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { LIMITS } from '../level/limits.ts';
import { readSource } from '../level/text/source.ts';
import { field } from '../level/text/words.ts';
import { Forbidden, folderOf, foldPath, isManifest, type PackSource } from '../pack/files.ts';
import { PACK_LIMITS } from '../pack/limits.ts';
import { holdsLevel, type Mission } from '../pack/manifest.ts';
import { type OpenPack, openPack, type PackOptions } from '../pack/readPack.ts';
import { MANIFEST } from '../pack/schema.ts';
import { isZip } from '../pack/zip.ts';
import { readUpTo } from './readUpTo.ts';

const MOST_CLIMBS = 3;

const namesIn = (folder: string) => (existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : []);

/** A pack's folder, read only as far as the pack names files. */
export class PackFolder implements PackSource {
  /** Where the files lie that were asked for, whether they are there or not. */
  readonly asked = new Set<string>();
  /** Those that were read, by their paths in the pack. */
  readonly files = new Map<string, Uint8Array>();

  constructor(private readonly folder: string) {}

  read(path: string): Uint8Array | undefined {
    const file = this.find(path);
    this.asked.add(file);
    if (!existsSync(file)) return undefined;
    const way = relative(realpathSync(this.folder), realpathSync(file));
    if (way.split(sep)[0] === '..' || isAbsolute(way))
      throw new Forbidden('it is a link to something outside the pack; copy that into the pack');
    // A pipe or a device would never end.
    if (!statSync(file).isFile()) throw new Error('it is not a file');
    return this.files.set(path, readUpTo(file, LIMITS.bytes)).get(path);
  }

  near(path: string): string[] {
    return namesIn(this.find(folderOf(path))).map((name) => folderOf(path) + name);
  }

  /** Where a path leads. As in a zip, letter case and Unicode form do not matter. */
  find(path: string): string {
    return path.split('/').reduce((folder, step) => {
      if (existsSync(join(folder, step))) return join(folder, step);
      return join(folder, namesIn(folder).find((name) => foldPath(name) === foldPath(step)) ?? step);
    }, resolve(this.folder));
  }
}

export interface PackOnDisk extends Required<PackOptions> {
  readonly input: PackFolder | Uint8Array;
  /** The mission that was asked for. */
  readonly only?: string;
}

const folderPack = (folder: string): PackOnDisk => ({
  input: new PackFolder(folder),
  name: folder,
  title: basename(resolve(folder)),
});

/** The pack that a path names: a folder, its `pack.json` or a zip. Undefined for any other file, or none. */
export function packAt(path: string): PackOnDisk | undefined {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return folderPack(path);
    if (!stats.isFile()) return undefined;
    if (isManifest(basename(path)) && !holdsLevel(readUpTo(path, LIMITS.bytes))) return folderPack(dirname(path));
    if (!isZip(readUpTo(path, 0))) return undefined;
    return { input: readUpTo(path, PACK_LIMITS.zipBytes), name: path, title: basename(path) };
  } catch {
    // Whoever reads it as a level says why it cannot be read.
    return undefined;
  }
}

/** Whether a mission would be another level without its pack. */
function leansOn({ shared, files }: OpenPack, { path, walls, ldtkLevel }: Mission): boolean {
  const { value } = readSource(files.get(path) ?? '', path);
  return [...Object.values(shared), walls, ldtkLevel, field(value, 'looks'), field(value, 'sounds')].some(Boolean);
}

/** The pack that this file is a mission of and needs, in its folder or in one of the few above that. */
export function packAround(path: string): PackOnDisk | undefined {
  let folder = dirname(path);
  for (let climbs = 0; climbs <= MOST_CLIMBS; climbs++, folder = join(folder, '..')) {
    const files = new PackFolder(folder);
    const pack = existsSync(join(folder, MANIFEST)) ? openPack(files).pack : null;
    const mission = pack?.missions.find((listed) => files.find(listed.path) === resolve(path));
    if (pack && mission) return leansOn(pack, mission) ? { ...folderPack(folder), only: mission.id } : undefined;
  }
  return undefined;
}
