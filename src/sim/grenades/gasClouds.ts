import { STOPS } from '../../content/tiles.ts';
import { createEntity, emit, entitiesWith, remove } from '../core/entities.ts';
import { isWithin } from '../core/math.ts';
import { place } from '../space/movement.ts';
import { findNear } from '../space/neighbors.ts';
import { applyAggression, breathesGas } from '../status/aggression.ts';
import type { World } from '../world.ts';

export function cloudCovers({ Position, Cloud, tiles }: World, cloud: number, x: number, y: number): boolean {
  return (
    isWithin(x - Position.x[cloud], y - Position.y[cloud], Cloud.radius[cloud]) &&
    tiles.isClear(Position.x[cloud], Position.y[cloud], x, y, STOPS.gas)
  );
}

function gasThoseInside(world: World, cloud: number): void {
  const { Position } = world;
  const count = findNear(world, Position.x[cloud], Position.y[cloud], world.Cloud.radius[cloud]);
  for (let index = 0; index < count; index++) {
    const unit = world.neighbors.found[index];
    if (breathesGas(world, unit) && cloudCovers(world, cloud, Position.x[unit], Position.y[unit]))
      applyAggression(world, unit);
  }
}

/** The cloud stands at full size at once. */
export function releaseCloud(world: World, x: number, y: number, radius: number, ticks: number): void {
  const { Cloud } = world;
  const cloud = createEntity(world, world.Position, Cloud);
  place(world, cloud, x, y);
  Cloud.radius[cloud] = radius;
  Cloud.bornAt[cloud] = world.tick;
  Cloud.endsAt[cloud] = world.tick + ticks;
  emit(world, { type: 'cloud', at: [x, y], on: true });
  gasThoseInside(world, cloud);
}

export function gasCloudOverlapSystem(world: World): void {
  const { Cloud, Position } = world;
  for (const cloud of entitiesWith(world, Cloud)) {
    if (world.tick < Cloud.endsAt[cloud]) gasThoseInside(world, cloud);
    else {
      emit(world, { type: 'cloud', at: [Position.x[cloud], Position.y[cloud]], on: false });
      remove(world, cloud);
    }
  }
}
