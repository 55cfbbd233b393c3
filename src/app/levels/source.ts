import { formatProblem } from '../../level/problems.ts';
import { type ReadOptions, type ReadResult, readLevel } from '../../level/readLevel.ts';
import type { Level, LevelDocument } from '../../level/schema.ts';
import type { Pack, PackReading } from '../../pack/readPack.ts';
import type { Pars } from '../../pack/schema.ts';
import { hasSignature } from '../../replay/container.ts';
import type { MapChoices, MapOffer } from '../../ui/menus/MapOptions.tsx';

/** A level's own file is best, since the editor then keeps even what the reader passed over. */
export type Editable = File | LevelDocument;

export interface LoadResult {
  readonly name: string;
  /** Null if there was an error, or the file is a replay or a pack. */
  readonly level: Level | null;
  readonly replay?: File;
  readonly pack?: Pack;
  /** Set for a mission that `infight play` serves. `next` is the address of the one after it. */
  readonly trial?: { readonly pars: Pars; readonly next: string | undefined };
  readonly problems: readonly string[];
  /** What the editor can open of it, even with errors. */
  readonly editable: Editable | null;
  /** Set for a Tiled or LDtk map. */
  readonly offer: MapOffer | null;
}

/** Where a level comes from. */
export interface LevelSource {
  /** What to call it while it is on its way. */
  readonly name?: string;
  read(choices: MapChoices, signal?: AbortSignal): Promise<LoadResult>;
  /** Calls back whenever the level has changed, until the returned function is called. */
  watch?(onChange: () => void): () => void;
}

export const readingOf = (name: string, { level, problems, document, imported }: ReadResult): LoadResult => ({
  name,
  level,
  problems: problems.map(formatProblem),
  editable: document?.grid.length ? { name: level?.name, ...document } : null,
  offer: imported,
});

export function read(source: Uint8Array | string, options: ReadOptions & { name: string }): LoadResult {
  const { name } = options;
  const file = new File([source as BlobPart], name);
  if (typeof source !== 'string' && hasSignature(source))
    return { name, level: null, replay: file, problems: [], editable: null, offer: null };
  const reading = readingOf(name, readLevel(source, options));
  return reading.offer ? reading : { ...reading, editable: file };
}

export const packReading = (name: string, { pack, problems }: PackReading): LoadResult => ({
  ...readingOf(name, { level: null, problems, document: null, imported: null }),
  pack: pack ?? undefined,
});

/** The one mission that was read of a pack, as a level of its own. */
export function missionReading(name: string, { pack, problems }: PackReading): LoadResult {
  const level = pack?.missions[0].level ?? null;
  return readingOf(name, { level, problems, document: level, imported: null });
}

/** A level that was made here, and needs no checking. */
export const readyMade = (level: Level): LoadResult =>
  readingOf(level.name, { level, problems: [], document: level, imported: null });

export const refusal = (name: string, cause: unknown): LoadResult => ({
  name,
  level: null,
  problems: [`${name}: error: ${cause instanceof Error ? cause.message : cause}`],
  editable: null,
  offer: null,
});
