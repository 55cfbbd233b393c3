import { TICKS_PER_SECOND } from '../content/vocabulary.ts';
import type { Pars } from '../pack/schema.ts';
import { type Retry, ticksPlayed } from '../replay/recording.ts';
import type { Frame } from '../sim/frame/frame.ts';

export type Rank = 'S' | 'A' | 'B' | 'C';

/** The points, out of 100, that each part of a run can earn. */
const POINTS = { time: 30, infighting: 30, survivors: 25, optional: 15 } as const;
/** Time earns all its points at par, and none at this many times par. */
const SLOWEST = 2.5;
const LEAST_POINTS = [
  ['S', 95],
  ['A', 75],
  ['B', 55],
] as const;

const share = (value: number) => Math.min(1, Math.max(0, value));

type Part = keyof typeof POINTS;

/** The points that a run missed in each part. A part that the mission does not ask for misses none. */
function pointsMissed(mission: Pars, frame: Frame, retries: readonly Retry[]): Record<Part, number> {
  const { enemiesDown, byInfighting } = frame.tally;
  const pars = mission.par ? ticksPlayed(frame.tick, retries) / TICKS_PER_SECOND / mission.par : 0;
  const time = share((SLOWEST - pars) / (SLOWEST - 1));
  const infighting = mission.parInfighting ? share(byInfighting / Math.max(1, enemiesDown) / mission.parInfighting) : 1;
  const survivors = frame.squad.filter((id) => !frame.unit(id)?.down).length / frame.squad.length;
  const optional = frame.objectives().filter(({ objective }) => objective.optional);
  const undone = optional.filter(({ met }) => !met).length / Math.max(1, optional.length);
  return {
    time: (1 - time) * POINTS.time,
    infighting: (1 - infighting) * POINTS.infighting,
    survivors: (1 - survivors) * POINTS.survivors,
    optional: undone * POINTS.optional,
  };
}

/** Only a won mission ranks above C, and only one without a retry can be an S. */
export function rankOf(mission: Pars, frame: Frame, retries: readonly Retry[] = []): Rank {
  if (frame.outcome !== 'won') return 'C';
  const points = Object.values(pointsMissed(mission, frame, retries)).reduce((left, missed) => left - missed, 100);
  const rank = LEAST_POINTS.find(([, least]) => points >= least)?.[0] ?? 'C';
  return rank === 'S' && retries.length > 0 ? 'A' : rank;
}

/** The part of a run that cost the most points. */
export function weakestPart(mission: Pars, frame: Frame, retries: readonly Retry[] = []): Part {
  const missed = pointsMissed(mission, frame, retries);
  return (Object.keys(missed) as Part[]).reduce((worst, part) => (missed[part] > missed[worst] ? part : worst));
}
