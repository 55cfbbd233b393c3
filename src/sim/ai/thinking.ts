import { hasWorkLeft } from '../core/work.ts';
import type { World } from '../world.ts';

/** A unit looks around and decides once in this many ticks, on a beat that its number gives it. */
export const THINK_EVERY = 6;
/** Units share a beat eight at a time, as many as one line of the processor's cache holds of a column. */
const SHARING_BITS = 3;
/** Any large prime: it moves the head of the queue, so that nobody is always last for the budgets. */
const QUEUE_STEP = 7919;

/** Calls `think` for each of `units` whose beat this is. Past the system's work, the rest wait for their next. */
export function forEachOnBeat(world: World, units: Int32Array, think: (world: World, unit: number) => void): void {
  const head = (world.tick * QUEUE_STEP) % (units.length || 1);
  const beat = (THINK_EVERY - (world.tick % THINK_EVERY)) % THINK_EVERY;
  for (let place = 0; place < units.length; place++) {
    const unit = units[place + head < units.length ? place + head : place + head - units.length];
    if ((unit >> SHARING_BITS) % THINK_EVERY !== beat) continue;
    if (!hasWorkLeft(world)) return;
    think(world, unit);
  }
}
