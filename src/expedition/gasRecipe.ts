import { CLOUDS } from '../content/clouds.ts';
import { type GasChange, PERK_STATUSES, type Perk } from '../content/expedition/perk.ts';
import { FLOORS } from '../content/expedition/rules.ts';
import { GRENADES } from '../content/grenades.ts';
import type { Content } from '../content/schema.ts';
import { sumOf } from './survivors.ts';

/** The kinds of a level in which these perks are at work. Each change to the gas adds to the others. */
export function contentFor(perks: readonly Perk[]): Content {
  const changes = perks.flatMap((perk): GasChange | [] => perk.gas ?? []);
  const all = (list: 'burst' | 'inside' | 'eachTurn' | 'onFall') => changes.flatMap((change) => change[list] ?? []);
  const total = (amount: 'radius' | 'seconds') =>
    (CLOUDS.gas[amount] ?? 0) + sumOf(changes, (change) => change[amount]);
  const gas = {
    radius: Math.max(FLOORS.cloudRadius, total('radius')),
    seconds: Math.max(FLOORS.cloudSeconds, total('seconds')),
    sparesMasks: !changes.some((change) => change.passesMasks),
    inside: [...(CLOUDS.gas.inside ?? []), ...all('inside')],
  };
  const grenade = {
    effects: [...(GRENADES.gas.effects ?? []), ...all('burst')],
    ...(changes.some((change) => change.burstsOnImpact) && { trigger: 'impact' as const }),
  };
  return {
    clouds: { gas },
    grenades: { gas: grenade },
    statuses: { ...PERK_STATUSES, aggression: { eachTurn: all('eachTurn'), onFall: all('onFall') } },
  };
}
