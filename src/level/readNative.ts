import { compileCatalog } from '../content/catalog.ts';
import { checkCast } from './checks/cast.ts';
import { checkKinds } from './checks/kinds.ts';
import { checkPositions } from './checks/positions.ts';
import { actionsOf, type Scene } from './checks/scene.ts';
import { completeLevel } from './complete.ts';
import { readRows, readTiles } from './grid.ts';
import { grouped, LIMITS, tooManyEntities } from './limits.ts';
import type { Report } from './report.ts';
import { LEVEL_VERSION, type Level, type LevelDocument, levelSchema } from './schema.ts';
import { inside, isObject, type Json, type JsonObject, ROOT } from './text/json.ts';
import { field, fold, showValue } from './text/words.ts';
import type { Context } from './tidy/context.ts';
import { CONTENT_GROUPS, type ContentGroup, KindNames } from './tidy/kindNames.ts';
import { toNumber } from './tidy/scalars.ts';
import { tidy } from './tidy/tidy.ts';

export interface NativeResult {
  level: Level | null;
  document: LevelDocument | null;
}

const NOTHING: NativeResult = { level: null, document: null };

const keysOf = (value: Json | undefined) =>
  isObject(value) ? Object.keys(value).filter((key) => value[key] !== null) : [];

const itemsOf = (value: Json | undefined) => (Array.isArray(value) ? value : value === undefined ? [] : [value]);

function countEntities(typed: JsonObject): number {
  let count = itemsOf(field(typed, 'entities')).length;
  for (const trigger of itemsOf(field(typed, 'triggers'))) {
    for (const action of itemsOf(field(trigger, 'do'))) if (field(action, 'spawn') !== undefined) count++;
  }
  return count;
}

/** Refusals that make every other problem moot, or too slow to look for. */
function refuse(typed: JsonObject, declared: ReadonlyMap<ContentGroup, string[]>, report: Report): boolean {
  const version = toNumber(field(typed, 'version') ?? null) ?? LEVEL_VERSION;
  const entities = countEntities(typed);
  const kinds = [...declared.values()].reduce((sum, names) => sum + names.length, 0);
  if (version > LEVEL_VERSION) {
    const message = `this level is version ${version}, newer than this game, which reads version ${LEVEL_VERSION}; update Infight`;
    report.error(inside(ROOT, 'version'), message);
  } else if (entities > LIMITS.entities) {
    report.error(inside(ROOT, 'entities'), tooManyEntities(entities));
  } else if (kinds > LIMITS.kinds) {
    report.error(
      inside(ROOT, 'content'),
      `"content" has ${grouped(kinds)} kinds, past the limit of ${grouped(LIMITS.kinds)}`,
    );
  } else return false;
  return true;
}

/** Tidies, checks and completes a level in the game's own format. */
export function readNative(typed: Json, defaultName: string, report: Report): NativeResult {
  if (!isObject(typed)) {
    report.error(ROOT, `a level is an object, like { "grid": […], "entities": […] }, not ${showValue(typed)}`);
    return NOTHING;
  }
  const content = field(typed, 'content');
  const declared = new Map(CONTENT_GROUPS.map((group) => [group, keysOf(field(content, group))]));
  if (refuse(typed, declared, report)) return NOTHING;

  const rows = readRows(field(typed, 'grid'), report);
  const grid = rows?.map(({ text }) => text) ?? [];
  const withGrid = Object.entries(typed).map(([key, value]) => [key, fold(key) === 'grid' ? grid : value]);
  if (!withGrid.some(([, value]) => value === grid)) withGrid.push(['grid', grid]);
  const context: Context = { report, kinds: new KindNames((group) => declared.get(group) ?? []), dropped: [] };
  const file = tidy(levelSchema, Object.fromEntries(withGrid), ROOT, context);
  if (!file) return NOTHING;

  const tiles = rows && readTiles(rows, file.legend ?? {}, new Set(keysOf(field(typed, 'legend'))), report);
  const placed = [...(file.entities ?? []), ...(tiles?.placed ?? [])];
  const spawned = actionsOf(file).flatMap((action) => ('spawn' in action ? action.spawn : []));
  const count = placed.length + spawned.length;
  if (count > LIMITS.entities) report.error(inside(ROOT, 'entities'), tooManyEntities(count));
  if (count > LIMITS.entities || (tiles && !tiles.placed)) return NOTHING;

  const map = tiles?.map;
  const scene: Scene = {
    file,
    catalog: compileCatalog(file.content),
    map,
    placed,
    spawned,
    dropped: context.dropped,
    report,
  };
  checkKinds(scene);
  checkCast(scene);
  if (map) checkPositions(scene, map);
  return { level: map && !report.failed ? completeLevel(scene, map, defaultName) : null, document: file };
}
