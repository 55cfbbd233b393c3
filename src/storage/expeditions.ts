import * as z from 'zod';
import { expeditionSchema } from '../expedition/state.ts';
import type { Store } from './store.ts';
import { Stored } from './stored.ts';

/** Of those that have ended, only the latest are kept. One that is still running always is. */
const MOST_ENDED = 10;

const runSchema = z.object({
  /** In milliseconds since 1970. It tells two runs of one seed apart. */
  startedAt: z.number(),
  playedAt: z.number(),
  expedition: expeditionSchema,
});

const expeditionsSchema = z.object({
  /** The last played is first. */
  runs: z.array(runSchema),
  tiersWon: z.int().min(0),
  /** By tier. */
  bestScores: z.array(z.int().min(0)).max(100),
});

export type SavedRun = z.infer<typeof runSchema>;
export type Expeditions = z.infer<typeof expeditionsSchema>;

/** How far it has got. A stop that has begun counts, and so does the end. */
const progressOf = ({ expedition: { visits, underWay, outcome } }: SavedRun) =>
  2 * visits.length + Number(underWay !== null) + 2 * Number(outcome !== 'running');

/** Of two copies of one run, the one that has got farther stands, so no tab or import undoes a stop. */
export function joined(mine: Expeditions, theirs: Expeditions): Expeditions {
  const copies = [...theirs.runs, ...mine.runs].sort(
    (a, b) => progressOf(a) - progressOf(b) || a.playedAt - b.playedAt,
  );
  const runs = [...new Map(copies.map((run) => [run.startedAt, run])).values()].sort((a, b) => b.playedAt - a.playedAt);
  const forgotten = runs.filter(({ expedition }) => expedition.outcome !== 'running').slice(MOST_ENDED);
  const tiers = Math.max(mine.bestScores.length, theirs.bestScores.length);
  return {
    runs: runs.filter((run) => !forgotten.includes(run)),
    tiersWon: Math.max(mine.tiersWon, theirs.tiersWon),
    bestScores: Array.from({ length: tiers }, (_, tier) =>
      Math.max(mine.bestScores[tier] ?? 0, theirs.bestScores[tier] ?? 0),
    ),
  };
}

const fresh = (): Expeditions => ({ runs: [], tiersWon: 0, bestScores: [] });

/** Each store has one, which is read when it is first asked for. */
export function expeditionsIn(store: Store): Stored<Expeditions> {
  const known = store.values.get('expeditions') as Stored<Expeditions> | undefined;
  return (
    known ?? new Stored({ name: 'expeditions', version: 1, schema: expeditionsSchema, fresh, merge: joined }, store)
  );
}
