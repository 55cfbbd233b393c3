import { BLAST } from '../../content/rules.ts';
import { attach, detach, entitiesWith, remove, resolve } from '../core/entities.ts';
import { detonate } from '../grenades/detonation.ts';
import type { World } from '../world.ts';

/** A prop that is already lit keeps the shorter fuse. */
export function lightProp(world: World, prop: number, ticks: number): void {
  const { Prop, Hazard, Position } = world;
  if (Prop.burstsAt[prop] === 0) attach(world, prop, Hazard);
  Prop.burstsAt[prop] = Math.min(Prop.burstsAt[prop] || Infinity, world.tick + ticks);
  Hazard.effect[prop] = world.Fragile.effect[prop];
  Hazard.x[prop] = Position.x[prop];
  Hazard.y[prop] = Position.y[prop];
}

/** A destroyed prop goes off after a moment, wherever it has been shoved to by then. */
export function propSystem(world: World): void {
  const { Prop, Fragile, Position } = world;
  for (const prop of entitiesWith(world, Prop)) {
    const destroyed = Fragile.hp[prop] <= 0;
    if (!destroyed && Prop.burstsAt[prop] === 0) continue;
    lightProp(world, prop, destroyed ? BLAST.propDelay : Infinity);
    if (world.tick < Prop.burstsAt[prop]) continue;
    detach(world, prop, world.Solid);
    remove(world, prop);
    detonate(
      world,
      world.catalog.grenades.list[Fragile.effect[prop]],
      Position.x[prop],
      Position.y[prop],
      resolve(world, Fragile.by[prop]),
    );
  }
}
