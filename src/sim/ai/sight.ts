import { SENSES } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { SQUAD } from '../core/components.ts';
import { NOBODY } from '../core/entities.ts';
import { isInWedge, isWithin } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { distanceBetween, findNear } from '../space/neighbors.ts';
import { isBlinded } from '../status/statuses.ts';
import type { World } from '../world.ts';

/** The half-cone cosine of a unit that looks all around. */
export const ALL_AROUND = -1;
/** Up to this many survivors, trying each is quicker than asking the grid. */
const SMALL_SQUAD = 16;
const FIRST_LOOK = 2.5;

export function seesPlace(
  world: World,
  unit: number,
  x: number,
  y: number,
  halfCone: number,
  range = specOf(world, unit).sight,
): boolean {
  const { Position, Facing } = world;
  const offsetX = x - Position.x[unit];
  const offsetY = y - Position.y[unit];
  return (
    isWithin(offsetX, offsetY, range) &&
    !isBlinded(world, unit) &&
    (halfCone === ALL_AROUND || isInWedge(offsetX, offsetY, Facing.x[unit], Facing.y[unit], halfCone)) &&
    world.tiles.isClear(Position.x[unit], Position.y[unit], x, y, STOPS.sight)
  );
}

export function seesUnit(world: World, unit: number, other: number, halfCone: number, range?: number): boolean {
  const { Position, Solid } = world;
  const touching = distanceBetween(world, unit, other) <= Solid.radius[unit] + Solid.radius[other] + SENSES.touch;
  return seesPlace(world, unit, Position.x[other], Position.y[other], touching ? ALL_AROUND : halfCone, range);
}

type Filter = (world: World, unit: number, other: number) => boolean;

/** The nearest standing unit of a side that this one sees, and that `accepts` lets through. */
export function nearestSeen(world: World, unit: number, side: number, halfCone: number, accepts?: Filter): number {
  if (isBlinded(world, unit)) return NOBODY;
  const { Position, Standing, Unit } = world;
  const { sight } = specOf(world, unit);
  const listed = side === SQUAD && world.squad.members.length <= SMALL_SQUAD;
  let tried = -1;
  // In a crowd the answer is close by, so look in widening rings.
  for (let range = listed ? sight : Math.min(sight, FIRST_LOOK); tried < sight; range = Math.min(sight, range * 2.5)) {
    const count = listed ? world.squad.members.length : findNear(world, Position.x[unit], Position.y[unit], range);
    let nearest = NOBODY;
    let nearestDistance = range;
    for (let index = 0; index < count; index++) {
      const other = listed ? world.squad.members[index] : world.neighbors.found[index];
      if (other === unit || !Standing.on[other] || Unit.side[other] !== side) continue;
      const distance = distanceBetween(world, unit, other);
      if (distance > nearestDistance || distance <= tried) continue;
      if (!seesUnit(world, unit, other, halfCone) || (accepts && !accepts(world, unit, other))) continue;
      nearest = other;
      nearestDistance = distance;
    }
    if (nearest !== NOBODY) return nearest;
    tried = range;
  }
  return NOBODY;
}
