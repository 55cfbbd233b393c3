import { CIVILIANS, PICKUPS } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { TICKS_PER_SECOND, toTicks } from '../../content/vocabulary.ts';
import { spawnedBy } from '../../level/actions.ts';
import { sideOf } from '../../level/checks/checkedLevel.ts';
import { emit, NOBODY, query } from '../core/entities.ts';
import { foesOf, SQUAD, squadOf } from '../core/factions.ts';
import { forEachInBudget, spend } from '../core/work.ts';
import { distanceBetween, hasClearLine } from '../space/neighbors.ts';
import type { LossReason } from '../state.ts';
import type { World } from '../world.ts';
import { isCollected, isDown, unitNamed, valueOfVariable } from './conditions.ts';
import { NOT_STARTED, OBJECTIVE } from './progress.ts';

export const enemiesStanding = (world: World): number => foesOf(world, SQUAD).length;

/** Enemies that a trigger has yet to bring. One that waits for anything but the clock may never fire, so it counts only before the first fight. */
function enemiesToCome(world: World): number {
  const { progress, script, catalog, level } = world;
  const hasMetAny = world.mission.enemiesDown + enemiesStanding(world) > 0;
  const mayCome = (index: number) =>
    !progress.triggersDone[index] && (!hasMetAny || 'seconds' in level.triggers[index].when);
  const unfired = script.enemiesByTrigger.reduce(
    (sum, count, index) => (count > 0 && mayCome(index) ? sum + count : sum),
    0,
  );
  const waiting = progress.triggerRuns.filter(({ list }) => script.enemiesByTrigger[list] > 0);
  const delayed = waiting.flatMap(({ list, next }) => spawnedBy(level.triggers[list].do.slice(next)));
  return unfired + delayed.filter((entity) => sideOf(catalog, entity) === 'enemy').length;
}

/** Those of the first wave, or of the one that is filing in. */
function waveToCome({ level: { waves }, mission, catalog }: World): number {
  if (!waves?.kinds.some((entry) => sideOf(catalog, entry) === 'enemy')) return 0;
  return mission.wave === 0 ? Math.min(waves.size, waves.maxAlive) : mission.toComeIn;
}

const isNearExit = (world: World, unit: number, test: (exit: number) => boolean) =>
  world.Standing.has(unit) && query(world, [world.Exit]).some(test);

/** Whether every player who is on their feet stands at an exit. */
function isAtExit(world: World): boolean {
  const players = query(world, [world.PlayerControlled, world.Standing]);
  const isOut = (unit: number) =>
    isNearExit(world, unit, (exit) => distanceBetween(world, unit, exit) <= PICKUPS.exitReach);
  return players.length > 0 && players.every(isOut);
}

function isDelivered(world: World, id: string): boolean {
  const unit = unitNamed(world, id);
  const isBeside = (exit: number) =>
    distanceBetween(world, unit, exit) <= CIVILIANS.exitReach && hasClearLine(world, unit, exit, STOPS.gas);
  return unit !== NOBODY && isNearExit(world, unit, isBeside);
}

const countOf = (ids: readonly string[], test: (id: string) => boolean) =>
  ids.reduce((sum, id) => sum + Number(test(id)), 0);

/** Enemies, pickups, people or seconds still to go. */
export function leftToDo(world: World, index: number): number {
  const { progress } = world;
  const objective = world.level.objectives[index];
  if (progress.objectives[index] === OBJECTIVE.done) return 0;
  switch (objective.type) {
    case 'eliminate':
      return objective.ids
        ? countOf(objective.ids, (id) => !isDown(world, id))
        : enemiesStanding(world) + enemiesToCome(world) + waveToCome(world);
    case 'collect':
      return countOf(objective.ids, (id) => !isCollected(world, id));
    case 'survive': {
      const endsAt = progress.objectivesStartedAt[index] + toTicks(objective.seconds);
      return Math.max(0, Math.ceil((endsAt - world.tick - 1) / TICKS_PER_SECOND));
    }
    case 'variable':
      return Math.max(0, Math.ceil((objective.atLeast ?? 1) - valueOfVariable(world, objective.variable)));
    case 'exit':
      return Number(!isAtExit(world));
    case 'escort':
      return countOf(objective.ids, (id) => !isDelivered(world, id));
    case 'protect':
      return countOf(objective.ids, (id) => isDown(world, id));
  }
}

