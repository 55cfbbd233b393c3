// The parts of the balance benchmark. Each gives its verdicts on the targets, and a table of what they rest on.

import { DIFFICULTIES } from '../src/campaign/difficulties.ts';
import { sumOf } from '../src/expedition/survivors.ts';
import { minutesAndSeconds } from '../src/ui/format.ts';
import type { ExpeditionRun } from './balanceExpeditions.ts';
import { MISSIONS } from './balancePlay.ts';
import type { Pool } from './balancePool.ts';
import { RULES } from './balanceRemovals.ts';
import { ROUTINES, type RoutineId } from './balanceRoutines.ts';
import { type Counts, LASTING_SECONDS, type Run } from './balanceRun.ts';

/** The places to play. */
export interface Scope {
  readonly missions: readonly string[];
  readonly arenas: readonly string[];
  readonly monsters: readonly string[];
  readonly hasExpeditions: boolean;
}

export interface Verdict {
  readonly target: string;
  readonly measured: string;
  readonly isMet: boolean;
}

export type Table = readonly (readonly (string | number)[])[];

/** Null when none of its places is in scope. */
type Part = (pool: Pool, scope: Scope) => Promise<{ verdicts: Verdict[]; table: Table } | null>;

const TARGETS = {
  lazyWins: 1 / 6,
  seconds: [45, 150],
  serious: 0.25,
  lasting: 0.4,
  change: 0.2,
  rankS: 0.25,
  expeditionWins: [0.2, 0.5],
  expeditionSeconds: 60,
} as const;
const TOOLS = ['gas', 'flashbang', 'frag', 'f1', 'smoke', 'fire', 'orders'];
/** A tool is taken away in this many places: those where the bot uses it most, and any that teaches it. */
const PLACES_PER_TOOL = 3;

const each = <Item, Result>(items: readonly Item[], task: (item: Item) => Promise<Result>) =>
  Promise.all(items.map(task));
const wins = (runs: readonly Run[]) => runs.filter(({ won }) => won);
const sum = (runs: readonly Run[], count: keyof Counts) => runs.reduce((total, run) => total + run[count], 0);
const mean = (runs: readonly Run[], count: keyof Counts) => (sum(runs, count) / runs.length).toFixed(1);
const share = (runs: readonly Run[], part: keyof Counts, whole: keyof Counts) => sum(runs, part) / sum(runs, whole);
const usesOf = (runs: readonly Run[], tool: string) => runs.reduce((total, { uses }) => total + (uses[tool] ?? 0), 0);
const percent = (value: number) => (Number.isNaN(value) ? 'none' : `${Math.round(value * 100)}%`);
const signed = (value: number) => `${value > 0 ? '+' : ''}${percent(value)}`;
const code = (id: string) => `\`${id}\``;
const botRuns = (pool: Pool, places: readonly string[]) => each(places, (place) => pool.series({ place }));

