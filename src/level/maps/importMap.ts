import type { CatalogSource } from '../../content/catalog.ts';
import { isLdtk, readLdtk } from '../ldtk/readLdtk.ts';
import type { Report } from '../report.ts';
import type { LevelDocument } from '../schema.ts';
import { isObject, type Json, ROOT } from '../text/json.ts';
import { field } from '../text/words.ts';
import { isTiled, readTiled } from '../tiled/readTiled.ts';
import { type Choices, type ImportContext, Unplayable, workBudget } from './rawMap.ts';
import { type ReadFile, References } from './references.ts';
import { repair } from './repair.ts';

export interface MapOptions {
  /** Reads a file that a map refers to, by its path from the map's folder. */
  readFile?: ReadFile;
  /** The layer of a Tiled or LDtk map that holds its walls. */
  walls?: string;
  /** Which level of an LDtk project to take. */
  level?: string;
}

/** Undefined if the file is from neither Tiled nor LDtk. `document` is undefined if there is nothing to play. */
export function importMap(
  json: Json,
  { readFile, walls, level }: MapOptions,
  report: Report,
  inherited: CatalogSource = {},
  script?: ImportContext['script'],
): { document: LevelDocument | undefined; choices: Choices } | undefined {
  if (!isObject(json)) return undefined;
  const grid = field(json, 'grid');
  if (typeof grid === 'string' || Array.isArray(grid)) return undefined;
  const readMap = isTiled(json) ? readTiled : isLdtk(json) ? readLdtk : undefined;
  if (!readMap) return undefined;

  const choices = { wallLayers: [], levels: [] };
  const context: ImportContext = {
    report,
    references: new References(readFile),
    walls,
    level,
    script,
    choices,
    spend: workBudget(),
  };
  try {
    return { document: repair(readMap({ json, place: ROOT }, context), context, inherited), choices };
  } catch (error) {
    if (!(error instanceof Unplayable)) throw error;
    report.error(error.place, error.message);
    return { document: undefined, choices };
  }
}
