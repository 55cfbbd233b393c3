// Works through lists of effects, in the order that they were set off.
import type { EffectRun } from '../core/effectQueue.ts';
import { hasWorkLeft } from '../core/work.ts';
import type { World } from '../world.ts';
import { perform } from './effects.ts';

export const isFinished = ({ script }: World, run: EffectRun): boolean =>
  run.next >= script.lists[run.list].effects.length;

export const isDue = (world: World, run: EffectRun): boolean => world.tick >= run.resumeAt && !isFinished(world, run);

export function performNext(world: World, run: EffectRun): void {
  perform(world, world.script.lists[run.list].effects[run.next++], run);
}

/** Takes the finished out of a list, from some place in it on. */
export function dropFinished(world: World, runs: EffectRun[], from = 0): void {
  let kept = from;
  for (let index = from; index < runs.length; index++) if (!isFinished(world, runs[index])) runs[kept++] = runs[index];
  runs.length = kept;
}

/**
 * Performs what is due in `world.effectQueue`, from some place in it on. What that sets off in turn joins the end, so
 * effects that set each other off for ever only use up the work of each tick.
 */
export function runEffects(world: World, from: number): void {
  const { effectQueue } = world;
  for (let index = from; index < effectQueue.length && hasWorkLeft(world); index++)
    while (isDue(world, effectQueue[index]) && hasWorkLeft(world)) performNext(world, effectQueue[index]);
  dropFinished(world, effectQueue, from);
}

/** About the effects that grenades, weapons, cards, clouds, statuses and items have set off. */
export function effectSystem(world: World): void {
  runEffects(world, 0);
}
