import { type CatalogSource, compileCatalog } from '../content/catalog.ts';
import { ENTITY_GROUPS } from '../content/fields.ts';
import { checkAssets } from './checks/assets.ts';
import { checkCast } from './checks/cast.ts';
import { type CheckedLevel, spawnedIn } from './checks/checkedLevel.ts';
import { checkFurniture } from './checks/furniture.ts';
import { checkKinds } from './checks/kinds.ts';
import { checkLocks } from './checks/locks.ts';
import { checkLogic } from './checks/logic.ts';
import { checkPositions } from './checks/positions.ts';
import { checkWinning } from './checks/winning.ts';
import { completeLevel } from './complete.ts';
import { countPlaced, type Row, readRows, readTiles } from './grid.ts';
import { grouped, LIMITS, tooManyEntities } from './limits.ts';
import type { MapOptions } from './maps/importMap.ts';
import { readNamedMap, withMap } from './maps/namedMap.ts';
import type { Choices } from './maps/rawMap.ts';
import type { Report } from './report.ts';
import { LEVEL_VERSION, type Level, type LevelDocument, levelSchema } from './schema.ts';
import { inside, isObject, type Json, type JsonObject, type Place, ROOT } from './text/json.ts';
import { field, fold, keyFor, showValue } from './text/words.ts';
import type { Context } from './tidy/context.ts';
import { type Declaration, KindNames } from './tidy/kindNames.ts';
import { toNumber } from './tidy/scalars.ts';
import { tidy } from './tidy/tidy.ts';
import { TileGrid } from './tileGrid.ts';

export interface NativeResult {
  level: Level | null;
  document: LevelDocument | null;
  /** For a level that names a map. */
  choices?: Choices;
}

/** What a level gets from the pack that it is a mission of. */
export interface Inheritance {
  readonly kinds: CatalogSource;
  /** Those of the files that `kinds` was read from. */
  readonly reports: readonly Report[];
  /** The level with all that it inherits in it. */
  merge(own: LevelDocument, report: Report): LevelDocument;
}

const NOTHING: NativeResult = { level: null, document: null };

const keysOf = (value: Json | undefined) =>
  isObject(value) ? Object.keys(value).filter((key) => value[key] !== null) : [];

const itemsOf = (value: Json | undefined) => (Array.isArray(value) ? value : value === undefined ? [] : [value]);

function countEntities(typed: JsonObject, rows: readonly Row[]): number {
  let count = itemsOf(field(typed, 'entities')).length + countPlaced(rows, keysOf(field(typed, 'legend')));
  for (const trigger of itemsOf(field(typed, 'triggers'))) {
    for (const action of itemsOf(field(trigger, 'do'))) if (field(action, 'spawn') !== undefined) count++;
  }
  return count;
}

export function namesDeclared(typed: JsonObject, where: Declaration): string[] {
  const isField = where === 'factions' || where === 'looks' || where === 'sounds';
  const declared = field(isField ? typed : field(typed, 'content'), where);
  // An item that is no object is left out with a warning, and then nothing may be of that kind.
  return keysOf(declared).filter((name) => where !== 'items' || isObject((declared as JsonObject)[name]));
}

export function checkVersion(typed: JsonObject, what: string, newest: number, report: Report): void {
  const version = toNumber(field(typed, 'version') ?? null) ?? newest;
  if (version <= newest) return;
  const message = `this ${what} is version ${version}, newer than this game, which reads version ${newest}; update Infight`;
  report.refuse(inside(ROOT, 'version'), message);
}

/** Counts on the file as typed, since tidying that many would be slow. */
function checkCounts(typed: JsonObject, rows: readonly Row[], report: Report): void {
  const entities = countEntities(typed, rows);
  const kinds = ENTITY_GROUPS.reduce((sum, group) => sum + namesDeclared(typed, group).length, 0);
  if (entities > LIMITS.entities) report.refuse(inside(ROOT, 'entities'), tooManyEntities(grouped(entities)));
  if (kinds <= LIMITS.kinds) return;
  const message = `"content" has ${grouped(kinds)} kinds, past the limit of ${grouped(LIMITS.kinds)}`;
  report.refuse(inside(ROOT, 'content'), message);
}

