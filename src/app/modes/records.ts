// What the saved progress means: which missions are open, and what a run adds to it.
import { type Rank, rankOf, weakestPart } from '../../campaign/campaign.ts';
import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import type { Mission } from '../../pack/manifest.ts';
import type { Pars } from '../../pack/schema.ts';
import { type Retry, ticksPlayed } from '../../replay/recording.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { bestResults, type MissionResult, outranks, type Progress } from '../../storage/progress.ts';
import type { Stored } from '../../storage/stored.ts';
import { grouped, minutesAndSeconds, percent } from '../../ui/format.ts';
import type { RunRating } from '../../ui/menus/EndScreen.tsx';
import { scoreOf } from '../../ui/score.ts';

const NO_S_AFTER_RETRY = 'Rank S takes a run without a retry.';

/** A pack, as far as progress is concerned. Its missions are counted from 0. */
export interface MissionList {
  readonly id: string;
  readonly missions: readonly Pick<Mission, 'id' | 'par' | 'parInfighting'>[];
}

export const resultOf = (progress: Progress, list: MissionList, index: number): MissionResult | undefined =>
  progress.missions.find(({ pack, id }) => pack === list.id && id === list.missions[index].id);

/** Winning a mission opens the next. */
export const isUnlocked = (progress: Progress, list: MissionList, index: number): boolean =>
  index === 0 || [index - 1, index].some((won) => resultOf(progress, list, won));

/** The first mission not yet won; -1 once they all are. */
export const upcoming = (progress: Progress, list: MissionList): number =>
  list.missions.findIndex((_, index) => !resultOf(progress, list, index));

const wayToImprove = (mission: Pars, frame: Frame, retries: readonly Retry[]): string =>
  ({
    time: `finish within ${minutesAndSeconds(mission.par ?? 0)}`,
    infighting: `let ${percent(mission.parInfighting ?? 0)} of the fallen fall to each other`,
    survivors: 'end with the whole squad standing',
    optional: 'meet every optional objective',
  })[weakestPart(mission, frame, retries)];

function adviceFor(rank: Rank, mission: Pars, frame: Frame, retries: readonly Retry[]): string | undefined {
  if (rank === 'S') return undefined;
  const higher = `For a higher rank, ${wayToImprove(mission, frame, retries)}.`;
  if (retries.length === 0) return higher;
  return rank === 'A' ? NO_S_AFTER_RETRY : `${higher} ${NO_S_AFTER_RETRY}`;
}

function remarkOn(result: MissionResult, before: MissionResult | undefined, areAllWon: boolean): string | undefined {
  if (!before) return areAllWon ? 'That was the last. Every mission is won!' : undefined;
  const records = [result.seconds < before.seconds && 'time', outranks(result, before) && 'rank'].filter(Boolean);
  if (records.length > 0) return `New best ${records.join(' and ')}!`;
  return `Your best: rank ${before.rank}, ${minutesAndSeconds(before.seconds)}`;
}

/** A won run's rank, and how to better it. */
export function rate(mission: Pars, frame: Frame, retries: readonly Retry[]): RunRating {
  if (frame.outcome !== 'won') return {};
  const rank = rankOf(mission, frame, retries);
  return { rank, advice: adviceFor(rank, mission, frame, retries) };
}

export function judgeMission(
  saved: Stored<Progress>,
  list: MissionList,
  index: number,
  frame: Frame,
  retries: readonly Retry[] = [],
): RunRating {
  if (frame.outcome !== 'won') return {};
  const mission = list.missions[index];
  const before = resultOf(saved.value, list, index);
  const seconds = ticksPlayed(frame.tick, retries) / TICKS_PER_SECOND;
  const result = { pack: list.id, id: mission.id, seconds, rank: rankOf(mission, frame, retries) };
  saved.set({ ...saved.value, missions: bestResults([...saved.value.missions, result]) });
  return {
    ...rate(mission, frame, retries),
    remark: remarkOn(result, before, list.missions.length > 1 && upcoming(saved.value, list) < 0),
  };
}

export function judgeRiot(saved: Stored<Progress>, frame: Frame, retries: readonly Retry[] = []): RunRating {
  if (retries.length > 0) return { advice: 'A run with a retry sets no best score.' };
  const score = scoreOf(frame.tally);
  const best = saved.value.riotScore;
  if (score === 0 || score < best) return best > 0 ? { remark: `Your best: ${grouped(best)}` } : {};
  saved.set({ ...saved.value, riotScore: score });
  return { remark: 'New best score!' };
}
