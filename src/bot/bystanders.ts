// Keeping neutrals, and whoever an objective protects, out of harm.
import { STOPS } from '../content/tiles.ts';
import { ahead, apart, missBy, type Spot, toward } from './geometry.ts';
import { BYSTANDERS } from './habits.ts';
import type { Situation } from './situation.ts';

/** Whether a shot at a mark, or one that misses it, could hit a bystander. The squad's bullets pass through followers. */
export function isBystanderInLine({ memory, chart }: Situation, from: Spot, mark: Spot): boolean {
  const end = ahead(mark, toward(from, mark), BYSTANDERS.overshoot);
  return memory.bystanders.some(
    (unit) =>
      unit.follower !== 'following' &&
      missBy(from, end, unit) < unit.radius + BYSTANDERS.berth + BYSTANDERS.berthPerTile * apart(from, unit) &&
      chart.isClear(from, unit),
  );
}

export const isBystanderNear = ({ memory, chart }: Situation, center: Spot, radius: number): boolean =>
  memory.bystanders.some((unit) => apart(unit, center) < radius + BYSTANDERS.drift && chart.isClear(center, unit));

/** The maddened turn on whoever is nearest, so it starts no brawl around a bystander, or near anyone in its charge. */
export const mayMadden = ({ memory, chart, agenda }: Situation, center: Spot, radius: number): boolean =>
  !memory.bystanders.some(
    (unit) =>
      apart(unit, center) < radius + (agenda.charges.has(unit.id) ? BYSTANDERS.brawlBerth : 0) &&
      chart.isClear(center, unit, STOPS.gas),
  );
