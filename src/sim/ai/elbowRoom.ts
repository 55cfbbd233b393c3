import { MATES } from '../../content/rules.ts';
import { isBusyWithCare } from '../body/care.ts';
import { SQUAD } from '../core/components.ts';
import { slide } from '../space/movement.ts';
import { distanceBetween, findNear } from '../space/neighbors.ts';
import { isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { ORDER } from './components.ts';
import { isFreeMate } from './mates.ts';

const mayStepAside = (world: World, unit: number) =>
  isFreeMate(world, unit) &&
  world.Orders.order[unit] === ORDER.follow &&
  !isHelpless(world, unit) &&
  !isBusyWithCare(world, unit);

function nearestMate(world: World, unit: number): number | undefined {
  const { Position, neighbors } = world;
  let nearest: number | undefined;
  let least: number = MATES.elbowRoom;
  const count = findNear(world, Position.x[unit], Position.y[unit], least);
  for (let index = 0; index < count; index++) {
    const other = neighbors.found[index];
    if (world.Unit.side[other] !== SQUAD || !isFreeMate(world, other)) continue;
    const distance = distanceBetween(world, unit, other);
    if (distance === 0 || distance >= least) continue;
    nearest = other;
    least = distance;
  }
  return nearest;
}

/** Followers all head for the same survivor, so each edges away from the next, or they would walk as one heap. */
export function elbowRoomSystem(world: World): void {
  const { Position } = world;
  for (const unit of world.squad.members) {
    const other = mayStepAside(world, unit) ? nearestMate(world, unit) : undefined;
    if (other === undefined) continue;
    const share = MATES.elbowStep / distanceBetween(world, unit, other);
    slide(world, unit, (Position.x[unit] - Position.x[other]) * share, (Position.y[unit] - Position.y[other]) * share);
  }
}
