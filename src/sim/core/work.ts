// No level may stall a tick. So each system counts its work, stops at a bound, and goes on from there in the next tick.
// It is counted, not timed, so that every machine stops at the same place.
import { WORK } from '../../content/rules.ts';
import type { World } from '../world.ts';

export interface WorkMeter {
  /** The system that is running. */
  system: string;
  left: number;
}

export function startWork(world: World, system: string): void {
  world.work.system = system;
  world.work.left = WORK.perSystem + WORK.perBody * world.ids.size;
}

export function spend({ work }: World, amount: number): void {
  work.left -= amount;
}

export const hasWorkLeft = ({ work }: World): boolean => work.left > 0;

/** Calls `act` for each of some rising numbers, such as a query's result, starting with the first that was left out last. */
export function forEachInBudget(world: World, items: Int32Array, act: (world: World, item: number) => void): void {
  const { work, backlog } = world;
  const resumeAt = backlog[work.system];
  const first =
    resumeAt === undefined
      ? 0
      : Math.max(
          0,
          items.findIndex((item) => item >= resumeAt),
        );
  if (resumeAt !== undefined) delete backlog[work.system];
  for (let done = 0; done < items.length; done++) {
    const item = items[first + done < items.length ? first + done : first + done - items.length];
    if (work.left <= 0) {
      backlog[work.system] = item;
      return;
    }
    act(world, item);
  }
}
