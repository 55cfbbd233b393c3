import * as z from 'zod';
import type { Store } from './store.ts';
import { Stored } from './stored.ts';

/** Best first. */
const RANKS = ['S', 'A', 'B', 'C'] as const;

const resultSchema = z.object({ pack: z.string(), id: z.string(), seconds: z.number().min(0), rank: z.enum(RANKS) });

const progressSchema = z.object({
  /** The missions won, each with its best time and its best rank, which may come from different runs. */
  missions: z.array(resultSchema),
  riotScore: z.int().min(0),
  /** As last chosen in a briefing. */
  difficulty: z.string(),
  loadout: z.string(),
});

export type MissionResult = z.infer<typeof resultSchema>;
export type Progress = z.infer<typeof progressSchema>;

export const outranks = (a: MissionResult, b: MissionResult): boolean => RANKS.indexOf(a.rank) < RANKS.indexOf(b.rank);

/** One result for each mission: the best of all that are given for it. */
export function bestResults(results: readonly MissionResult[]): MissionResult[] {
  const best = new Map<string, MissionResult>();
  for (const result of results) {
    const key = JSON.stringify([result.pack, result.id]);
    const other = best.get(key) ?? result;
    const { rank } = outranks(result, other) ? result : other;
    best.set(key, { ...result, seconds: Math.min(result.seconds, other.seconds), rank });
  }
  return [...best.values()];
}

/** Records only ever improve, so neither another tab nor an import can take one away. */
function merge(mine: Progress, theirs: Progress, base: Progress): Progress {
  const latest = (choice: 'difficulty' | 'loadout') => (mine[choice] === base[choice] ? theirs : mine)[choice];
  return {
    missions: bestResults([...theirs.missions, ...mine.missions]),
    riotScore: Math.max(mine.riotScore, theirs.riotScore),
    difficulty: latest('difficulty'),
    loadout: latest('loadout'),
  };
}

const fresh = (): Progress => ({ missions: [], riotScore: 0, difficulty: 'normal', loadout: 'standard' });

const version1Schema = z.looseObject({ missions: z.array(z.looseObject({})) });

/** Version 1 knew only the campaign's missions. */
function upgrade(data: unknown): unknown {
  const old = version1Schema.safeParse(data).data;
  return old ? { ...old, missions: old.missions.map((result) => ({ pack: 'campaign', ...result })) } : data;
}

export const loadProgress = (store?: Store): Stored<Progress> =>
  new Stored({ name: 'progress', version: 2, schema: progressSchema, fresh, merge, upgrade }, store);
