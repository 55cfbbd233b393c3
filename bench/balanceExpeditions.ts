// The expedition's part of the balance benchmark.
import { playExpedition, playMission } from '../src/bot/expedition/playExpedition.ts';
import { restatUnits } from '../src/campaign/variant.ts';
import { injuryNamed } from '../src/content/expedition/injuries.ts';
import { purchasesFor } from '../src/expedition/camp.ts';
import { levelFor } from '../src/expedition/deploy.ts';
import { beginExpedition } from '../src/expedition/route.ts';
import { scoreOf } from '../src/expedition/score.ts';
import { type Expedition, living } from '../src/expedition/state.ts';
import { sumOf } from '../src/expedition/survivors.ts';
import { readLevel } from '../src/level/readLevel.ts';
import type { Level } from '../src/level/schema.ts';
import { Dice } from '../src/sim/core/dice.ts';

export interface ExpeditionJob {
  readonly seed: number;
  readonly tier: number;
  readonly campsAtRandom: boolean;
}

/** With these, only a fault in the level keeps the bot from winning. */
const OVERWHELMING = {
  hp: 3000,
  medkits: 20,
  skill: 100,
  move: 5.5,
  evasion: 9,
  grenades: { gas: 6 },
  weapon: 'sniper-rifle',
};
const TRIES = 3;

function canBeWon(level: Level, seed: number): boolean {
  const easy = restatUnits(level, ({ faction }) =>
    faction === 'squad' ? OVERWHELMING : faction === 'neutral' ? { hp: 3000 } : {},
  );
  return [...Array(TRIES).keys()].some((attempt) => playMission(easy, seed + attempt, false).frame.outcome === 'won');
}

const hasLastingInjury = ({ roster }: Expedition) =>
  roster.some(({ marks, injuries }) => marks.length > 0 || injuries.some((id) => injuryNamed(id).leaves));

export function playOneExpedition({ seed, tier, campsAtRandom }: ExpeditionJob) {
  const startedAt = performance.now();
  const missions = [...playExpedition(beginExpedition(seed, tier), campsAtRandom ? new Dice(seed) : undefined)];
  const seconds = (performance.now() - startedAt) / 1000;
  const end = missions[missions.length - 1].after;
  const impossible = missions.filter(({ before, after }) => {
    const stop = before.route[before.underWay as number];
    const level = levelFor(before, stop);
    const isWon = ['won', 'got away'].includes(after.visits[after.visits.length - 1].result);
    // A last survivor has nobody to revive them, which is no fault of the level.
    const withFour = () => levelFor({ ...before, roster: missions[0].before.roster }, stop);
    const isWinnable = isWon || canBeWon(level, stop.seed) || canBeWon(withFour(), stop.seed);
    return readLevel(JSON.stringify(level)).problems.length > 0 || !isWinnable;
  });
  const isShort = ({ after }: (typeof missions)[number]) =>
    sumOf(living(after).flatMap(purchasesFor), ({ cost }) => cost) > after.supplies;
  return {
    won: end.outcome === 'won',
    seconds,
    minutesFought: sumOf(end.visits, (visit) => visit.seconds) / 60,
    missions: missions.length,
    impossible: impossible.map(({ before }) => `seed ${seed}, stop ${before.visits.length + 1}`),
    lastingInjury: hasLastingInjury(end),
    deaths: end.roster.length - living(end).length,
    getaways: end.visits.filter(({ news }) => news.some(({ text }) => text.includes('will be back'))).length,
    shortCamps: missions.slice(0, -1).filter(isShort).length,
    score: scoreOf(end).total,
  };
}

export type ExpeditionRun = ReturnType<typeof playOneExpedition>;
