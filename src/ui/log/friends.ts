import type { Level } from '../../level/schema.ts';
import type { UnitView } from '../../sim/frame/frame.ts';
import { chargesOf } from '../objectives.ts';

const chargesByLevel = new WeakMap<Level, ReadonlySet<string>>();

/** The ids of all whom a level ever asks the squad to escort or protect. */
export function chargesIn(level: Level): ReadonlySet<string> {
  const charges = chargesByLevel.get(level) ?? new Set(level.objectives.flatMap(chargesOf));
  chargesByLevel.set(level, charges);
  return charges;
}

/** Whether harm to a unit is bad news for the squad. */
export const isFriend = ({ id, side, follower }: UnitView, level: Level): boolean =>
  side === 'squad' || follower !== null || chargesIn(level).has(id);
