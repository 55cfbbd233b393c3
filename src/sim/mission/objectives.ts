import { PICKUPS } from '../../content/rules.ts';
import { TICKS_PER_SECOND, toTicks } from '../../content/vocabulary.ts';
import type { Objective } from '../../level/schema.ts';
import { query } from '../core/entities.ts';
import { foesOf, SQUAD, squadOf } from '../core/factions.ts';
import { distanceBetween } from '../space/neighbors.ts';
import type { World } from '../world.ts';
import { isDown } from './triggers.ts';

export const enemiesStanding = (world: World): number => foesOf(world, SQUAD).length;

/** Enemies that a trigger has yet to bring. One that waits for the squad to go somewhere may never fire, so it counts only before the first fight. */
function enemiesToCome(world: World): number {
  const hasMetAny = world.mission.enemiesDown + enemiesStanding(world) > 0;
  const mayCome = (index: number) =>
    !world.triggersDone[index] && (!hasMetAny || 'seconds' in world.level.triggers[index].when);
  return world.enemiesByTrigger.reduce(
    (sum, enemies, index) => (enemies > 0 && mayCome(index) ? sum + enemies : sum),
    0,
  );
}

/** Whether every player who is on their feet stands at an exit. */
function isAtExit(world: World): boolean {
  const exits = query(world, [world.Exit]);
  const players = query(world, [world.PlayerControlled, world.Standing]);
  const isOut = (unit: number) => exits.some((exit) => distanceBetween(world, unit, exit) <= PICKUPS.exitReach);
  return players.length > 0 && players.every(isOut);
}

const countOf = (ids: readonly string[], test: (id: string) => boolean) =>
  ids.reduce((sum, id) => sum + Number(test(id)), 0);

/** Enemies, pickups or seconds still to go; 0 once the objective is met. */
export function leftToDo(world: World, objective: Objective): number {
  switch (objective.type) {
    case 'eliminate':
      return objective.ids
        ? countOf(objective.ids, (id) => !isDown(world, id))
        : enemiesStanding(world) + enemiesToCome(world);
    case 'collect':
      return countOf(objective.ids, (id) => !world.collected[world.wanted.get(id) as number]);
    case 'survive':
      return Math.max(0, Math.ceil((toTicks(objective.seconds) - world.tick - 1) / TICKS_PER_SECOND));
    case 'exit':
      return Number(!isAtExit(world));
  }
}

/** Loses the mission when no survivor stands, and wins it when every objective is met and no trigger is under way. */
export function objectiveSystem(world: World): void {
  const { Survivor, Standing, mission, level } = world;
  if (mission.outcome !== 'running') return;
  if (query(world, [Survivor, Standing]).length === 0) {
    mission.outcome = 'lost';
    mission.lossReason = squadOf(world).length > 1 ? 'squad-down' : 'survivor-down';
  } else if (level.objectives.length > 0 && world.actionQueue.length === 0) {
    if (level.objectives.every((objective) => leftToDo(world, objective) === 0)) mission.outcome = 'won';
  }
}
