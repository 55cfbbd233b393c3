// Files that came together and are no pack: some maps or levels, and what those refer to.
import { strFromU8 } from 'fflate';
import { type ReadFile, resolveReference } from '../level/maps/references.ts';
import { IMAGE_NAME } from '../level/scenery/images.ts';
import { readSource } from '../level/text/source.ts';
import { field } from '../level/text/words.ts';
import { baseNameOf, foldPath, isManifest, type PackSource } from './files.ts';
import { holdsLevel } from './manifest.ts';

const MAP_NAME = /\.(ldtk|tmj|tmx)$/i;
const PART_NAME = /\.(tsj|tsx|tj|tx|ldtkl)$/i;
const TEXT_NAME = /\.(json[c5]?|xml)$/i;
/** Tiled's XML, Tiled's JSON and LDtk: each has all the marks of one row, even when it is broken. */
const MAP_MARKS = [[/<map\s[^>]*tilewidth/], [/"layers"\s*:/, /"tilewidth"/], [/"(worldLayout|defs)"\s*:/]];
const GRID_KEY = /"grid"\s*:\s*["[]/i;
const MAP_KEY = /\bmap["']?\s*:\s*["'{]/i;
/** LDtk keeps old copies of a project beside it. */
const BACKUP = /(^|\/)backups\/|\.backup\.ldtk$/i;

/** The higher, the likelier that a file is the one to play. */
export const LIKENESS = { image: 0, part: 1, unknown: 2, level: 3, map: 4, levelOfMap: 5 } as const;

/** Without its zero bytes, UTF-16 reads as ASCII. */
export const asAscii = (bytes: Uint8Array): string => strFromU8(bytes, true).replaceAll('\0', '');

const hasMapMarks = (text: string) => MAP_MARKS.some((marks) => marks.every((mark) => mark.test(text)));

export const looksLikeMap = (bytes: Uint8Array): boolean => hasMapMarks(asAscii(bytes));

/** Whether a file of this name can be a map or a level, or something that one refers to. */
export const isOfUse = (path: string): boolean =>
  [MAP_NAME, PART_NAME, TEXT_NAME, IMAGE_NAME].some((name) => name.test(path));

/** `read` is called only if the name does not tell. `has` says whether a file that a level names came with it. */
export function likenessOf(path: string, read: () => Uint8Array | undefined, has = (_map: string) => false): number {
  if (MAP_NAME.test(path)) return LIKENESS.map;
  if (PART_NAME.test(path)) return LIKENESS.part;
  if (IMAGE_NAME.test(path)) return LIKENESS.image;
  const bytes = read() ?? new Uint8Array();
  const text = asAscii(bytes);
  if (hasMapMarks(text)) return LIKENESS.map;
  const named = MAP_KEY.test(text) ? field(readSource(bytes, path).value, 'map') : undefined;
  const map = field(named, 'path') ?? named;
  if (typeof map === 'string') return has(resolveReference(map)) ? LIKENESS.levelOfMap : LIKENESS.level;
  return GRID_KEY.test(text) ? LIKENESS.level : LIKENESS.unknown;
}

/** How many steps two paths share at their ends. */
function sharedEnding(a: string, b: string): number {
  const [these, those] = [a, b].map((path) => path.split('/').reverse());
  const differs = these.findIndex((step, at) => step !== those[at]);
  return differs < 0 ? these.length : differs;
}

const depthOf = (path: string) => path.split('/').length;
const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

export class LooseFiles {
  /** Every file, the one to play first. */
  readonly ranked: readonly { readonly path: string; readonly likeness: number }[];
  readonly #byName = new Map<string, string[]>();

  /** `read` may throw for a file that cannot be read. */
  constructor(
    paths: readonly string[],
    readonly read: PackSource['read'],
  ) {
    for (const path of paths) {
      const name = foldPath(baseNameOf(path));
      this.#byName.get(name)?.push(path) ?? this.#byName.set(name, [path]);
    }
    const likenessAt = (path: string) => {
      try {
        const has = (map: string) => this.#find(map, path) !== undefined;
        return BACKUP.test(path) ? LIKENESS.unknown : likenessOf(path, () => read(path), has);
      } catch {
        return LIKENESS.unknown;
      }
    };
    this.ranked = paths
      .map((path) => ({ path, likeness: likenessAt(path) }))
      .sort((a, b) => b.likeness - a.likeness || depthOf(a.path) - depthOf(b.path) || inNaturalOrder(a.path, b.path));
  }

  /** The maps and levels, the likeliest first. */
  get playable(): string[] {
    return this.ranked.flatMap(({ path, likeness }) => (likeness >= LIKENESS.level ? path : []));
  }

  /** The way to the other files from one. */
  readerFor(from: string): ReadFile {
    return (reference) => {
      const path = this.#find(reference, from);
      return path === undefined ? undefined : this.read(path);
    };
  }

  /** The file that a reference leads to, or else the one of that name whose path is most like it. */
  #find(reference: string, from: string): string | undefined {
    const wanted = resolveReference(reference, from);
    const folded = foldPath(wanted);
    const namesakes = this.#byName.get(baseNameOf(folded)) ?? [];
    const likeness = (path: string) =>
      path === wanted ? Infinity : sharedEnding(foldPath(path), folded) + Number(foldPath(path) === folded);
    return namesakes.toSorted((a, b) => likeness(b) - likeness(a))[0];
  }
}

/** The maps and levels of a zip or a folder. Undefined if it is a pack, or holds none. */
export function looseFilesIn(source: PackSource): LooseFiles | undefined {
  const paths = [...(source.near?.('') ?? [])].filter(isOfUse);
  const isPack = (path: string) => {
    try {
      return !holdsLevel(source.read(path) ?? new Uint8Array());
    } catch {
      return true;
    }
  };
  if (paths.filter(isManifest).some(isPack)) return undefined;
  const files = new LooseFiles(paths, (path) => source.read(path));
  return files.playable.length > 0 ? files : undefined;
}
