import { expect, test } from 'vitest';
import { Bot } from '../../src/bot/bot.ts';
import { Game } from '../../src/sim/game.ts';
import { read } from '../formats/support.ts';
import { randomMission } from './randomMission.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 50);
const TICKS = 600;

function played(level, seed) {
  const [game, bot] = [new Game(level, seed), new Bot(seed, { gas: true })];
  while (game.frame.outcome === 'running' && game.frame.tick < TICKS) {
    const change = bot.decide(game.frame);
    if (change) game.control(change);
    game.step();
  }
  return game;
}

test('nothing that the bot brings about in a random level was said to be impossible', { timeout: RUNS * 1000 }, () => {
  const counts = { won: 0, warned: 0 };
  for (let seed = 0; seed < RUNS; seed++) {
    const { level, said } = read(randomMission(seed));
    if (!level) continue;
    const { frame, world } = played(level, seed);
    const [isWon, isWarned] = [frame.outcome === 'won', said.includes('cannot be won')];
    expect(isWon && isWarned, `seed ${seed}: ${said}`).toBe(false);
    for (const [, number] of said.matchAll(/trigger (\d+)/g))
      expect(world.progress.triggersFiredAt[number - 1], `seed ${seed}: ${said}`).toBe(0);
    counts.won += Number(isWon);
    counts.warned += Number(isWarned);
  }
  expect(Math.min(counts.won, counts.warned)).toBeGreaterThan(RUNS / 10);
});
