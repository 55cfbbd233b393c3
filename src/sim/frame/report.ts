// The state that `simulate`, the library and `window.infight` report.

import type { Point } from '../../content/vocabulary.ts';
import { woundsOf } from '../body/wounds.ts';
import { idOf, idOrNull, NOBODY, query, resolveStanding } from '../core/entities.ts';
import { factionOf, sideOf } from '../core/factions.ts';
import { inOrderOfAppearance } from '../core/ids.ts';
import { degreesOf } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { isMet } from '../mission/objectives.ts';
import { cloudSpecOf } from '../space/clouds.ts';
import type { State, UnitState } from '../state.ts';
import type { World } from '../world.ts';
import { byZone, pipsByPart, statusesOf } from './unitViews.ts';
import { endReasonOf } from './words.ts';

// Adding 0 turns -0, which JSON cannot hold, into 0.
const placeOf = ({ Position }: World, eid: number): Point => [Position.x[eid] + 0, Position.y[eid] + 0];

export function unitState(world: World, unit: number): UnitState {
  const { Senses, Standing, Facing, Health } = world;
  const thinks = Senses.has(unit) && Standing.has(unit) && !world.PlayerControlled.has(unit);
  return {
    id: idOf(world, unit),
    kind: specOf(world, unit).kind,
    side: sideOf(world, unit),
    at: placeOf(world, unit),
    hp: Health.hp[unit],
    maxHp: Health.max[unit],
    down: !Standing.has(unit),
    armor: byZone(world.Armor.value, unit),
    wounds: woundsOf(world, unit),
    pips: pipsByPart(world, unit),
    statuses: statusesOf(world, unit),
    faction: factionOf(world, unit).kind,
    facing: degreesOf(Facing.x[unit], Facing.y[unit]),
    target: idOrNull(world, thinks ? resolveStanding(world, Senses.target[unit]) : NOBODY),
  };
}

export function stateOf(world: World, hash: string): State {
  const { Unit, Grenade, Explosive, Position, Velocity, Cloud, Expires, catalog } = world;
  const { outcome } = world.mission;
  return {
    type: 'state',
    tick: world.tick,
    outcome,
    hash,
    units: Array.from(inOrderOfAppearance(world, query(world, [Unit])), (unit) => unitState(world, unit)),
    grenades: Array.from(query(world, [Grenade, Position, Velocity]), (grenade) => ({
      kind: catalog.grenades.list[Explosive.effect[grenade]].kind,
      at: placeOf(world, grenade),
    })),
    clouds: Array.from(query(world, [Position, Cloud, Expires]), (cloud) => ({
      kind: cloudSpecOf(world, cloud).kind,
      at: placeOf(world, cloud),
      radius: Cloud.radius[cloud],
    })),
    objectives: world.level.objectives.map(({ id = null, type }, index) => ({ id, type, done: isMet(world, index) })),
    variables: Object.fromEntries(
      [...world.script.variables].map(([name, index]) => [name, world.progress.variables[index] + 0]),
    ),
    ...(outcome !== 'running' && { reason: endReasonOf(world) }),
  };
}
