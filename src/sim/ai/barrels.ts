import { query } from '../core/entities.ts';
import { squadOf } from '../core/factions.ts';
import { rayToCircle } from '../core/math.ts';
import { spend } from '../core/work.ts';
import { distanceBetween } from '../space/neighbors.ts';
import type { World } from '../world.ts';

/** Allows for spread. */
const MARGIN = 0.3;
const PROP_COST = 0.2;

/** Whether a shot at a foe could set off a barrel that would hurt the shooter or, for a mate, any of the squad. */
export function risksBarrel(world: World, unit: number, foe: number): boolean {
  const { Position, Solid, Explosive, catalog } = world;
  const props = query(world, [Explosive, Solid]);
  const distance = distanceBetween(world, unit, foe) || 1;
  const directionX = (Position.x[foe] - Position.x[unit]) / distance;
  const directionY = (Position.y[foe] - Position.y[unit]) / distance;
  spend(world, props.length * PROP_COST);
  for (const prop of props) {
    const offsetX = Position.x[prop] - Position.x[unit];
    const offsetY = Position.y[prop] - Position.y[unit];
    if (rayToCircle(directionX, directionY, offsetX, offsetY, Solid.radius[prop] + MARGIN) >= distance) continue;
    const { radius, outlook } = catalog.grenades.list[Explosive.effect[prop]];
    const friends = world.Mate.has(unit) ? squadOf(world) : [unit];
    spend(world, friends.length);
    if (outlook.harmsSquad && friends.some((friend) => distanceBetween(world, friend, prop) <= radius + MARGIN))
      return true;
  }
  return false;
}
