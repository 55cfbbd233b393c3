// Clouds of every kind: gas, smoke, fire and a level's own.
import type { CloudSpec } from '../../content/catalog.ts';
import { CAPS, WORK } from '../../content/rules.ts';
import { TICKS_PER_TURN } from '../../content/vocabulary.ts';
import { isBreathed } from '../../level/actions.ts';
import { queueEffects } from '../core/effectQueue.ts';
import { attach, createEntity, emit, query, referenceTo, resolve } from '../core/entities.ts';
import { forEachInBudget, spend } from '../core/work.ts';
import { cloudCovers, cloudSpecOf, kindsSparing } from '../space/clouds.ts';
import { place } from '../space/movement.ts';
import { Found, findNear, RAY_COST } from '../space/neighbors.ts';
import { giveStatus } from '../status/statuses.ts';
import type { World } from '../world.ts';

const nearCloud = new Found();

function unitsInside(world: World, cloud: number): Int32Array {
  const { Position, Cloud, Standing } = world;
  findNear(world, Position.x[cloud], Position.y[cloud], Cloud.radius[cloud], nearCloud);
  spend(world, nearCloud.count * Cloud.radius[cloud] * RAY_COST);
  const isReached = (unit: number) => Standing.has(unit) && !(kindsSparing(world, unit) & (1 << Cloud.kind[cloud]));
  return nearCloud
    .all()
    .filter((unit) => isReached(unit) && cloudCovers(world, cloud, Position.x[unit], Position.y[unit]));
}

function affectThoseInside(world: World, cloud: number): void {
  const { Position, Cloud, tick } = world;
  const spec = cloudSpecOf(world, cloud);
  if (tick >= world.Expires.at[cloud] || spec.inside.length === 0) return;
  const [units, by] = [unitsInside(world, cloud), resolve(world, Cloud.by[cloud])];
  spend(world, units.length * (spec.inside.length - 1));
  for (const effect of spec.inside)
    if (isBreathed(effect)) for (const unit of units) giveStatus(world, unit, effect, by);
  if (units.length > 0 && (tick - Cloud.bornAt[cloud]) % TICKS_PER_TURN === 0)
    queueEffects(world, spec, [...units], Position.x[cloud], Position.y[cloud], by);
}

const tilesUnder = (radius: number) => Math.PI * (radius + 1) * (radius + 1);

function hasRoomOnMap(world: World, radius: number): boolean {
  const { Cloud, Position, Mapped } = world;
  const mapped = query(world, [Cloud, Position, Mapped]);
  spend(world, mapped.length);
  return mapped.reduce((sum, cloud) => sum + tilesUnder(Cloud.radius[cloud]), tilesUnder(radius)) <= CAPS.cloudTiles;
}

/** The cloud stands at full size at once. Past the caps there is none. */
export function releaseCloud(
  world: World,
  spec: CloudSpec,
  { x, y, radius, ticks, by }: { x: number; y: number; radius: number; ticks: number; by: number },
): void {
  const { Position, Cloud, Expires } = world;
  const isMapped = spec.feared || spec.blocksSight;
  if (world.registry.count([Position, Cloud, Expires]) >= CAPS.clouds || (isMapped && !hasRoomOnMap(world, radius)))
    return;
  spend(world, WORK.entity);
  const cloud = createEntity(world, [Position, Cloud, Expires]);
  if (isMapped) attach(world, cloud, world.Mapped);
  if (spec.ignites) attach(world, cloud, world.Ignites);
  place(world, cloud, x, y);
  Cloud.kind[cloud] = spec.index;
  Cloud.radius[cloud] = radius;
  Cloud.bornAt[cloud] = world.tick;
  Cloud.by[cloud] = referenceTo(world, by);
  Expires.at[cloud] = world.tick + Math.max(1, ticks);
  emit(world, { type: 'cloud', kind: spec.kind, at: [x, y], on: true });
  affectThoseInside(world, cloud);
}

export function gasCloudOverlapSystem(world: World): void {
  const { Position, Cloud, Expires } = world;
  const clouds = query(world, [Position, Cloud, Expires]);
  forEachInBudget(world, clouds, affectThoseInside);
  for (const cloud of clouds)
    if (world.tick === Expires.at[cloud])
      emit(world, {
        type: 'cloud',
        kind: cloudSpecOf(world, cloud).kind,
        at: [Position.x[cloud], Position.y[cloud]],
        on: false,
      });
}
