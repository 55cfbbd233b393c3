// A survivor's standing order is the component that it has: `Follows` or `OrderedTo`.
import { attach, detach, referenceTo } from '../core/entities.ts';
import { isWithin } from '../core/math.ts';
import { halt, headFor, isUnderWay } from '../space/routes.ts';
import type { World } from '../world.ts';

/** A survivor holding a place is content this near it. */
const AT_SPOT = 0.8;

export const isGoing = ({ OrderedTo }: World, unit: number): boolean =>
  OrderedTo.has(unit) && OrderedTo.going[unit] === 1;

export function orderToFollow(world: World, unit: number, leader: number): void {
  detach(world, unit, world.OrderedTo);
  attach(world, unit, world.Follows);
  world.Follows.leader[unit] = referenceTo(world, leader);
}

export function orderToGo(world: World, unit: number, x: number, y: number): void {
  const { OrderedTo } = world;
  detach(world, unit, world.Follows);
  attach(world, unit, OrderedTo);
  OrderedTo.x[unit] = x;
  OrderedTo.y[unit] = y;
  OrderedTo.going[unit] = 1;
}

export function orderToHold(world: World, unit: number): void {
  orderToGo(world, unit, world.Position.x[unit], world.Position.y[unit]);
  world.OrderedTo.going[unit] = 0;
}

/** Walks to the place that an order names; arriving, or finding no way, turns "go" into "hold". */
export function keepToOrderedPlace(world: World, unit: number): void {
  const { OrderedTo, Position } = world;
  const [x, y] = [OrderedTo.x[unit], OrderedTo.y[unit]];
  if (!isGoing(world, unit) && isWithin(x - Position.x[unit], y - Position.y[unit], AT_SPOT)) return halt(world, unit);
  headFor(world, unit, x, y);
  if (isGoing(world, unit) && !isUnderWay(world, unit)) orderToHold(world, unit);
}
