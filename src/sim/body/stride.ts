// How predictably a survivor moves, which is what a monster leads and punishes.
import { STRIDE } from '../../content/rules.ts';
import type { Point } from '../../content/vocabulary.ts';
import { query } from '../core/entities.ts';
import { clamp, cosine, isWithin, length, sine } from '../core/math.ts';
import type { World } from '../world.ts';

const DEGREES = 180 / Math.PI;

const isNear = (x: number, y: number, averageX: number, averageY: number) =>
  (x !== 0 || y !== 0) && isWithin(x - averageX, y - averageY, length(x, y) * STRIDE.evenWithin);

/** Its velocity, ahead and to the right of the way that it faces. */
function ownVelocity({ Velocity, Facing }: World, unit: number): Point {
  const [x, y] = [Velocity.x[unit], Velocity.y[unit]];
  return [x * Facing.x[unit] + y * Facing.y[unit], y * Facing.x[unit] - x * Facing.y[unit]];
}

const keepsCourse = ({ Stride, Velocity }: World, unit: number) =>
  isNear(Velocity.x[unit], Velocity.y[unit], Stride.x[unit], Stride.y[unit]);

/** One who circles what it aims at keeps the same velocity, as it sees it. */
const keepsCircling = (world: World, unit: number) =>
  isNear(...ownVelocity(world, unit), world.Stride.ahead[unit], world.Stride.right[unit]);

export function strideSystem(world: World): void {
  const { Stride, Position, Velocity, Facing, Standing } = world;
  for (const unit of query(world, [Stride, Position, Velocity, Facing, Standing])) {
    const [ahead, right] = ownVelocity(world, unit);
    Stride.x[unit] += (Velocity.x[unit] - Stride.x[unit]) * STRIDE.catchUp;
    Stride.y[unit] += (Velocity.y[unit] - Stride.y[unit]) * STRIDE.catchUp;
    Stride.ahead[unit] += (ahead - Stride.ahead[unit]) * STRIDE.catchUp;
    Stride.right[unit] += (right - Stride.right[unit]) * STRIDE.catchUp;
    const since = Math.max(Stride.evenSince[unit], world.tick - STRIDE.longestHabit);
    const isEven = keepsCourse(world, unit) || keepsCircling(world, unit);
    Stride.evenSince[unit] = isEven ? since : Math.min(world.tick, since + STRIDE.jinkWorth);
    if (isWithin(Position.x[unit] - Stride.stillX[unit], Position.y[unit] - Stride.stillY[unit], STRIDE.stillWithin))
      continue;
    Stride.stillX[unit] = Position.x[unit];
    Stride.stillY[unit] = Position.y[unit];
    Stride.stillSince[unit] = world.tick;
  }
}

/**
 * Where a survivor will be in some ticks if it keeps to its line or its curve, or goes on circling `watcher`. One that
 * jinks is taken to stay put.
 */
export function placeAhead(world: World, unit: number, ticks: number, watcher: number): Point {
  const { Stride, Position, Velocity, Facing } = world;
  const [x, y, speed] = [Velocity.x[unit], Velocity.y[unit], length(Velocity.x[unit], Velocity.y[unit])];
  const [outX, outY] = [Position.x[unit] - Position.x[watcher], Position.y[unit] - Position.y[watcher]];
  const radius = length(outX, outY);
  const isAround = -(outX * Facing.x[unit] + outY * Facing.y[unit]) > radius * STRIDE.aimsWithin;
  const isCurving = Math.abs(Stride.x[unit] * y - Stride.y[unit] * x) > speed * speed * STRIDE.curvesFrom;
  if (isAround && isCurving && keepsCircling(world, unit)) {
    const turn = clamp(((outX * y - outY * x) / (radius * radius)) * ticks * DEGREES, -180, 180);
    const [cos, sin] = [cosine(turn), sine(turn)];
    return [Position.x[watcher] + outX * cos - outY * sin, Position.y[watcher] + outX * sin + outY * cos];
  }
  if (!keepsCourse(world, unit)) return [Position.x[unit], Position.y[unit]];
  // The average lags on a curve, by an angle that tells how fast it turns. A chord leaves at half the whole turn.
  const turn = (((Stride.x[unit] * y - Stride.y[unit] * x) / (speed * speed)) * STRIDE.catchUp * ticks) / 2;
  const scale = ticks / length(1, turn);
  return [Position.x[unit] + (x - y * turn) * scale, Position.y[unit] + (y + x * turn) * scale];
}
