import { entryOf } from '../../content/catalog.ts';
import { TILE } from '../../content/tiles.ts';
import { toTicks } from '../../content/vocabulary.ts';
import type { Trigger } from '../../level/schema.ts';
import { emit, idOf, NOBODY } from '../core/entities.ts';
import { tileOf } from '../core/math.ts';
import { detonate } from '../grenades/detonation.ts';
import { breakTile, openDoor } from '../space/terrain.ts';
import type { World } from '../world.ts';
import { spawn } from './spawning.ts';

function isDown(world: World, id: string | undefined): boolean {
  const unit = id === undefined ? undefined : world.byId.get(id);
  return unit !== undefined && !world.Standing.on[unit];
}

function holds(world: World, when: Trigger['when']): boolean {
  const { Position, Standing } = world;
  if ('seconds' in when) return world.tick >= toTicks(when.seconds);
  if ('down' in when) return isDown(world, when.down);
  const [left, top, width, height] = when.enter;
  return world.squad.members.some((unit) => {
    const across = Position.x[unit] + 0.5 - left;
    const down = Position.y[unit] + 0.5 - top;
    return Standing.on[unit] === 1 && across >= 0 && across < width && down >= 0 && down < height;
  });
}

/** What the triggers that have yet to fire would do. */
export const actionsToCome = ({ mission, level }: World) =>
  mission.waitingTriggers.flatMap((index) => level.triggers[index].do);

function open(world: World, column: number, row: number): void {
  const { tiles } = world;
  const kind = tiles.at(column, row);
  if (!tiles.contains(column, row) || tiles.stopsAt(column, row) === 0) return;
  if (kind === TILE.door) openDoor(world, tiles.indexOf(column, row));
  else breakTile(world, tiles.indexOf(column, row));
}

export function perform(world: World, action: Trigger['do'][number]): void {
  if ('explode' in action) detonate(world, entryOf(world.catalog.grenades, action.explode), ...action.at, NOBODY);
  else if ('open' in action) open(world, tileOf(action.open[0]), tileOf(action.open[1]));
  else if ('message' in action) emit(world, { type: 'message', text: action.message });
  else {
    const eid = spawn(world, action.spawn);
    if (world.Standing.on[eid]) emit(world, { type: 'spawn', unit: idOf(world, eid) });
  }
}

export function triggerSystem(world: World): void {
  const { mission, level } = world;
  const isCalledOff = (index: number) => isDown(world, level.triggers[index].unlessDown);
  // One trigger can bring about another's condition, and that must count before the mission is judged.
  for (;;) {
    const done = new Set(
      mission.waitingTriggers.filter((index) => isCalledOff(index) || holds(world, level.triggers[index].when)),
    );
    if (done.size === 0) return;
    mission.waitingTriggers = mission.waitingTriggers.filter((index) => !done.has(index));
    for (const index of done)
      if (!isCalledOff(index)) for (const action of level.triggers[index].do) perform(world, action);
  }
}
