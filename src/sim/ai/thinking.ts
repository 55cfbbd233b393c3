import { hasWorkLeft } from '../core/work.ts';
import type { World } from '../world.ts';

/** A unit looks around and decides once in this many ticks, on a beat that its number gives it. */
export const THINK_EVERY = 6;
/** The entities are split into about this many runs of neighbors, each with one beat, so that a crowd is read in order. */
const RUNS = 48;
/** Any large prime: it moves the head of the queue, so that nobody is always last for the budgets. */
const QUEUE_STEP = 7919;

/** Calls `think` for each of `units` whose beat this is. Past the system's work, the rest wait for their next. */
export function forEachOnBeat(world: World, units: Int32Array, think: (world: World, unit: number) => void): void {
  const head = (world.tick * QUEUE_STEP) % (units.length || 1);
  const beat = (THINK_EVERY - (world.tick % THINK_EVERY)) % THINK_EVERY;
  const runBits = 32 - Math.clz32(world.ids.size / RUNS / 2);
  for (let place = 0; place < units.length; place++) {
    const unit = units[place + head < units.length ? place + head : place + head - units.length];
    if ((unit >> runBits) % THINK_EVERY !== beat) continue;
    if (!hasWorkLeft(world)) return;
    think(world, unit);
  }
}
