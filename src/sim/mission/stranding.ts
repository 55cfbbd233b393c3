// A squad that starts in parts of a level that do not join can lose the only survivor who could reach a goal.

import { EXIT } from '../../content/grenades.ts';
import { PICKUPS } from '../../content/rules.ts';
import { spawnedBy } from '../../level/actions.ts';
import { sideOf } from '../../level/checks/checkedLevel.ts';
import { idOf, query } from '../core/entities.ts';
import { tileOf } from '../core/math.ts';
import type { LossReason } from '../state.ts';
import type { World } from '../world.ts';
import { endMission } from './objectives.ts';
import { NO_REGION } from './regions.ts';
import { actionsToCome } from './triggers.ts';

function whyStranded(world: World, survivors: Int32Array): LossReason | null {
  const { Position, Pickup, Wanted, Exit, regionAt } = world;
  const required = world.level.objectives.filter(({ optional }) => !optional);
  const requiredIds = new Set(required.flatMap((objective) => (objective.type === 'collect' ? objective.ids : [])));
  const supplies = query(world, [Pickup, Wanted]).filter((pickup) => requiredIds.has(idOf(world, pickup)));
  const exits = required.some(({ type }) => type === 'exit') ? [...query(world, [Exit])] : [];
  if (exits.length + supplies.length === 0) return null;

  const actions = actionsToCome(world);
  if (actions.some((action) => 'win' in action || 'change' in action)) return null;
  const toCome = spawnedBy(actions);
  const regions = new Set([
    ...Array.from(survivors, (unit) => regionAt([Position.x[unit], Position.y[unit]])),
    ...toCome.filter((entity) => sideOf(world.catalog, entity) === 'squad').map(({ at }) => regionAt(at)),
  ]);
  regions.delete(NO_REGION);
  const canReach = (thing: number, reach: number) => {
    const [x, y] = [Position.x[thing], Position.y[thing]];
    for (let row = tileOf(y - reach); row <= tileOf(y + reach); row++)
      for (let column = tileOf(x - reach); column <= tileOf(x + reach); column++)
        if (regions.has(regionAt([column, row]))) return true;
    return false;
  };

  if (supplies.some((pickup) => !canReach(pickup, PICKUPS.useReach))) return 'supplies-unreachable';
  const exitMayCome = toCome.some(({ kind }) => kind === EXIT);
  const isShutIn = exits.length > 0 && !exitMayCome && !exits.some((exit) => canReach(exit, PICKUPS.exitReach));
  return isShutIn ? 'exit-unreachable' : null;
}

/** When a survivor falls, loses the mission if nobody who is left can ever meet its objectives. In doubt, it goes on. */
export function strandingSystem(world: World): void {
  const { Survivor, JustFell, Standing, mission } = world;
  if (mission.outcome !== 'running' || query(world, [Survivor, JustFell]).length === 0) return;
  const survivors = query(world, [Survivor, Standing]);
  const reason = survivors.length > 0 ? whyStranded(world, survivors) : null;
  if (reason) endMission(world, reason);
}
