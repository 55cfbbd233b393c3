// What the saved progress means: which missions are open, and what a run adds to it.
import { MISSIONS, type Mission, rankOf } from '../../campaign/campaign.ts';
import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { bestResults, type MissionResult, outranks, type Progress } from '../../storage/progress.ts';
import type { Stored } from '../../storage/stored.ts';
import { grouped, minutesAndSeconds } from '../../ui/format.ts';
import type { Verdict } from '../../ui/menus/EndScreen.tsx';
import { scoreOf } from '../../ui/score.ts';

export const resultOf = ({ missions }: Progress, mission: Mission): MissionResult | undefined =>
  missions.find(({ id }) => id === mission.id);

/** Missions are counted from 0. Winning one opens the next. */
export const isUnlocked = (progress: Progress, index: number): boolean =>
  index === 0 || MISSIONS.slice(index - 1, index + 1).some((mission) => resultOf(progress, mission));

/** The first mission not yet won; -1 once they all are. */
export const upcoming = (progress: Progress): number => MISSIONS.findIndex((mission) => !resultOf(progress, mission));

export function judgeMission(saved: Stored<Progress>, mission: Mission, frame: Frame): Verdict {
  if (frame.outcome !== 'won') return {};
  const before = resultOf(saved.value, mission);
  const result = { id: mission.id, seconds: frame.tick / TICKS_PER_SECOND, rank: rankOf(mission, frame) };
  saved.set({ ...saved.value, missions: bestResults([...saved.value.missions, result]) });

  const { rank } = result;
  if (!before)
    return { rank, remark: upcoming(saved.value) < 0 ? 'That was the last. The campaign is won!' : undefined };
  const records = [result.seconds < before.seconds && 'time', outranks(result, before) && 'rank'].filter(Boolean);
  if (records.length > 0) return { rank, remark: `New best ${records.join(' and ')}!` };
  return { rank, remark: `Your best: rank ${before.rank}, ${minutesAndSeconds(before.seconds)}` };
}

export function judgeRiot(saved: Stored<Progress>, frame: Frame): Verdict {
  const score = scoreOf(frame.tally);
  const best = saved.value.riotScore;
  if (score === 0 || score < best) return best > 0 ? { remark: `Your best: ${grouped(best)}` } : {};
  saved.set({ ...saved.value, riotScore: score });
  return { remark: 'New best score!' };
}
