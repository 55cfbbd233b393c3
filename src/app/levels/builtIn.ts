// All that is in `levels/`. Each file is fetched when it is wanted, and the service worker keeps them all.
import type { Level } from '../../level/schema.ts';
import { baseNameOf, folderOf } from '../../pack/files.ts';
import { type Mission, missionOf } from '../../pack/manifest.ts';
import { readPack } from '../../pack/readPack.ts';
import type { PackDocument } from '../../pack/schema.ts';
import { NOT_FETCHED } from '../downloads.ts';
import { download } from './download.ts';
import { type LevelSource, type LoadResult, missionReading, packReading, read } from './source.ts';

const urls = import.meta.glob<string>(
  ['./**/*.{json,tmj,tsj,tj,ldtk,ldtkl,png,svg,wav,mp3,ogg}', '!./level.schema.json', '!./examples/**'],
  { base: '/levels', query: '?url&no-inline', import: 'default', eager: true },
);
const manifests = import.meta.glob<PackDocument>('./*/pack.json', { base: '/levels', import: 'default', eager: true });

const fetchFile = (path: string) =>
  download(new URL(urls[path], location.href), { cache: 'default' }).catch(() => {
    throw new Error(NOT_FETCHED);
  });

export interface BuiltInPack {
  /** Its folder's name. */
  readonly id: string;
  readonly name: string;
  readonly missions: readonly Mission[];
  read(): Promise<LoadResult>;
}

async function readFolder(folder: string, only?: string) {
  const paths = Object.keys(urls).filter((path) => path.startsWith(folder));
  const files = await Promise.all(paths.map(async (path) => [path, await fetchFile(path)] as const));
  return readPack(new Map(files), { name: folder.slice(2), only });
}

/** In the order of their folders' names. */
export const BUILT_IN_PACKS: readonly BuiltInPack[] = Object.entries(manifests).map(([path, manifest]) => {
  const id = folderOf(path).slice(2, -1);
  const name = manifest.name ?? id;
  const read = async () => packReading(name, await readFolder(folderOf(path)));
  return { id, name, missions: manifest.missions.map(missionOf), read };
});

const depthOf = (path: string) => path.split('/').length;

/** The levels of no pack. Those in `levels/` itself come before those in its folders. */
const loose = new Map<string, LevelSource>(
  Object.keys(urls)
    .filter((path) => path.endsWith('.json') && !BUILT_IN_PACKS.some(({ id }) => path.startsWith(`./${id}/`)))
    .sort((a, b) => depthOf(a) - depthOf(b))
    .map((path) => {
      const name = baseNameOf(path);
      return [name.replace(/\.json$/, ''), { read: async () => read(await fetchFile(path), { name }) }];
    }),
);

const missions = new Map<string, LevelSource>(
  BUILT_IN_PACKS.flatMap((pack) =>
    pack.missions.map(({ id, path }) => [
      baseNameOf(id),
      { read: async () => missionReading(path, await readFolder(`./${pack.id}/`, id)) },
    ]),
  ),
);

/** A built-in level's name is its file's, without `.json`. */
export const builtInLevel = (name: string): LevelSource | undefined => loose.get(name) ?? missions.get(name);

export async function readLooseLevels(isWanted: (name: string) => boolean): Promise<Map<string, Level>> {
  const wanted = [...loose].filter(([name]) => isWanted(name));
  const levels = await Promise.all(wanted.map(async ([name, source]) => ({ id: name, ...(await source.read({})) })));
  return new Map(levels.flatMap(({ id, level }) => (level ? [[id, level]] : [])));
}