const hasStarted = ({ progress }: World, index: number) => progress.objectivesStartedAt[index] !== NOT_STARTED;
export const hasFailed = ({ progress }: World, index: number): boolean =>
  progress.objectives[index] === OBJECTIVE.failed;

export const isMet = (world: World, index: number): boolean =>
  hasStarted(world, index) && !hasFailed(world, index) && leftToDo(world, index) === 0;

/** A hidden objective that nothing reveals is shown once it is done. */
export const isShown = (world: World, index: number): boolean =>
  !world.level.objectives[index].hidden ||
  (world.script.isDormant[index] ? hasStarted(world, index) : world.progress.objectives[index] === OBJECTIVE.done);

/** The tick at which an open objective runs out of time; null if it never does. */
export function deadlineOf({ level, progress }: World, index: number): number | null {
  const { within } = level.objectives[index];
  const isTimed = within !== undefined && progress.objectives[index] === OBJECTIVE.open;
  return isTimed ? progress.objectivesStartedAt[index] + toTicks(within) : null;
}

export function revealObjective(world: World, id: string): void {
  for (const index of world.script.objectivesById.get(id) ?? []) {
    if (hasStarted(world, index)) continue;
    world.progress.objectivesStartedAt[index] = world.tick;
    emit(world, { type: 'objective', index, news: 'shown' });
  }
}

/** With no reason for a loss, it is won. The first end stands. */
export function endMission({ mission }: World, lossReason: LossReason | null, detail = ''): void {
  if (mission.outcome !== 'running') return;
  mission.outcome = lossReason ? 'lost' : 'won';
  mission.lossReason = lossReason;
  mission.endDetail = detail;
}

function settle(world: World, index: number, news: 'done' | 'failed'): void {
  world.progress.objectives[index] = OBJECTIVE[news];
  if (isShown(world, index)) emit(world, { type: 'objective', index, news });
}

function fail(world: World, index: number, reason: LossReason, detail?: string): void {
  settle(world, index, 'failed');
  if (!world.level.objectives[index].optional) endMission(world, reason, detail);
}

function judge(world: World, index: number): void {
  const objective = world.level.objectives[index];
  const { type } = objective;
  if (!hasStarted(world, index) || world.progress.objectives[index] !== OBJECTIVE.open) return;
  spend(world, 1 + (('ids' in objective && objective.ids?.length) || world.script.enemiesByTrigger.length));
  const fallen = type === 'escort' || type === 'protect' ? objective.ids.find((id) => isDown(world, id)) : undefined;
  const isOverdue = world.tick >= (deadlineOf(world, index) ?? Infinity);
  // These three must still hold at the end, though a timed protection is over when its time is.
  const canBeUndone = type === 'exit' || type === 'escort' || (type === 'protect' && !isOverdue);
  if (fallen !== undefined) fail(world, index, 'charge-down', fallen);
  else if (isMet(world, index)) {
    if (!canBeUndone) settle(world, index, 'done');
  } else if (isOverdue) fail(world, index, 'out-of-time');
}

/** Keeping someone alive is no goal by itself, so a level with nothing else to do is a sandbox. */
function isEverythingMet(world: World): boolean {
  const { objectives } = world.level;
  const hasGoal = objectives.some(({ optional, type }) => !optional && type !== 'protect');
  return hasGoal && objectives.every(({ optional }, index) => optional || isMet(world, index));
}

/** Loses the mission when no survivor stands or an objective fails, and wins it when all are met and no trigger is under way. */
export function objectiveSystem(world: World): void {
  const { Survivor, Standing, mission, progress, tick } = world;
  if (mission.outcome !== 'running') return;
  if (query(world, [Survivor, Standing]).length === 0)
    return endMission(world, squadOf(world).length > 1 ? 'squad-down' : 'survivor-down');
  forEachInBudget(world, world.script.watchedObjectives, judge);
  if (progress.triggerRuns.every(({ resumeAt }) => resumeAt > tick) && isEverythingMet(world)) endMission(world, null);
}
