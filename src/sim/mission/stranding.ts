// A squad that starts in parts of a level that do not join can lose the only survivor who could reach a goal.
import { EXIT } from '../../content/grenades.ts';
import { PICKUPS } from '../../content/rules.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { cellsOpenedIn, sideOf } from '../../level/checks/scene.ts';
import { TileGrid } from '../../level/tileGrid.ts';
import { entitiesWith, idOf } from '../core/entities.ts';
import { tileOf } from '../core/math.ts';
import type { World } from '../world.ts';
import { actionsToCome } from './triggers.ts';

/** Tells whether a survivor could ever come within some reach of a thing. Where in doubt, it says yes. */
function groundOpenToSquad(world: World): (thing: number, reach: number) => boolean {
  const { Position, Standing, level, squad } = world;
  const placeOf = (eid: number): Point => [Position.x[eid], Position.y[eid]];
  const map = TileGrid.of(level.grid);
  const opened = cellsOpenedIn(level, map);
  // A monster may trample it.
  for (const [cell, tile] of map.tiles.entries()) if (tile === TILE.cover) opened.add(cell);

  const starts = squad.members.filter((unit) => Standing.on[unit]).map(placeOf);
  for (const action of actionsToCome(world))
    if ('spawn' in action && sideOf(world.catalog, action.spawn) === 'squad') starts.push(action.spawn.at);
  const reached = map.reachableFrom(starts, opened);

  return (thing, reach) => {
    const [x, y] = placeOf(thing);
    for (let row = tileOf(y - reach); row <= tileOf(y + reach); row++)
      for (let column = tileOf(x - reach); column <= tileOf(x + reach); column++)
        if (reached[map.cellAt([column, row]) ?? -1]) return true;
    return false;
  };
}

/** Why no survivor who is left can ever meet the objectives; else undefined. It floods the whole level. */
export function whyStranded(world: World): string | undefined {
  const needsExit = world.level.objectives.some(({ type }) => type === 'exit');
  const exits = needsExit ? [...entitiesWith(world, world.Exit)] : [];
  const supplies = entitiesWith(world, world.Pickup).filter((pickup) => world.wanted.has(idOf(world, pickup)));
  if (exits.length + supplies.length === 0) return undefined;

  const canReach = groundOpenToSquad(world);
  if (supplies.some((pickup) => !canReach(pickup, PICKUPS.useReach)))
    return 'Nobody who is left can reach the marked supplies.';
  const exitMayCome = actionsToCome(world).some((action) => 'spawn' in action && action.spawn.kind === EXIT);
  if (exits.length > 0 && !exitMayCome && !exits.some((exit) => canReach(exit, PICKUPS.exitReach)))
    return 'Nobody who is left can reach the exit.';
  return undefined;
}
