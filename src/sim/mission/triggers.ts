import { CAPS } from '../../content/rules.ts';
import type { AnyEffect } from '../../level/actions.ts';
import type { EffectRun } from '../core/effectQueue.ts';
import { NOBODY } from '../core/entities.ts';
import { forEachInBudget, hasWorkLeft, spend } from '../core/work.ts';
import type { World } from '../world.ts';
import { CHECK_COST, holds, isDown } from './conditions.ts';
import { dropFinished, isDue, performNext, runEffects } from './effectRuns.ts';

/** What the triggers that can still fire, or have yet to finish, would do. */
export const actionsToCome = ({ progress, level: { triggers } }: World): AnyEffect[] => [
  ...triggers.flatMap((trigger, index) => (progress.triggersDone[index] ? [] : trigger.do)),
  ...progress.triggerRuns.flatMap(({ list, next }) => triggers[list].do.slice(next)),
];

function check(world: World, index: number): void {
  const { triggersDone, triggersHeld, triggersFiredAt, triggerRuns } = world.progress;
  spend(world, CHECK_COST);
  // Firing at most once a tick is what ends a loop of triggers.
  if (triggersDone[index] || triggersFiredAt[index] > world.tick || triggerRuns.length >= CAPS.effectRuns) return;
  const { when, unlessDown, repeat } = world.level.triggers[index];
  if (isDown(world, unlessDown)) {
    triggersDone[index] = 1;
    return;
  }
  const wasHeld = triggersHeld[index];
  triggersHeld[index] = Number(holds(world, when));
  if (wasHeld || !triggersHeld[index]) return;
  triggersDone[index] = Number(!repeat || 'seconds' in when);
  triggersFiredAt[index] = world.tick + 1;
  triggerRuns.push({ list: index, next: 0, resumeAt: 0, on: [], by: NOBODY, x: 0, y: 0 });
}

/** A trigger that has fired in this tick still notices its condition turning false, so that it can fire in the next. */
function rearm(world: World, index: number): void {
  const { triggersDone, triggersHeld, triggersFiredAt } = world.progress;
  if (triggersDone[index] || triggersFiredAt[index] <= world.tick || !triggersHeld[index]) return check(world, index);
  triggersHeld[index] = Number(holds(world, world.level.triggers[index].when));
}

/**
 * Performs an action with all that it sets off, and at once checks the triggers that wait for whomever that downed, so
 * that a chain takes one pass.
 */
function performAndFollow(world: World, run: EffectRun): void {
  const { events, effectQueue, script } = world;
  const [eventsBefore, queuedBefore] = [events.length, effectQueue.length];
  performNext(world, run);
  runEffects(world, queuedBefore);
  for (const event of events.slice(eventsBefore))
    if (event.type === 'down') for (const index of script.triggersOnFall.get(event.unit) ?? []) check(world, index);
}

function runTriggers(world: World): void {
  const { triggerRuns } = world.progress;
  for (let index = 0; index < triggerRuns.length && hasWorkLeft(world); index++) {
    const run = triggerRuns[index];
    const { do: actions, unlessDown } = world.level.triggers[run.list];
    spend(world, CHECK_COST);
    // It is called off before its first action, or at the end of a wait.
    const isResuming = run.next === 0 || 'wait' in actions[run.next - 1];
    if (isResuming && isDown(world, unlessDown)) run.next = actions.length;
    while (isDue(world, run) && hasWorkLeft(world)) performAndFollow(world, run);
  }
  dropFinished(world, triggerRuns);
}

/** Whether a trigger has more to do in this tick. One that waits has not. */
const isTriggerUnderWay = (world: World): boolean => world.progress.triggerRuns.some((run) => isDue(world, run));

/** About the level's triggers. One can bring about another's condition, which counts before the mission is judged. */
export function triggerSystem(world: World): void {
  runTriggers(world);
  while (hasWorkLeft(world)) {
    forEachInBudget(world, world.script.triggerIndices, rearm);
    if (!isTriggerUnderWay(world)) break;
    runTriggers(world);
  }
  dropFinished(world, world.progress.triggerRuns);
  world.progress.switchesUsed.fill(0);
}
