import type { GrenadeSpec } from '../../content/catalog.ts';
import { WORK } from '../../content/rules.ts';
import { queueEffects } from '../core/effectQueue.ts';
import { detach, emit, query, remove, resolve } from '../core/entities.ts';
import { forEachInBudget, spend } from '../core/work.ts';
import { makeNoise } from '../space/noise.ts';
import type { World } from '../world.ts';

/** Every grenade and prop goes off through here; what happens is all in its effects. */
export function detonate(world: World, spec: GrenadeSpec, x: number, y: number, by: number): void {
  const shards = spec.effects.reduce((sum, effect) => sum + ('shards' in effect ? effect.shards : 0), 0);
  emit(world, { type: 'explosion', grenade: spec.kind, at: [x, y], shards });
  makeNoise(world, x, y, spec.noise);
  spend(world, WORK.unit);
  queueEffects(world, spec, null, x, y, by);
}

/** Sets off a grenade or a prop, which is then gone. */
export function burst(world: World, eid: number): void {
  const { Explosive, Position } = world;
  const effect = world.catalog.grenades.list[Explosive.effect[eid]];
  detach(world, eid, world.Solid);
  remove(world, eid);
  detonate(world, effect, Position.x[eid], Position.y[eid], resolve(world, Explosive.by[eid]));
}

function burnFuse(world: World, eid: number): void {
  if (world.tick >= world.Fuse.burstsAt[eid]) burst(world, eid);
}

export function fuseSystem(world: World): void {
  const { Fuse, Explosive, Position } = world;
  forEachInBudget(world, query(world, [Fuse, Explosive, Position]), burnFuse);
}
