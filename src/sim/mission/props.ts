import { BLAST } from '../../content/rules.ts';
import { attach, query } from '../core/entities.ts';
import type { World } from '../world.ts';

/** A prop that is already lit keeps the shorter fuse. */
export function lightProp(world: World, prop: number, ticks: number): void {
  const { Fuse, Hazard, Position } = world;
  const burstsAt = Math.min(Fuse.has(prop) ? Fuse.burstsAt[prop] : Infinity, world.tick + ticks);
  attach(world, prop, Fuse);
  attach(world, prop, Hazard);
  Fuse.burstsAt[prop] = burstsAt;
  world.Explosive.by[prop] = world.Fragile.by[prop];
  Hazard.x[prop] = Position.x[prop];
  Hazard.y[prop] = Position.y[prop];
}

/** A destroyed prop goes off after a moment, wherever it has been shoved to by then. */
export function propSystem(world: World): void {
  const { Fragile, Explosive, Fuse } = world;
  for (const prop of query(world, [Fragile, Explosive])) {
    if (Fragile.hp[prop] <= 0) lightProp(world, prop, BLAST.propDelay);
    else if (Fuse.has(prop)) lightProp(world, prop, Infinity);
  }
}
