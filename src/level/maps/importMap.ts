import { isLdtk, sketchLdtk } from '../ldtk/sketchLdtk.ts';
import type { Report } from '../report.ts';
import type { LevelDocument } from '../schema.ts';
import { isObject, type Json, ROOT } from '../text/json.ts';
import { field } from '../text/words.ts';
import { isTiled, sketchTiled } from '../tiled/sketchTiled.ts';
import { type ReadFile, References } from './references.ts';
import { repair } from './repair.ts';
import { type Choices, type Job, Unplayable, workMeter } from './sketch.ts';

export interface MapOptions {
  /** Reads a file that a map refers to, by its path from the map's folder. */
  readFile?: ReadFile;
  /** The layer of a Tiled or LDtk map that holds its walls. */
  walls?: string;
  /** Which level of an LDtk project to take. */
  level?: string;
}

/** Undefined if the file is from neither Tiled nor LDtk. `draft` is undefined if there is nothing to play. */
export function importMap(
  json: Json,
  { readFile, walls, level }: MapOptions,
  report: Report,
): { draft: LevelDocument | undefined; choices: Choices } | undefined {
  if (!isObject(json)) return undefined;
  const grid = field(json, 'grid');
  if (typeof grid === 'string' || Array.isArray(grid)) return undefined;
  const sketch = isTiled(json) ? sketchTiled : isLdtk(json) ? sketchLdtk : undefined;
  if (!sketch) return undefined;

  const choices = { wallLayers: [], levels: [] };
  const job: Job = { report, references: new References(readFile), walls, level, choices, spend: workMeter() };
  try {
    return { draft: repair(sketch({ json, place: ROOT }, job), job), choices };
  } catch (error) {
    if (!(error instanceof Unplayable)) throw error;
    report.error(error.place, error.message);
    return { draft: undefined, choices };
  }
}
