// Measures the game against its targets, and prints Markdown tables. See `USAGE`.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { PARTS, type Scope, type Table } from './balanceParts.ts';
import { ARENAS, MISSIONS, MONSTER_KINDS } from './balancePlay.ts';
import { Pool, serveRuns } from './balancePool.ts';

const USAGE = 'Usage: npm run balance -- [SEEDS] [MISSION | ARENA | MONSTER ...] [--only PART,...] [--jobs N]';
const DEFAULT_SEEDS = 20;

function countIn(text: string, what: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`"${text}" is not a number of ${what}`);
  return Number(text);
}

function checkAmong(names: readonly string[], known: readonly string[], what: string): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not among the ${what}: ${known.join(', ')}`);
}

function readOptions() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        only: { type: 'string', default: Object.keys(PARTS).join() },
        jobs: { type: 'string', default: String(availableParallelism()) },
      },
    });
    const hasSeeds = positionals.length > 0 && !Number.isNaN(Number(positionals[0]));
    const places = positionals.slice(Number(hasSeeds));
    const parts = values.only.split(',');
    const missions = MISSIONS.map(({ id }) => id);
    checkAmong(places, [...missions, ...ARENAS, ...MONSTER_KINDS], 'missions, arenas and monsters');
    checkAmong(parts, Object.keys(PARTS), 'parts');
    const asked = (ids: readonly string[]) => ids.filter((id) => places.length === 0 || places.includes(id));
    const scope: Scope = {
      missions: asked(missions),
      arenas: asked(ARENAS),
      monsters: asked(MONSTER_KINDS),
      hasExpeditions: places.length === 0,
    };
    const seeds = hasSeeds ? countIn(positionals[0], 'seeds') : DEFAULT_SEEDS;
    return { seeds, scope, parts, jobs: countIn(values.jobs, 'jobs') };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return process.exit(2);
  }
}

function print([heading, ...rows]: Table, align: string): void {
  const rule = heading.map((_, column) => (column === 0 ? '---' : align));
  for (const cells of [heading, rule, ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

async function measure(): Promise<void> {
  const { seeds, scope, parts, jobs } = readOptions();
  const pool = new Pool(new URL(import.meta.url), jobs, seeds);
  const results = (await Promise.all(parts.map((part) => PARTS[part](pool, scope)))).flatMap((result) => result ?? []);
  pool.close();
  const verdicts = results.flatMap((result) => result.verdicts);
  const rows = verdicts.map(({ target, measured, isMet }) => [target, measured, isMet ? 'Yes' : '**No**']);
  if (results.length === 0) console.error(`No part of ${parts.join(', ')} plays those places.`);
  if (rows.length > 0) print([['Target', `Measured, from ${seeds} seeds`, 'Met'], ...rows], '---');
  for (const { table } of results) print(table, '--:');
}

if (isMainThread) await measure();
else serveRuns();
