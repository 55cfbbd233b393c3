// Not setting off a barrel, or a chain of them, that would hurt a friend.

import { STOPS } from '../../content/tiles.ts';
import { query } from '../core/entities.ts';
import { isHostile } from '../core/factions.ts';
import { length, rayToCircle, sine } from '../core/math.ts';
import { spend } from '../core/work.ts';
import { bodiesExposedTo, distanceBetween, hasClearLine } from '../space/neighbors.ts';
import { isAggressive } from '../status/statuses.ts';
import { heldWeapon, spreadOf } from '../weapons/loadout.ts';
import type { World } from '../world.ts';

/** Allows for both of them moving. */
const MARGIN = 0.3;
/** A barrel may be pushed along, by a walker or a blast, before it goes off. */
const SHOVED = 1.5;
/** Degrees by which an aim may be off, beyond the gun's own spread. */
const AIM_ERROR = 3;
/** How far past the foe a miss is worth worrying about. */
const MISS_FLIES = 3;
const PROP_COST = 0.2;
/** A longer chain is taken to be a danger without following it. */
const LONGEST_CHAIN = 24;

/** Whom a unit would not hurt: itself, and when sober whoever is not hostile to it. */
export const isFriend = (world: World, unit: number, other: number): boolean =>
  other === unit || (world.Standing.has(other) && !isAggressive(world, unit) && !isHostile(world, unit, other));

/** Whether setting off some props, and those that they set off in turn, would hurt someone. */
export function chainHurts(world: World, first: Iterable<number>, isSpared: (body: number) => boolean): boolean {
  const { Position, Explosive, catalog } = world;
  const chain = new Set(first);
  for (const prop of chain) {
    const { radius, outlook } = catalog.grenades.list[Explosive.effect[prop]];
    if (!outlook.harmsSquad) continue;
    const reach = radius + SHOVED;
    for (const body of bodiesExposedTo(world, Position.x[prop], Position.y[prop], reach, STOPS.sight)) {
      if (Explosive.has(body)) chain.add(body);
      else if (isSpared(body)) return true;
    }
    if (chain.size > LONGEST_CHAIN) return true;
  }
  return false;
}

/** Whether a shot at a foe could set off barrels that would hurt the shooter or, for a mate, any friend. */
export function risksBarrel(world: World, unit: number, foe: number): boolean {
  const { Position, Solid, Explosive } = world;
  const props = query(world, [Explosive, Solid]);
  if (props.length === 0) return false;
  const distance = distanceBetween(world, unit, foe) || 1;
  const directionX = (Position.x[foe] - Position.x[unit]) / distance;
  const directionY = (Position.y[foe] - Position.y[unit]) / distance;
  spend(world, props.length * PROP_COST);
  const weapon = heldWeapon(world, unit);
  const stray = sine(spreadOf(world, unit, weapon) + AIM_ERROR);
  const isInLine = (prop: number) => {
    const [x, y] = [Position.x[prop] - Position.x[unit], Position.y[prop] - Position.y[unit]];
    const width = Solid.radius[prop] + MARGIN + length(x, y) * stray;
    return (
      rayToCircle(directionX, directionY, x, y, width) < Math.min(weapon.range, distance + MISS_FLIES) &&
      hasClearLine(world, unit, prop, STOPS.sight)
    );
  };
  return chainHurts(world, props.filter(isInLine), (body) =>
    world.Mate.has(unit) ? isFriend(world, unit, body) : body === unit,
  );
}
