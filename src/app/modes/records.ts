// What the saved progress means: which missions are open, and what a run adds to it.
import { MISSIONS, type Mission, type Rank, rankOf, weakestPart } from '../../campaign/campaign.ts';
import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import { type Retry, ticksPlayed } from '../../replay/recording.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { bestResults, type MissionResult, outranks, type Progress } from '../../storage/progress.ts';
import type { Stored } from '../../storage/stored.ts';
import { grouped, minutesAndSeconds, percent } from '../../ui/format.ts';
import type { RunRating } from '../../ui/menus/EndScreen.tsx';
import { scoreOf } from '../../ui/score.ts';

const NO_S_AFTER_RETRY = 'Rank S takes a run without a retry.';

export const resultOf = ({ missions }: Progress, mission: Mission): MissionResult | undefined =>
  missions.find(({ id }) => id === mission.id);

/** Missions are counted from 0. Winning one opens the next. */
export const isUnlocked = (progress: Progress, index: number): boolean =>
  index === 0 || MISSIONS.slice(index - 1, index + 1).some((mission) => resultOf(progress, mission));

/** The first mission not yet won; -1 once they all are. */
export const upcoming = (progress: Progress): number => MISSIONS.findIndex((mission) => !resultOf(progress, mission));

const wayToImprove = (mission: Mission, frame: Frame, retries: readonly Retry[]): string =>
  ({
    time: `finish within ${minutesAndSeconds(mission.parSeconds)}`,
    infighting: `let ${percent(mission.parInfighting)} of the fallen fall to each other`,
    survivors: 'end with the whole squad standing',
  })[weakestPart(mission, frame, retries)];

function adviceFor(rank: Rank, mission: Mission, frame: Frame, retries: readonly Retry[]): string | undefined {
  if (rank === 'S') return undefined;
  const higher = `For a higher rank, ${wayToImprove(mission, frame, retries)}.`;
  if (retries.length === 0) return higher;
  return rank === 'A' ? NO_S_AFTER_RETRY : `${higher} ${NO_S_AFTER_RETRY}`;
}

function remarkOn(result: MissionResult, before: MissionResult | undefined, now: Progress): string | undefined {
  if (!before) return upcoming(now) < 0 ? 'That was the last. The campaign is won!' : undefined;
  const records = [result.seconds < before.seconds && 'time', outranks(result, before) && 'rank'].filter(Boolean);
  if (records.length > 0) return `New best ${records.join(' and ')}!`;
  return `Your best: rank ${before.rank}, ${minutesAndSeconds(before.seconds)}`;
}

export function judgeMission(
  saved: Stored<Progress>,
  mission: Mission,
  frame: Frame,
  retries: readonly Retry[] = [],
): RunRating {
  if (frame.outcome !== 'won') return {};
  const before = resultOf(saved.value, mission);
  const rank = rankOf(mission, frame, retries);
  const result = { id: mission.id, seconds: ticksPlayed(frame.tick, retries) / TICKS_PER_SECOND, rank };
  saved.set({ ...saved.value, missions: bestResults([...saved.value.missions, result]) });
  return { rank, advice: adviceFor(rank, mission, frame, retries), remark: remarkOn(result, before, saved.value) };
}

export function judgeRiot(saved: Stored<Progress>, frame: Frame, retries: readonly Retry[] = []): RunRating {
  if (retries.length > 0) return { advice: 'A run with a retry sets no best score.' };
  const score = scoreOf(frame.tally);
  const best = saved.value.riotScore;
  if (score === 0 || score < best) return best > 0 ? { remark: `Your best: ${grouped(best)}` } : {};
  saved.set({ ...saved.value, riotScore: score });
  return { remark: 'New best score!' };
}
