import { SQUAD } from '../core/components.ts';
import { entitiesWith } from '../core/entities.ts';
import { rayToCircle } from '../core/math.ts';
import { distanceBetween } from '../space/neighbors.ts';
import type { World } from '../world.ts';

/** Allows for spread. */
const MARGIN = 0.3;

/** Whether a shot at a foe could set off a barrel that would hurt the shooter or, for a survivor, any of the squad. */
export function risksBarrel(world: World, unit: number, foe: number): boolean {
  const { Position, Solid, catalog } = world;
  const distance = distanceBetween(world, unit, foe) || 1;
  const directionX = (Position.x[foe] - Position.x[unit]) / distance;
  const directionY = (Position.y[foe] - Position.y[unit]) / distance;
  for (const prop of entitiesWith(world, world.Fragile)) {
    const offsetX = Position.x[prop] - Position.x[unit];
    const offsetY = Position.y[prop] - Position.y[unit];
    if (rayToCircle(directionX, directionY, offsetX, offsetY, Solid.radius[prop] + MARGIN) >= distance) continue;
    const { radius, damage } = catalog.grenades.list[world.Fragile.effect[prop]];
    const friends = world.Unit.side[unit] === SQUAD ? world.squad.members : [unit];
    if (damage > 0 && friends.some((friend) => distanceBetween(world, friend, prop) <= radius + MARGIN)) return true;
  }
  return false;
}
