import { TICKS_PER_SECOND } from '../content/vocabulary.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { MISSIONS, type Mission } from './missions.ts';

export type Rank = 'S' | 'A' | 'B' | 'C';

/** The points, out of 100, that each part of a run can earn. */
const POINTS = { time: 35, infighting: 35, survivors: 30 } as const;
/** Time earns all its points at par, and none at this many times par. */
const SLOWEST = 2.5;
/** Infighting earns all its points once this share of the fallen enemies fell to each other. */
const FULL_INFIGHTING = 0.5;
const LEAST_POINTS = [
  ['S', 92],
  ['A', 75],
  ['B', 55],
] as const;

const share = (value: number) => Math.min(1, Math.max(0, value));

/** Only a won mission ranks above C. */
export function rankOf(mission: Mission, frame: Frame): Rank {
  if (frame.outcome !== 'won') return 'C';
  const { enemiesDown, byInfighting } = frame.tally;
  const pars = frame.tick / TICKS_PER_SECOND / mission.parSeconds;
  const time = share((SLOWEST - pars) / (SLOWEST - 1));
  // The first mission has no gas, and a squad that slips past everyone has wasted no chance to use it.
  const isExcused = mission.id === MISSIONS[0].id || enemiesDown === 0;
  const infighting = isExcused ? 1 : share(byInfighting / enemiesDown / FULL_INFIGHTING);
  const survivors = frame.squad.filter((id) => !frame.unit(id)?.down).length / frame.squad.length;
  const points = time * POINTS.time + infighting * POINTS.infighting + survivors * POINTS.survivors;
  return LEAST_POINTS.find(([, least]) => points >= least)?.[0] ?? 'C';
}
