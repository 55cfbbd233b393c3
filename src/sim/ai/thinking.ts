import { entitiesWith } from '../core/entities.ts';
import { specOf } from '../core/units.ts';
import type { World } from '../world.ts';

/** A unit looks around and decides once in this many ticks, each on its own beat. */
export const THINK_EVERY = 6;
/** Any large prime: it moves the head of the queue, so that nobody is always last for the search budget. */
const QUEUE_STEP = 7919;

/** Calls `think` for each standing unit of a side whose beat this is, leaving out dummies. */
export function forEachThinker(world: World, side: number, think: (world: World, unit: number) => void): void {
  const units = entitiesWith(world, world.Standing);
  const head = (world.tick * QUEUE_STEP) % (units.length || 1);
  for (let place = 0; place < units.length; place++) {
    const unit = units[place + head < units.length ? place + head : place + head - units.length];
    if ((unit + world.tick) % THINK_EVERY === 0 && world.Unit.side[unit] === side && specOf(world, unit).ai !== 'off')
      think(world, unit);
  }
}
