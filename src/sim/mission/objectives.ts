import { PICKUPS } from '../../content/rules.ts';
import { TICKS_PER_SECOND, toTicks } from '../../content/vocabulary.ts';
import { sideOf } from '../../level/checks/scene.ts';
import type { Objective } from '../../level/schema.ts';
import { SQUAD } from '../core/components.ts';
import { entitiesWith, NOBODY } from '../core/entities.ts';
import { distanceBetween } from '../space/neighbors.ts';
import type { World } from '../world.ts';
import { whyStranded } from './stranding.ts';

/** Enemies that a trigger has yet to bring. One that waits for the squad to go somewhere may never fire, so it counts only before the first fight. */
function enemiesToCome(world: World): number {
  const { mission, level } = world;
  let count = 0;
  for (const index of mission.waitingTriggers) {
    const { when, do: actions } = level.triggers[index];
    if (!('seconds' in when) && mission.enemiesDown + mission.enemiesStanding > 0) continue;
    for (const action of actions) if ('spawn' in action && sideOf(world.catalog, action.spawn) === 'enemy') count++;
  }
  return count;
}

function isAtExit(world: World): boolean {
  const { steered } = world.squad;
  return entitiesWith(world, world.Exit).some((exit) => distanceBetween(world, steered, exit) <= PICKUPS.exitReach);
}

/** Enemies, pickups or seconds still to go; 0 once the objective is met. */
export function leftToDo(world: World, objective: Objective): number {
  switch (objective.type) {
    case 'eliminate':
      if (!objective.ids) return world.mission.enemiesStanding + enemiesToCome(world);
      return objective.ids.filter((id) => !world.byId.has(id) || world.Standing.on[world.byId.get(id) ?? 0]).length;
    case 'collect':
      return objective.ids.filter((id) => !world.mission.collected.includes(id)).length;
    case 'survive':
      return Math.max(0, Math.ceil((toTicks(objective.seconds) - world.tick - 1) / TICKS_PER_SECOND));
    case 'exit':
      return Number(!isAtExit(world));
  }
}

function whyLost(world: World): string | undefined {
  const { squad, events } = world;
  if (!world.Standing.on[squad.steered])
    return squad.members.length > 1 ? 'The whole squad is down.' : 'You are down, with nobody to revive you.';
  const isSurvivor = (id: string) => world.Unit.side[world.byId.get(id) ?? NOBODY] === SQUAD;
  const hasLostOne = squad.down.length > 0 && events.some((event) => event.type === 'down' && isSurvivor(event.unit));
  return hasLostOne ? whyStranded(world) : undefined;
}

export function objectiveSystem(world: World): void {
  const { mission, level } = world;
  if (mission.outcome !== 'running') return;
  mission.lossReason = whyLost(world) ?? '';
  if (mission.lossReason) mission.outcome = 'lost';
  else if (level.objectives.length > 0 && level.objectives.every((objective) => leftToDo(world, objective) === 0))
    mission.outcome = 'won';
}
