// The levels that the balance benchmark plays, and one game played to its end.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Bot } from '../src/bot/bot.ts';
import { MONSTERS } from '../src/content/monsters.ts';
import { toTicks } from '../src/content/vocabulary.ts';
import { readLevel } from '../src/level/readLevel.ts';
import type { Level } from '../src/level/schema.ts';
import { missionOf } from '../src/pack/manifest.ts';
import type { PackDocument } from '../src/pack/schema.ts';
import type { GameEvent } from '../src/sim/events.ts';
import type { Frame } from '../src/sim/frame/frame.ts';
import { Game } from '../src/sim/game.ts';

export type Driver = Pick<Bot, 'decide'>;

/** A run that is still going after this long counts as a loss. */
const TIME_LIMIT = toTicks(10 * 60);
const OPEN_GROUND = Array<string>(30).fill('.'.repeat(30));

export const MISSIONS = (JSON.parse(readFileSync('levels/campaign/pack.json', 'utf8')) as PackDocument).missions.map(
  missionOf,
);
export const ARENAS = readdirSync('levels/arenas').map((file) => basename(file, '.json'));
export const MONSTER_KINDS = Object.keys(MONSTERS);

function load(name: string, source: Uint8Array | string = readFileSync(name)): Level {
  const { level, problems } = readLevel(source, { name });
  if (!level) throw new Error(`${name} does not load: ${problems[0].message}`);
  return level;
}

export const loadMission = (id: string): Level => load(`levels/campaign/${id}.json`);
export const loadArena = (id: string): Level => load(`levels/arenas/${id}.json`);

/** A stock monster against stock survivors, with nothing to hide behind. */
export function openGround(monster: string, squad: readonly string[]): Level {
  const survivors = squad.map((kind, index) => ({ kind, at: [8, 14 + index] }));
  const entities = [...survivors, { kind: monster, id: 'monster', at: [17, 15], facing: 180 }];
  const objectives = [{ type: 'eliminate', ids: ['monster'] }];
  return load(monster, JSON.stringify({ version: 1, grid: OPEN_GROUND, entities, objectives }));
}

export function playOut(
  game: Game,
  driver: Driver,
  { ticks = TIME_LIMIT, afterTick = (_: readonly GameEvent[]) => {} } = {},
): Frame {
  while (game.frame.outcome === 'running' && game.frame.tick < ticks) {
    const change = driver.decide(game.frame);
    if (change) game.control(change);
    afterTick(game.step());
  }
  return game.frame;
}

/** Has the bot play a level out, and returns the last frame. */
export const playWithBot = (level: Level, seed: number, gas = true): Frame =>
  playOut(new Game(level, seed), new Bot(seed, { gas }));
