import { STRIDE } from '../../content/rules.ts';
import type { Point } from '../../content/vocabulary.ts';
import { query } from '../core/entities.ts';
import { isWithin, length } from '../core/math.ts';
import type { World } from '../world.ts';

function movesEvenly({ Stride, Velocity }: World, unit: number): boolean {
  const speed = length(Velocity.x[unit], Velocity.y[unit]);
  return (
    speed > 0 &&
    isWithin(Velocity.x[unit] - Stride.x[unit], Velocity.y[unit] - Stride.y[unit], speed * STRIDE.evenWithin)
  );
}

export function strideSystem(world: World): void {
  const { Stride, Position, Velocity, Standing } = world;
  for (const unit of query(world, [Stride, Position, Velocity, Standing])) {
    Stride.x[unit] += (Velocity.x[unit] - Stride.x[unit]) * STRIDE.catchUp;
    Stride.y[unit] += (Velocity.y[unit] - Stride.y[unit]) * STRIDE.catchUp;
    if (!movesEvenly(world, unit)) Stride.evenSince[unit] = world.tick;
    if (isWithin(Position.x[unit] - Stride.stillX[unit], Position.y[unit] - Stride.stillY[unit], STRIDE.stillWithin))
      continue;
    Stride.stillX[unit] = Position.x[unit];
    Stride.stillY[unit] = Position.y[unit];
    Stride.stillSince[unit] = world.tick;
  }
}

/** Where a survivor will be in some ticks if it keeps to its line or its curve. One that jinks is taken to stay put. */
export function placeAhead(world: World, unit: number, ticks: number): Point {
  const { Stride, Position, Velocity } = world;
  const [x, y, speed] = [Velocity.x[unit], Velocity.y[unit], length(Velocity.x[unit], Velocity.y[unit])];
  if (!movesEvenly(world, unit)) return [Position.x[unit], Position.y[unit]];
  // The average lags on a curve, by an angle that tells how fast it turns. A chord leaves at half the whole turn.
  const turn = (((Stride.x[unit] * y - Stride.y[unit] * x) / (speed * speed)) * STRIDE.catchUp * ticks) / 2;
  const scale = ticks / length(1, turn);
  return [Position.x[unit] + (x - y * turn) * scale, Position.y[unit] + (y + x * turn) * scale];
}