/** NaN with no win. */
function medianWin(runs: readonly Run[]): number {
  const times = wins(runs)
    .map(({ seconds }) => seconds)
    .sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  return Math.round((times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2);
}
const timeOf = (runs: readonly Run[]) => (wins(runs).length > 0 ? minutesAndSeconds(medianWin(runs)) : 'none');

/** What a removal did: to wins and to HP lost, each as a share of what it was. */
export function compare(before: readonly Run[], after: readonly Run[]) {
  const change = (from: number, to: number) => (to - from) / Math.max(1, from);
  const [won, wonWithout] = [wins(before).length, wins(after).length];
  const [ofWins, ofHp] = [change(won, wonWithout), change(sum(before, 'hpLost'), sum(after, 'hpLost'))];
  return {
    /** How much worse things went, and how much they changed either way. */
    cost: Math.max(-ofWins, ofHp),
    size: Math.max(Math.abs(ofWins), Math.abs(ofHp)),
    cells: [`${won} → ${wonWithout}`, `${mean(before, 'hpLost')} → ${mean(after, 'hpLost')}`],
    summary: `wins ${signed(ofWins)}, HP lost ${signed(ofHp)}`,
  };
}

const lazy: Part = async (pool, { arenas, monsters }) => {
  const places = [...monsters, ...arenas];
  if (places.length === 0) return null;
  const routines = Object.keys(ROUTINES) as RoutineId[];
  const won = await each(places, (place) =>
    each(routines, async (routine) => wins(await pool.series({ place, routine })).length),
  );
  const label = (place: string) => (monsters.includes(place) ? `${code(place)} on open ground` : code(place));
  const verdicts = routines.map((routine, column) => {
    const counts = won.map((row) => row[column]);
    const most = Math.max(...counts);
    return {
      target: `"${ROUTINES[routine].name}" wins at most 1 in 6`,
      measured: most === 0 ? 'No wins' : `At most ${most} of ${pool.seeds}: ${label(places[counts.indexOf(most)])}`,
      isMet: most <= pool.seeds * TARGETS.lazyWins,
    };
  });
  const heading = [`Lazy wins of ${pool.seeds}`, ...routines.map((routine) => ROUTINES[routine].name)];
  return { verdicts, table: [heading, ...places.map((place, row) => [label(place), ...won[row]])] };
};

const arenas: Part = async (pool, { arenas: places }) => {
  if (places.length === 0) return null;
  const series = await botRuns(pool, places);
  const all = series.flat();
  const [least, most] = TARGETS.seconds;
  const harms = ['maulings', 'pips', 'knockdowns', 'injuries'] as const;
  const [maulings, pips, knockdowns, injuries] = harms.map((harm) => mean(all, harm));
  return {
    verdicts: [
      {
        target: `Played well, an arena takes ${least}–${most} s`,
        measured: `The bot wins ${wins(all).length} of ${all.length}, in ${series.map(timeOf).join(', ')}`,
        isMet: series.every((runs) => medianWin(runs) >= least && medianWin(runs) <= most),
      },
      {
        target: 'Pips, knock-downs and severe injuries happen in an ordinary fight (one of each in two runs)',
        measured: `In a run: ${maulings} maulings, ${pips} pips, ${knockdowns} knock-downs, ${injuries} severe injuries`,
        isMet: harms.every((harm) => sum(all, harm) >= all.length / 2),
      },
    ],
    table: [
      ['The bot', `Wins of ${pool.seeds}`, 'Median win', 'Maulings', 'Pips', 'Knock-downs', 'Severe injuries'],
      ...series.map((runs, row) => [
        code(places[row]),
        wins(runs).length,
        timeOf(runs),
        ...harms.map((harm) => mean(runs, harm)),
      ]),
    ],
  };
};

const wounds: Part = async (pool, { missions }) => {
  if (missions.length === 0) return null;
  const series = await botRuns(pool, missions);
  const sharesOf = (runs: readonly Run[]) => [
    share(runs, 'seriousWounds', 'wounds'),
    share(runs, 'hpBled', 'hpLost'),
    share(runs, 'enemiesLasting', 'enemiesWounded'),
  ];
  const [serious, bled, lasting] = sharesOf(series.flat());
  return {
    verdicts: [
      {
        target: "A quarter or more of the squad's wounds are moderate or severe",
        measured: `${percent(serious)}, and bleeding is ${percent(bled)} of the damage`,
        isMet: serious >= TARGETS.serious,
      },
      {
        target: `${percent(TARGETS.lasting)} or more of wounded enemies last ${LASTING_SECONDS} s`,
        measured: `${percent(lasting)}, or ${percent(share(series.flat(), 'enemiesLasting', 'enemiesLeftStanding'))} of those whom that wound left standing`,
        isMet: lasting >= TARGETS.lasting,
      },
    ],
    table: [
      ['Wounds', 'HP lost', "The squad's wounds", 'Past minor', 'Damage that is bleeding', 'Wounded enemies who last'],
      ...series.map((runs, row) => [
        code(missions[row]),
        mean(runs, 'hpLost'),
        mean(runs, 'wounds'),
        ...sharesOf(runs).map(percent),
      ]),
    ],
  };
};

const removals: Part = async (pool, { missions }) => {
  if (missions.length === 0) return null;
  const rows = await each(RULES, async ({ id: without, name, taughtBy }) => {
    const teaching = MISSIONS.filter(({ teaches = '' }) => taughtBy.test(teaches)).map(({ id }) => id);
    // Asked for missions of which none teaches it, it tries those.
    const places = teaching.some((id) => missions.includes(id))
      ? teaching.filter((id) => missions.includes(id))
      : missions;
    const [before, after] = await Promise.all([
      botRuns(pool, places),
      each(places, (place) => pool.series({ place, without })),
    ]);
    return { name, places, ...compare(before.flat(), after.flat()) };
  });
  return {
    verdicts: rows.map(({ name, summary, size }) => ({
      target: `Removing ${name.toLowerCase()} moves wins or HP lost by a fifth`,
      measured: summary,
      isMet: size >= TARGETS.change,
    })),
    table: [
      ['Removed', 'Missions', 'Wins', 'HP lost'],
      ...rows.map(({ name, places, cells }) => [name, places.map(code).join(', '), ...cells]),
    ],
  };
};

const tools: Part = async (pool, { missions, arenas }) => {
  const places = [...missions, ...arenas];
  if (places.length === 0) return null;
  const series = await botRuns(pool, places);
  const all = series.flat();
  const rows = await each(TOOLS, async (tool) => {
    const users = places
      .map((place, index) => ({ place, runs: series[index], uses: usesOf(series[index], tool) }))
      .filter(({ uses }) => uses > 0)
      .sort((a, b) => b.uses - a.uses);
    const teachesIt = (place: string) => MISSIONS.some(({ id, teaches }) => id === place && teaches?.includes(tool));
    const tried = users.filter(({ place }, rank) => rank < PLACES_PER_TOOL || teachesIt(place));
    const trials = await each(tried, async ({ place, runs }) => {
      // A run that never used the tool stands for itself.
      const without = runs.map((run, index) =>
        run.uses[tool] ? pool.run({ place, without: tool, seed: index + 1 }) : run,
      );
      return { place, ...compare(runs, await Promise.all(without)) };
    });
    return { tool, uses: usesOf(all, tool), dearest: trials.sort((a, b) => b.cost - a.cost).at(0) };
  });
  return {
    verdicts: rows.map(({ tool, uses, dearest }) => ({
      target: `${code(tool)} is the best answer somewhere (doing without costs a fifth)`,
      measured: dearest ? `Used ${uses} times. Without it in ${code(dearest.place)}: ${dearest.summary}` : 'Never used',
      isMet: dearest !== undefined && dearest.cost >= TARGETS.change,
    })),
    table: [
      ['Tool', `Uses in ${all.length} runs`, 'Missed most in', 'Wins', 'HP lost'],
      ...rows.map(({ tool, uses, dearest }) => [
        code(tool),
        uses,
        ...(dearest ? [code(dearest.place), ...dearest.cells] : ['', '', '']),
      ]),
      ['Called shots', usesOf(all, 'calledShots'), '', '', ''],
      ['Switching survivors', usesOf(all, 'switches'), '', '', ''],
    ],
  };
};

const ranks: Part = async (pool, { missions }) => {
  if (missions.length === 0) return null;
  const won = (await botRuns(pool, missions)).map(wins);
  const ranked = won.map((runs) => runs.filter(({ isRankS }) => isRankS).length);
  const [total, ofS] = [won.flat().length, ranked.reduce((a, b) => a + b)];
  return {
    verdicts: [
      {
        target: "Rank S comes in at most a quarter of the bot's wins",
        measured: `${ofS} of ${total}`,
        isMet: ofS <= total * TARGETS.rankS,
      },
    ],
    table: [
      ['Ranks', `Wins of ${pool.seeds}`, 'Median win', 'Rank S'],
      ...missions.map((id, row) => [code(id), won[row].length, timeOf(won[row]), ranked[row]]),
    ],
  };
};

const campaign: Part = async (pool, { missions }) => {
  if (missions.length === 0) return null;
  const columns = [
    ...DIFFICULTIES.map(({ id, name }) => ({ name, setup: { difficulty: id } })),
    { name: 'Normal, no gas', setup: { without: 'gas' } },
  ];
  const rows = await each(missions, (place) => each(columns, ({ setup }) => pool.series({ place, ...setup })));
  const normal = await botRuns(pool, missions);
  const winRate = (runs: readonly Run[]) => percent(wins(runs).length / runs.length);
  return {
    verdicts: [],
    table: [
      [`Wins of ${pool.seeds}`, ...columns.map(({ name }) => name), 'Median win on normal'],
      ...rows.map((row, index) => [
        code(missions[index]),
        ...row.map((runs) => wins(runs).length),
        timeOf(normal[index]),
      ]),
      ['All', ...columns.map((_, column) => winRate(rows.flatMap((row) => row[column]))), ''],
    ],
  };
};

const expeditions: Part = async (pool, { hasExpeditions }) => {
  if (!hasExpeditions) return null;
  const setups = [
    { name: 'Tier 1', tier: 1, campsAtRandom: false },
    { name: 'Tier 2', tier: 2, campsAtRandom: false },
    { name: 'Tier 1, at random in camp', tier: 1, campsAtRandom: true },
  ];
  const series = await each(setups, (setup) => pool.expeditions(setup));
  const all = series.flat();
  const average = (runs: readonly ExpeditionRun[], of: (run: ExpeditionRun) => number | boolean) =>
    sumOf(runs, (run) => Number(of(run))) / runs.length;
  const [first, second, random] = series.map((runs) => average(runs, ({ won }) => won));
  const scarred = average(series[0], ({ lastingInjury, deaths }) => lastingInjury && deaths > 0);
  const impossible = all.flatMap((run) => run.impossible);
  const slowest = Math.max(...all.map(({ seconds }) => seconds));
  const [least, most] = TARGETS.expeditionWins;
  const count = series[0].length;
  return {
    verdicts: [
      {
        target: 'The bot wins 20–50% of expeditions on tier 1',
        measured: `${percent(first)} of ${count}`,
        isMet: first >= least && first <= most,
      },
      { target: 'It wins fewer on tier 2', measured: percent(second), isMet: second < first },
      {
        target: 'Choosing at random in camp wins at most two thirds as often',
        measured: percent(random),
        isMet: random <= (first * 2) / 3,
      },
      { target: 'Most expeditions see a lasting injury and a death', measured: percent(scarred), isMet: scarred > 0.5 },
      {
        target: 'No mission of an expedition is impossible',
        measured: `${impossible.length} of ${sumOf(all, ({ missions }) => missions)}${impossible.length > 0 ? `: ${impossible.join('; ')}` : ''}`,
        isMet: impossible.length === 0,
      },
      {
        target: 'The bot plays an expedition in under a minute',
        measured: `${Math.ceil(slowest)} s at most`,
        isMet: slowest < TARGETS.expeditionSeconds,
      },
    ],
    table: [
      [
        `${count} expeditions`,
        'Won',
        'Missions',
        'Minutes fought',
        'A lasting injury',
        'A death',
        'A monster got away',
        'Camps short of supplies',
        'Mean score',
      ],
      ...series.map((runs, index) => [
        setups[index].name,
        runs.filter(({ won }) => won).length,
        average(runs, ({ missions }) => missions).toFixed(1),
        average(runs, ({ minutesFought }) => minutesFought).toFixed(1),
        percent(average(runs, ({ lastingInjury }) => lastingInjury)),
        percent(average(runs, ({ deaths }) => deaths > 0)),
        percent(average(runs, ({ getaways }) => getaways > 0)),
        percent(average(runs, ({ shortCamps }) => shortCamps) / average(runs, ({ missions }) => missions - 1)),
        Math.round(average(runs, ({ score }) => score)),
      ]),
    ],
  };
};

export const PARTS: Readonly<Record<string, Part>> = {
  lazy,
  arenas,
  wounds,
  removals,
  tools,
  ranks,
  campaign,
  expeditions,
};
