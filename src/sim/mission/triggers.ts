import { WORK } from '../../content/rules.ts';
import { toTicks } from '../../content/vocabulary.ts';
import type { Action, Trigger } from '../../level/schema.ts';
import { query } from '../core/entities.ts';
import { forEachInBudget, hasWorkLeft, spend } from '../core/work.ts';
import type { World } from '../world.ts';
import { perform } from './actions.ts';

/** A trigger that has fired, and the next of its actions to perform. */
export type QueuedTrigger = { readonly trigger: number; next: number };

const CHECK_COST = 0.25;

export function isDown(world: World, id: string | undefined): boolean {
  const unit = id === undefined ? undefined : world.ids.entity(id);
  return unit !== undefined && !world.Standing.has(unit);
}

function holds(world: World, when: Trigger['when']): boolean {
  const { Position, Survivor, Standing } = world;
  if ('seconds' in when) return world.tick >= toTicks(when.seconds);
  if ('down' in when) return isDown(world, when.down);
  const [left, top, width, height] = when.enter;
  const survivors = query(world, [Survivor, Standing]);
  spend(world, survivors.length * CHECK_COST);
  return survivors.some((unit) => {
    const across = Position.x[unit] + 0.5 - left;
    const down = Position.y[unit] + 0.5 - top;
    return across >= 0 && across < width && down >= 0 && down < height;
  });
}

/** What the triggers that have yet to fire, or to finish, would do. */
export const actionsToCome = ({ triggersDone, actionQueue, level: { triggers } }: World): Action[] => [
  ...triggers.flatMap((trigger, index) => (triggersDone[index] ? [] : trigger.do)),
  ...actionQueue.flatMap(({ trigger, next }) => triggers[trigger].do.slice(next)),
];

function check(world: World, index: number): void {
  spend(world, CHECK_COST);
  if (world.triggersDone[index]) return;
  const { when, unlessDown } = world.level.triggers[index];
  if (isDown(world, unlessDown)) world.triggersDone[index] = 1;
  else if (holds(world, when)) {
    world.triggersDone[index] = 1;
    world.actionQueue.push({ trigger: index, next: 0 });
  }
}

/** Performs an action, and at once checks the triggers that wait for whomever it downed, so that a chain takes one pass. */
function performAndFollow(world: World, action: Action): void {
  const { events } = world;
  const before = events.length;
  spend(world, WORK.entity);
  perform(world, action);
  for (const event of events.slice(before))
    if (event.type === 'down') for (const index of world.triggersOnFall.get(event.unit) ?? []) check(world, index);
}

function runQueue(world: World): void {
  const { actionQueue, level } = world;
  let finished = 0;
  while (finished < actionQueue.length && hasWorkLeft(world)) {
    const queued = actionQueue[finished];
    const { do: actions, unlessDown } = level.triggers[queued.trigger];
    const isCalledOff = queued.next === 0 && isDown(world, unlessDown);
    if (!isCalledOff && queued.next < actions.length) performAndFollow(world, actions[queued.next++]);
    if (isCalledOff || queued.next >= actions.length) finished++;
  }
  actionQueue.splice(0, finished);
}

/** About the level's triggers. One can bring about another's condition, which counts before the mission is judged. */
export function triggerSystem(world: World): void {
  do {
    runQueue(world);
    if (hasWorkLeft(world)) forEachInBudget(world, world.triggerIndices, check);
  } while (world.actionQueue.length > 0 && hasWorkLeft(world));
}
