import { compileCatalog } from '../content/catalog.ts';
import { STOPS, TILE } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Level } from '../level/schema.ts';
import { isPassable, type TileGrid } from '../level/tileGrid.ts';
import { Dice } from '../sim/core/dice.ts';
import { clamp, length } from '../sim/core/math.ts';
import { TileMap } from '../sim/space/tileMap.ts';
import { anyFacing, whole } from './chance.ts';
import { REGULARS } from './tables.ts';

const TILES_PER_ENEMY = 55;
const ENEMIES = { least: 3, most: 40 };
/** Enemies stand in knots, which is what gas is for. */
const KNOT = { least: 1, most: 4, tiles: 20 };
/** A post is this many steps from the squad, and out of its sight or this far off. */
const KEEP_OFF = { walk: 10, sight: 18 };
/** On a huge map, only this much ground around the squad is manned, so that the enemies can be found. */
const MOST_GROUND = 4000;
/** A map's far end is all but this share of its ground, nearest first. */
const FAR_END = 0.75;
const ENEMIES_PER_SUPPLY = 4;
const SUPPLIES = ['gas', 'medkit', 'ammo'];

/** The nearest cells that can be walked to from some others, nearest first, with the steps to each. */
function walkFrom(map: TileGrid, starts: number[], most: number): Map<number, number> {
  const steps = new Map(starts.map((cell) => [cell, 0]));
  map.spread(starts, (cell, from) => {
    if (steps.size >= most || steps.has(cell) || !isPassable(map.kinds[cell])) return false;
    steps.set(cell, (steps.get(from) ?? 0) + 1);
    return true;
  });
  return steps;
}

/** Makes ids like `rifleman-1` that neither the level nor its triggers use. */
function idMaker({ entities, triggers }: Level): (kind: string) => string {
  const spawned = triggers.flatMap((trigger) =>
    trigger.do.flatMap((action) => ('spawn' in action ? action.spawn : [])),
  );
  const used = new Set([...entities, ...spawned].map(({ id }) => id));
  return (kind) => {
    let number = 1;
    while (used.has(`${kind}-${number}`)) number++;
    used.add(`${kind}-${number}`);
    return `${kind}-${number}`;
  };
}

/**
 * Mans a map that has nothing to do in it: enemies where the squad can reach them, some supplies, and the objective to
 * eliminate them. A map with no floor to spare comes back as it is.
 */
export function fillWithEnemies(level: Level, seed: number): Level {
  const dice = new Dice(seed);
  const map = new TileMap(level.grid);
  const { units } = compileCatalog(level);
  const squad = level.entities.filter(({ kind, side }) => (side ?? units.byKind.get(kind)?.side) === 'squad');
  const steps = walkFrom(map, [map.cellAt(squad[0].at) ?? 0], MOST_GROUND);
  const taken = new Set(level.entities.map(({ at }) => map.cellAt(at)));
  const ground = [...steps.keys()].filter((cell) => map.kinds[cell] === TILE.floor && !taken.has(cell));

  const isOutOfView = ([x, y]: Point) =>
    squad.every(({ at }) => length(at[0] - x, at[1] - y) > KEEP_OFF.sight || !map.isClear(...at, x, y, STOPS.sight));
  const hidden = ground.filter((cell) => (steps.get(cell) ?? 0) >= KEEP_OFF.walk && isOutOfView(map.centerOf(cell)));
  // A small, open map has no such place, and its far end must do.
  const posts = new Set(hidden.length >= ENEMIES.least ? hidden : ground.slice(Math.floor(ground.length * FAR_END)));
  const count = Math.min(posts.size, clamp(Math.round(ground.length / TILES_PER_ENEMY), ENEMIES.least, ENEMIES.most));
  if (count === 0) return level;

  const entities = [...level.entities];
  const newId = idMaker(level);
  const add = (kind: string, cell: number, facing?: number) => {
    taken.add(cell);
    entities.push({ kind, id: newId(kind), at: map.centerOf(cell), ...(facing !== undefined && { facing }) });
  };

  for (let left = count; left > 0; ) {
    const knot = [...walkFrom(map, [dice.pick([...posts])], KNOT.tiles).keys()].filter((cell) => posts.has(cell));
    for (let size = Math.min(left, knot.length, whole(dice, KNOT.least, KNOT.most)); size > 0; size--, left--) {
      const [cell] = knot.splice(dice.below(knot.length), 1);
      posts.delete(cell);
      add(dice.pick(REGULARS.kinds), cell, anyFacing(dice));
    }
  }
  for (let index = 0; index < Math.floor(count / ENEMIES_PER_SUPPLY); index++)
    add(SUPPLIES[index % SUPPLIES.length], dice.pick(ground.filter((cell) => !taken.has(cell))));
  const kept = level.objectives.filter((objective) => objective.type !== 'eliminate' || objective.ids);
  return { ...level, entities, objectives: [...kept, { type: 'eliminate' }] };
}
