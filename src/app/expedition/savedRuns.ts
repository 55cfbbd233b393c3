// The expeditions that this browser keeps.
import { scoreOf } from '../../expedition/score.ts';
import type { Expedition } from '../../expedition/state.ts';
import { expeditionsIn, joined, type SavedRun } from '../../storage/expeditions.ts';
import { browserStore } from '../../storage/store.ts';

export const saved = expeditionsIn(browserStore);

/** Saves a run as it now is, with any record that it sets. */
export function keep(startedAt: number, expedition: Expedition): SavedRun {
  const { outcome, tier } = expedition;
  const run = { startedAt, playedAt: Date.now(), expedition };
  const score = outcome === 'running' ? 0 : scoreOf(expedition).total;
  const bestScores = Array.from({ length: tier }, (_, index) => (index === tier - 1 ? score : 0));
  saved.set(joined({ runs: [run], tiersWon: outcome === 'won' ? tier : 0, bestScores }, saved.value));
  return run;
}

/** The copy that is saved, which another tab may have moved on. */
export const latest = (run: SavedRun): SavedRun =>
  saved.value.runs.find(({ startedAt }) => startedAt === run.startedAt) ?? run;

export const runningWith = (seed: number): SavedRun | undefined =>
  saved.value.runs.find(({ expedition }) => expedition.seed === seed && expedition.outcome === 'running');

/** The date in UTC, such as 20261229, so that it is the same everywhere at once. */
export const todaysSeed = (): number => Number(new Date().toISOString().slice(0, 10).replaceAll('-', ''));
