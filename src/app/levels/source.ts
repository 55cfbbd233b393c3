import { formatProblem } from '../../level/problems.ts';
import { type ReadOptions, readLevel } from '../../level/readLevel.ts';
import type { Level } from '../../level/schema.ts';
import type { MapChoices, MapOffer } from '../../ui/menus/MapOptions.tsx';

export interface Reading {
  readonly name: string;
  /** Null if there was an error. */
  readonly level: Level | null;
  readonly problems: readonly string[];
  /** Set for a Tiled or LDtk map. */
  readonly offer: MapOffer | null;
}

/** Where a level comes from. */
export interface LevelSource {
  read(choices: MapChoices): Promise<Reading>;
  /** Calls back whenever the level has changed, until the returned function is called. */
  watch?(onChange: () => void): () => void;
}

export function read(source: Uint8Array | string, options: ReadOptions & { name: string }): Reading {
  const { level, problems, imported } = readLevel(source, options);
  return { name: options.name, level, problems: problems.map(formatProblem), offer: imported };
}

export const refusal = (name: string, cause: unknown): Reading => ({
  name,
  level: null,
  problems: [`${name}: error: ${cause instanceof Error ? cause.message : cause}`],
  offer: null,
});
