import { readFileSync } from 'node:fs';
import { Bot } from '../src/bot/bot.ts';
import { toTicks } from '../src/content/vocabulary.ts';
import { readLevel } from '../src/level/readLevel.ts';
import type { Level } from '../src/level/schema.ts';
import { missionOf } from '../src/pack/manifest.ts';
import type { PackDocument } from '../src/pack/schema.ts';
import type { Frame } from '../src/sim/frame/frame.ts';
import { Game } from '../src/sim/game.ts';

/** A run that is still going after this long counts as a loss. */
const TIME_LIMIT = toTicks(10 * 60);

export const MISSIONS = (JSON.parse(readFileSync('levels/campaign/pack.json', 'utf8')) as PackDocument).missions.map(
  missionOf,
);

export function loadMission(id: string): Level {
  const name = `levels/campaign/${id}.json`;
  const { level, problems } = readLevel(readFileSync(name), { name });
  if (!level) throw new Error(`${name} does not load: ${problems[0].message}`);
  return level;
}

/** Has the bot play a level out, and returns the last frame. */
export function playWithBot(level: Level, seed: number, gas = true): Frame {
  const game = new Game(level, seed);
  const bot = new Bot(seed, { gas });
  while (game.frame.outcome === 'running' && game.frame.tick < TIME_LIMIT) {
    const change = bot.decide(game.frame);
    if (change) game.control(change);
    game.step();
  }
  return game.frame;
}
