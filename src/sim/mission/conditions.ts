import { toTicks } from '../../content/vocabulary.ts';
import type { Condition } from '../../level/schema.ts';
import { MOOD } from '../ai/components.ts';
import { seesUnit } from '../ai/sight.ts';
import { healthShare } from '../body/health.ts';
import { NOBODY, query, resolveStanding } from '../core/entities.ts';
import { foesOf, SQUAD, sideOf } from '../core/factions.ts';
import { spend } from '../core/work.ts';
import { isHelpless, statusesOn } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { switchKey } from './script.ts';

export const CHECK_COST = 0.25;

/** `NOBODY` for one that has yet to come, or is no unit. */
export function unitNamed(world: World, id: string | undefined): number {
  const eid = (id === undefined ? undefined : world.ids.entity(id)) ?? NOBODY;
  return world.Unit.has(eid) ? eid : NOBODY;
}

export function isDown(world: World, id: string | undefined): boolean {
  const unit = unitNamed(world, id);
  return unit !== NOBODY && !world.Standing.has(unit);
}

export const isCollected = ({ progress, script }: World, id: string): boolean =>
  progress.collected[script.wanted.get(id) as number] === 1;

export const valueOfVariable = ({ progress, script }: World, name: string): number =>
  progress.variables[script.variables.get(name) as number];

function some(world: World, units: ArrayLike<number> & Iterable<number>, test: (unit: number) => boolean): boolean {
  spend(world, units.length * CHECK_COST);
  for (const unit of units) if (world.Standing.has(unit) && test(unit)) return true;
  return false;
}

const survivorsOf = (world: World) => query(world, [world.Survivor, world.Standing]);

function hasEntered(world: World, { enter: [left, top, width, height], unit }: Extract<Condition, { enter: unknown }>) {
  return some(world, unit === undefined ? survivorsOf(world) : [unitNamed(world, unit)], (walker) => {
    const across = world.Position.x[walker] + 0.5 - left;
    const down = world.Position.y[walker] + 0.5 - top;
    return across >= 0 && across < width && down >= 0 && down < height;
  });
}

/** An enemy has spotted a survivor once it has had time to react. Anyone else has only to see one. */
function hasSpotted(world: World, watcher: number): boolean {
  const { Senses, Survivor } = world;
  if (isHelpless(world, watcher)) return false;
  if (!Senses.has(watcher) || sideOf(world, watcher) !== 'enemy')
    return some(
      world,
      survivorsOf(world),
      (unit) => unit !== watcher && seesUnit(world, watcher, unit, world.Eyes.halfCone[watcher]),
    );
  const isAlarmed =
    Senses.sees[watcher] === 1 && Senses.mood[watcher] === MOOD.alert && world.tick >= Senses.reactAt[watcher];
  return isAlarmed && Survivor.has(resolveStanding(world, Senses.target[watcher]));
}

const hasJoined = ({ Follows, Survivor }: World, unit: number) => Follows.has(unit) || Survivor.has(unit);

function isSpotted(world: World, by: true | string): boolean {
  if (by !== true) return some(world, [unitNamed(world, by)], (watcher) => hasSpotted(world, watcher));
  return some(world, foesOf(world, SQUAD), (enemy) => world.Senses.has(enemy) && hasSpotted(world, enemy));
}

export function holds(world: World, when: Condition): boolean {
  const { progress, script } = world;
  spend(world, CHECK_COST);
  if ('seconds' in when) return world.tick >= toTicks(when.seconds);
  if ('down' in when) return isDown(world, when.down);
  if ('enter' in when) return hasEntered(world, when);
  if ('joined' in when) return hasJoined(world, unitNamed(world, when.joined));
  if ('collect' in when) return isCollected(world, when.collect);
  if ('use' in when) return progress.switchesUsed[script.switchIndex.get(switchKey(when.use)) as number] === 1;
  if ('spotted' in when) return isSpotted(world, when.spotted);
  if ('variable' in when) return valueOfVariable(world, when.variable) >= (when.atLeast ?? 1);
  if ('all' in when) return when.all.every((part) => holds(world, part));
  if ('any' in when) return when.any.some((part) => holds(world, part));
  if ('not' in when) return !holds(world, when.not);
  const unit = unitNamed(world, when.unit);
  if (unit === NOBODY) return false;
  if ('hpBelow' in when) return healthShare(world, unit) < when.hpBelow;
  return statusesOn(world, unit).some(({ kind }) => kind === when.status);
}
