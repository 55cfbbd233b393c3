// Edits to entities. They are named by their index in the cast: `entities`, then those that the legend places.
import { type Catalog, compileCatalog } from '../../content/catalog.ts';
import type { Point } from '../../content/vocabulary.ts';
import { ownerOfIdleField } from '../../level/checks/cast.ts';
import type { EntityData, LevelDocument } from '../../level/schema.ts';
import { FLOOR, legendOf } from './grid.ts';
import { declaredFor } from './pack.ts';
import { getIn, type Path, setIn } from './paths.ts';
import { remembered } from './remembered.ts';

const compiled = remembered(compileCatalog);

/** With all that the level's pack shares. */
export const catalogOf = (level: LevelDocument): Catalog => compiled(declaredFor(level, []));

const placedByLegend = remembered((grid: readonly string[], legend: LevelDocument['legend']) => {
  const entries = legendOf(legend);
  const placed: EntityData[] = [];
  for (let y = 0; y < grid.length && entries.size > 0; y++) {
    for (const { 0: symbol, index } of grid[y].matchAll(/[^.#]/gu)) {
      const entry = entries.get(symbol);
      if (!entry) continue;
      const { kind, ...stats } = typeof entry === 'string' ? { kind: entry } : entry;
      placed.push({ kind, ...stats, at: [[...grid[y].slice(0, index)].length, y] });
    }
  }
  return placed;
});

const joined = remembered((listed: EntityData[] | undefined, placed: EntityData[]) => [...(listed ?? []), ...placed]);

export const castOf = ({ entities, grid, legend }: LevelDocument): readonly EntityData[] =>
  joined(entities, placedByLegend(grid, legend));

export const isFromLegend = (level: LevelDocument, index: number): boolean => index >= (level.entities?.length ?? 0);

/** Moves all of the legend's entities to `entities`. All at once, so that their order, and so the game, stays. */
export function writeOutLegend(level: LevelDocument): LevelDocument {
  const legend = legendOf(level.legend);
  const grid = level.grid.map((row) => row.replace(/[^.#]/gu, (symbol) => (legend.has(symbol) ? FLOOR : symbol)));
  return { ...level, grid, entities: [...castOf(level)] };
}

/** Changes the chosen entities. One that becomes `undefined` is removed. */
export function changeEntities(
  level: LevelDocument,
  chosen: readonly number[],
  change: (entity: EntityData) => EntityData | undefined,
): LevelDocument {
  const cast = castOf(level);
  const changed = new Map(chosen.flatMap((index) => (cast[index] ? [[index, change(cast[index])] as const] : [])));
  if ([...changed].every(([index, entity]) => entity === cast[index])) return level;
  const base = chosen.some((index) => isFromLegend(level, index)) ? writeOutLegend(level) : level;
  const entities = (base.entities ?? []).flatMap((entity, index) =>
    changed.has(index) ? (changed.get(index) ?? []) : entity,
  );
  return { ...base, entities };
}

export const addEntities = (level: LevelDocument, added: readonly EntityData[]): LevelDocument => ({
  ...level,
  entities: [...(level.entities ?? []), ...added],
});

/** Rounded, or 0.1 + 1 - 1 would be written with sixteen decimals. */
const plus = (value: number, step: number) => (step === 0 ? value : Math.round((value + step) * 1e6) / 1e6 + 0);

export const shifted = ([x, y]: Point, [dx, dy]: Point): [number, number] => [plus(x, dx), plus(y, dy)];

/** Its patrol comes along. */
export function moved(entity: EntityData, by: Point): EntityData {
  if (by[0] === 0 && by[1] === 0) return entity;
  const { at, patrol } = entity;
  return { ...entity, at: shifted(at, by), ...(patrol && { patrol: patrol.map((stop) => shifted(stop, by)) }) };
}

export function facing(entity: EntityData, degrees: number): EntityData {
  return setIn(entity, ['facing'], ((degrees % 360) + 360) % 360 || undefined);
}

const TURN_STEP = 15;

/** Faces a position, to the nearest round number of degrees. */
export function turnedToward(entity: EntityData, [x, y]: Point): EntityData {
  const degrees = (Math.atan2(y - entity.at[1], x - entity.at[0]) * 180) / Math.PI;
  return facing(entity, Math.round(degrees / TURN_STEP) * TURN_STEP);
}

/** Copies have no id, since no two entities may share one. */
export const copyOf = (entity: EntityData, by: Point): EntityData => setIn(moved(entity, by), ['id'], undefined);

export const isUnit = (level: LevelDocument, kind: string): boolean => catalogOf(level).units.byKind.has(kind);

/** Whether an entity of this kind has any use for a field. */
export const usesField = (level: LevelDocument, kind: string, key: string): boolean =>
  !ownerOfIdleField(catalogOf(level), kind, key);

/** Whom triggers spawn, each with its path. */
export const spawnsIn = ({ triggers = [] }: LevelDocument): { entity: EntityData; path: Path }[] =>
  triggers.flatMap((trigger, index) =>
    trigger.do.flatMap((action, step) =>
      'spawn' in action ? { entity: action.spawn, path: ['triggers', index, 'do', step, 'spawn'] } : [],
    ),
  );

/** Everyone who can have an id: the cast, and whom triggers spawn. */
export const everyoneIn = (level: LevelDocument): EntityData[] => [
  ...castOf(level),
  ...spawnsIn(level).map(({ entity }) => entity),
];

/** Like `getIn` and `setIn`, where "entities" is the whole cast, the legend's too. */
export const valueAt = (level: LevelDocument, path: Path): unknown =>
  path[0] === 'entities' ? getIn(castOf(level), path.slice(1)) : getIn(level, path);

export const setAt = (level: LevelDocument, path: Path, value: unknown): LevelDocument =>
  path[0] === 'entities' && path.length > 2
    ? changeEntities(level, [Number(path[1])], (entity) => setIn(entity, path.slice(2), value))
    : setIn(level, path, value);

/** The index of the one nearest a position, among those of some entities that it touches. */
export function nearestOf(level: LevelDocument, entities: readonly EntityData[], [x, y]: Point, reach = 0) {
  const { units } = catalogOf(level);
  let best: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  entities.forEach(({ at, kind, radius }, index) => {
    const distance = Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y));
    if (distance > least || distance > Math.max(0.5, reach, radius ?? units.byKind.get(kind)?.radius ?? 0)) return;
    [best, least] = [index, distance];
  });
  return best;
}

export const entityAt = (level: LevelDocument, at: Point, reach = 0): number | undefined =>
  nearestOf(level, castOf(level), at, reach);