/** The grid has a reader of its own, so the tidier gets it as a plain list, whatever its key and form were. */
function withRows(typed: JsonObject, rows: readonly Row[]): JsonObject {
  const grid = rows.map(({ text }) => text);
  const fields = Object.entries(typed).map(([key, value]) => [key, fold(key) === 'grid' ? grid : value]);
  return Object.fromEntries(keyFor(typed, 'grid') === undefined ? [...fields, ['grid', grid]] : fields);
}

function refuse(report: Report, place: Place, message: string): NativeResult {
  report.error(place, message);
  return NOTHING;
}

/** Tidies, checks and completes a level in the game's own format. */
export function readNative(
  typed: Json,
  defaultName: string,
  report: Report,
  inheritance?: Inheritance,
  options: MapOptions = {},
): NativeResult {
  if (!isObject(typed)) {
    report.error(ROOT, `a level is an object, like { "grid": […], "entities": […] }, not ${showValue(typed)}`);
    return NOTHING;
  }
  checkVersion(typed, 'level', LEVEL_VERSION, report);
  if (report.hasGivenUp) return NOTHING;
  const namesMap = field(typed, 'map') !== undefined;
  const takesMap = namesMap && field(typed, 'grid') === undefined;
  if (namesMap && !takesMap) report.warn(inside(ROOT, 'map'), '"map" is ignored, since the level has a "grid"');
  const rows = takesMap ? [] : readRows(field(typed, 'grid'), report);
  checkCounts(typed, rows ?? [], report);
  if (report.hasGivenUp) return NOTHING;

  const inherited = (inheritance?.kinds ?? {}) as JsonObject;
  const kinds = new KindNames((where) => [...namesDeclared(inherited, where), ...namesDeclared(typed, where)]);
  const context: Context = { report, kinds, dropped: [] };
  const tidied = tidy(levelSchema, withRows(typed, rows ?? []), ROOT, context);
  if (!tidied || report.hasGivenUp) return NOTHING;
  if (takesMap && !tidied.map)
    return refuse(report, inside(ROOT, 'map'), '"map" must be the path of a Tiled or LDtk file, like "yard.tmx"');
  const merged = inheritance?.merge(tidied, report) ?? tidied;
  const { document: imported, choices } = takesMap
    ? readNamedMap(merged, options, report)
    : { document: undefined, choices: undefined };
  if (takesMap && !imported) return { ...NOTHING, choices };
  const [own, file] = [tidied, merged].map((level) => (imported ? withMap(level, imported) : level));
  const count = (file.entities?.length ?? 0) + spawnedIn(file).length;
  if (imported && count > LIMITS.entities) return refuse(report, inside(ROOT, 'map'), tooManyEntities(grouped(count)));
  const tiles = imported
    ? { map: TileGrid.of(imported.grid), placed: [] }
    : rows && readTiles(rows, own.legend ?? {}, new Set(keysOf(field(typed, 'legend'))), report);
  if (report.hasGivenUp) return NOTHING;

  const map = tiles?.map;
  const scene: CheckedLevel = {
    file,
    catalog: compileCatalog(file),
    map,
    placed: [...(file.entities ?? []), ...(tiles?.placed ?? [])],
    spawned: spawnedIn(file),
    dropped: context.dropped,
    report,
  };
  checkKinds(scene);
  checkCast(scene);
  checkLogic(scene);
  checkAssets(scene);
  if (map) checkPositions(scene, map);
  if (map) checkLocks(scene, map);
  if (map) checkFurniture(scene, map);
  if (map && !report.failed) checkWinning(scene, map);
  return { level: map && !report.failed ? completeLevel(scene, map, defaultName) : null, document: own, choices };
}
