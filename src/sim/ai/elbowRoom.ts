import { MATES } from '../../content/rules.ts';
import { NOBODY, Not, query } from '../core/entities.ts';
import { forEachInBudget } from '../core/work.ts';
import { slide } from '../space/movement.ts';
import { distanceBetween, Found, findNear } from '../space/neighbors.ts';
import { isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';

const atElbow = new Found();

function nearestMate(world: World, unit: number): number {
  const { Position, Mate, PlayerControlled } = world;
  let nearest = NOBODY;
  let least: number = MATES.elbowRoom;
  findNear(world, Position.x[unit], Position.y[unit], least, atElbow);
  for (const other of atElbow.all()) {
    const distance = distanceBetween(world, unit, other);
    if (distance === 0 || distance >= least || !Mate.has(other) || PlayerControlled.has(other)) continue;
    nearest = other;
    least = distance;
  }
  return nearest;
}

function stepAside(world: World, unit: number): void {
  const { Position } = world;
  const other = isHelpless(world, unit) ? NOBODY : nearestMate(world, unit);
  if (other === NOBODY) return;
  const share = MATES.elbowStep / distanceBetween(world, unit, other);
  slide(world, unit, (Position.x[unit] - Position.x[other]) * share, (Position.y[unit] - Position.y[other]) * share);
}

/** Followers all head for the same survivor, so each edges away from the next, or they would walk as one heap. */
export function elbowRoomSystem(world: World): void {
  const { Mate, Follows, Standing, PlayerControlled, Stationary, Treating } = world;
  const followers = query(world, [Mate, Follows, Standing, Not(PlayerControlled), Not(Stationary), Not(Treating)]);
  forEachInBudget(world, followers, stepAside);
}
