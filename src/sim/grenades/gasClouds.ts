import { CLOUD_KINDS } from '../../content/statuses.ts';
import { STOPS } from '../../content/tiles.ts';
import { createEntity, emit, query } from '../core/entities.ts';
import { isWithin } from '../core/math.ts';
import { forEachInBudget, spend } from '../core/work.ts';
import { place } from '../space/movement.ts';
import { Found, findNear, RAY_COST } from '../space/neighbors.ts';
import { breathesGas } from '../status/aggression.ts';
import { applyStatus } from '../status/statuses.ts';
import type { World } from '../world.ts';

const nearCloud = new Found();

export function cloudCovers({ Position, Cloud, tiles }: World, cloud: number, x: number, y: number): boolean {
  return (
    isWithin(x - Position.x[cloud], y - Position.y[cloud], Cloud.radius[cloud]) &&
    tiles.isClear(Position.x[cloud], Position.y[cloud], x, y, STOPS.gas)
  );
}

function affectThoseInside(world: World, cloud: number): void {
  const { Position, Cloud } = world;
  if (world.tick >= world.Expires.at[cloud]) return;
  const { status, ticks } = CLOUD_KINDS[Cloud.kind[cloud]];
  findNear(world, Position.x[cloud], Position.y[cloud], Cloud.radius[cloud], nearCloud);
  spend(world, nearCloud.count * Cloud.radius[cloud] * RAY_COST);
  for (const unit of nearCloud.all())
    if (breathesGas(world, unit) && cloudCovers(world, cloud, Position.x[unit], Position.y[unit]))
      applyStatus(world, unit, status, ticks);
}

/** The cloud stands at full size at once. */
export function releaseCloud(world: World, kind: number, x: number, y: number, radius: number, ticks: number): void {
  const { Position, Cloud, Expires } = world;
  const cloud = createEntity(world, [Position, Cloud, Expires]);
  place(world, cloud, x, y);
  Cloud.kind[cloud] = kind;
  Cloud.radius[cloud] = radius;
  Cloud.bornAt[cloud] = world.tick;
  Expires.at[cloud] = world.tick + Math.max(1, ticks);
  emit(world, { type: 'cloud', at: [x, y], on: true });
  affectThoseInside(world, cloud);
}

export function gasCloudOverlapSystem(world: World): void {
  const { Position, Cloud, Expires } = world;
  const clouds = query(world, [Position, Cloud, Expires]);
  forEachInBudget(world, clouds, affectThoseInside);
  for (const cloud of clouds)
    if (world.tick === Expires.at[cloud])
      emit(world, { type: 'cloud', at: [Position.x[cloud], Position.y[cloud]], on: false });
}
