// A barrel is pushed aside or along, until it sticks in a bend or a doorway. Then walkers must find another way.
import { JAM } from '../../content/rules.ts';
import { attach, detach, query } from '../core/entities.ts';
import { isWithin, length, rayToCircle } from '../core/math.ts';
import { spend } from '../core/work.ts';
import type { World } from '../world.ts';

/** For separation to call when a body that follows a route walks into a prop. */
export function notePush(world: World, prop: number): void {
  const { Pushed, Position } = world;
  if (!Pushed.has(prop) || !isWithin(Position.x[prop] - Pushed.x[prop], Position.y[prop] - Pushed.y[prop], JAM.slack)) {
    if (world.Jammed.has(prop)) return;
    attach(world, prop, Pushed);
    [Pushed.x[prop], Pushed.y[prop], Pushed.ticks[prop]] = [Position.x[prop], Position.y[prop], 0];
  }
  if (++Pushed.ticks[prop] >= JAM.ticks) attach(world, prop, world.Jammed);
}

/** A prop that has since been moved is no longer in the way. */
export function jamSystem(world: World): void {
  const { Jammed, Pushed, Position } = world;
  for (const prop of query(world, [Jammed, Pushed, Position]))
    if (!isWithin(Position.x[prop] - Pushed.x[prop], Position.y[prop] - Pushed.y[prop], JAM.freedAt))
      for (const component of [Jammed, Pushed]) detach(world, prop, component);
}

export function jammedProps(world: World): Int32Array {
  const props = query(world, [world.Jammed, world.Pushed, world.Position]);
  spend(world, props.length);
  return props;
}

export function meetsJam(world: World, unit: number, x: number, y: number): boolean {
  const { Position, Solid } = world;
  const props = jammedProps(world);
  if (props.length === 0) return false;
  const [fromX, fromY] = [Position.x[unit], Position.y[unit]];
  const distance = length(x - fromX, y - fromY) || 1;
  const along = (prop: number) =>
    rayToCircle(
      (x - fromX) / distance,
      (y - fromY) / distance,
      Position.x[prop] - fromX,
      Position.y[prop] - fromY,
      Solid.radius[prop] + Solid.radius[unit] / 2,
    );
  return props.some((prop) => along(prop) < distance);
}
