import { SENSES } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { NOBODY } from '../core/entities.ts';
import { foesOf, isHostile } from '../core/factions.ts';
import { isInWedge, isWithin } from '../core/math.ts';
import { spend } from '../core/work.ts';
import { isBehindSmoke } from '../space/clouds.ts';
import { distanceBetween, Found, findNear, RAY_COST } from '../space/neighbors.ts';
import { isBlinded } from '../status/statuses.ts';
import type { World } from '../world.ts';

/** The half-cone cosine of a unit that looks all around. */
export const ALL_AROUND = -1;
/** Up to this many foes, trying each is quicker than asking the grid. */
const FEW_FOES = 16;
const FIRST_LOOK = 2.5;

export function seesPlace(
  world: World,
  unit: number,
  x: number,
  y: number,
  halfCone: number,
  range = world.Eyes.range[unit],
): boolean {
  const { Position, Facing } = world;
  const offsetX = x - Position.x[unit];
  const offsetY = y - Position.y[unit];
  return (
    isWithin(offsetX, offsetY, range) &&
    !isBlinded(world, unit) &&
    (halfCone === ALL_AROUND || isInWedge(offsetX, offsetY, Facing.x[unit], Facing.y[unit], halfCone)) &&
    world.tiles.isClear(Position.x[unit], Position.y[unit], x, y, STOPS.sight) &&
    !isBehindSmoke(world, Position.x[unit], Position.y[unit], x, y)
  );
}

export function seesUnit(world: World, unit: number, other: number, halfCone: number, range?: number): boolean {
  const { Position, Solid } = world;
  const distance = distanceBetween(world, unit, other);
  const touching = distance <= Solid.radius[unit] + Solid.radius[other] + SENSES.touch;
  spend(world, distance * RAY_COST);
  return seesPlace(world, unit, Position.x[other], Position.y[other], touching ? ALL_AROUND : halfCone, range);
}

type Filter = (world: World, unit: number, other: number) => boolean;

/** What a unit is looking for. `isSought` must be quick; `accepts` is asked only of those that it sees. */
export interface Search {
  readonly isSought: Filter;
  readonly accepts?: Filter;
}

function nearestAmong(
  world: World,
  unit: number,
  candidates: Int32Array,
  count: number,
  [beyond, range]: readonly [number, number],
  halfCone: number,
  { isSought, accepts }: Search,
): number {
  let nearest = NOBODY;
  let nearestDistance = range;
  for (let index = 0; index < count; index++) {
    const other = candidates[index];
    const distance = distanceBetween(world, unit, other);
    if (distance > nearestDistance || distance <= beyond || other === unit) continue;
    if (!world.Standing.has(other) || !isSought(world, unit, other)) continue;
    if (!seesUnit(world, unit, other, halfCone) || (accepts && !accepts(world, unit, other))) continue;
    nearest = other;
    nearestDistance = distance;
  }
  return nearest;
}

const inRing = new Found();

/** The nearest standing unit that this one sees and seeks. In a crowd it is close by, so this looks in widening rings. */
export function nearestSeen(world: World, unit: number, halfCone: number, search: Search): number {
  if (isBlinded(world, unit)) return NOBODY;
  const sight = world.Eyes.range[unit];
  for (let tried = -1, range = Math.min(sight, FIRST_LOOK); tried < sight; range = Math.min(sight, range * 2.5)) {
    findNear(world, world.Position.x[unit], world.Position.y[unit], range, inRing);
    const nearest = nearestAmong(world, unit, inRing.ids, inRing.count, [tried, range], halfCone, search);
    if (nearest !== NOBODY) return nearest;
    tried = range;
  }
  return NOBODY;
}

/** The same, among those whose faction is hostile to the unit's. */
export function nearestFoeSeen(world: World, unit: number, halfCone: number, accepts?: Filter): number {
  const foes = foesOf(world, world.Faction.index[unit]);
  const search = { isSought: isHostile, accepts };
  if (foes.length > FEW_FOES) return nearestSeen(world, unit, halfCone, search);
  return nearestAmong(world, unit, foes, foes.length, [-1, world.Eyes.range[unit]], halfCone, search);
}
