// Reads a file for editing, and finds out beforehand what the editor would not keep of it.
import { stripComments } from 'jsonc-parser';
import type { CatalogSource } from '../../content/catalog.ts';
import { readMapSource } from '../../level/maps/references.ts';
import type { Problem } from '../../level/problems.ts';
import { type ReadOptions, type ReadResult, readLevel } from '../../level/readLevel.ts';
import { type LevelDocument, levelSchema } from '../../level/schema.ts';
import type { JsonObject } from '../../level/text/json.ts';
import { readSource, type Source } from '../../level/text/source.ts';
import { field, fold } from '../../level/text/words.ts';
import { writeLevel } from '../../level/writeLevel.ts';
import { setIn } from './paths.ts';
import { tidyWhole } from './unknownKeys.ts';

export interface Opening {
  /** Null if too little could be read. */
  readonly level: LevelDocument | null;
  /** Without a level, why not. With one, the faults that opening it mends by changing or dropping something. */
  readonly problems: readonly Problem[];
  readonly hasComments: boolean;
  readonly imported: ReadResult['imported'];
  /** Whether it is a level that takes its tiles from a map's file. */
  readonly namesMap: boolean;
  /** The paths of the tilesets, images and the like that it needs, and that did not come with it. */
  readonly missing: readonly string[];
  readonly text: string;
}

/** How a mission of a pack is read. */
interface Surroundings {
  readonly shared: CatalogSource;
  read(contents: Uint8Array | string): ReadResult;
}

export const hasComments = ({ json }: Source): boolean =>
  json.includes('/') && stripComments(json).length !== json.length;

/** The problems that are gone once a file has been written again. */
export function mended(problems: readonly Problem[], readAgain: () => readonly Problem[]): Problem[] {
  const remaining = new Set(problems.length > 0 ? readAgain().map(({ message }) => message) : []);
  return problems.filter(({ message }) => !remaining.has(message));
}

export function readForEditing(input: Uint8Array | string, options: ReadOptions = {}, pack?: Surroundings): Opening {
  const missing = new Set<string>();
  const readFile = (path: string) => options.readFile?.(path) ?? void missing.add(path);
  const {
    document,
    problems,
    imported,
    level: playable,
  } = pack?.read(input) ?? readLevel(input, { ...options, readFile });
  // Only a map that could not be read is worth parsing again as XML, for its text.
  const source = (imported ? readSource : readMapSource)(input, options.name ?? 'level');
  const namesMap = imported !== null && field(source.value, 'map') !== undefined;
  const opening = { imported, namesMap, missing: [...missing], text: source.text, hasComments: false };
  // Without its grid a level would open empty, and its rows would be lost.
  if (!document?.grid.length) return { ...opening, level: null, problems };
  const { name = playable?.name, grid } = document;
  if (imported) return { ...opening, level: setIn(document, ['name'], name), problems };
  const fields = Object.entries(source.value as JsonObject).filter(([key]) => fold(key) !== 'grid');
  const whole = tidyWhole(levelSchema, { ...Object.fromEntries(fields), grid }, [document, pack?.shared ?? {}]);
  // A level without a name is called after its file, which a draft no longer has.
  const level = setIn(whole ?? document, ['name'], name);
  return {
    ...opening,
    level,
    problems: mended(problems, () => (pack?.read ?? readLevel)(writeLevel(level)).problems),
    hasComments: hasComments(source),
  };
}
