import { Bot } from '../../src/bot/bot.ts';
import { Scene } from '../systems/scene.ts';

const NO_GRENADES = { gas: 0, flashbang: 0, frag: 0, f1: 0 };

/** A survivor with the id `me`, and only the grenades that are asked for. */
export const me = (stats = {}) => ({
  kind: 'player',
  id: 'me',
  ...stats,
  grenades: { ...NO_GRENADES, ...stats.grenades },
});

/** Lets the bot play a drawn level until it is over or the time is up. */
export function play(grid, legend, { seconds = 60, seed = 1, tools = {}, afterEach = (_) => {}, ...level } = {}) {
  const rows = grid.trim().split(/\s*\n\s*/);
  const scene = new Scene({ grid: rows, legend: { '@': me(), ...legend }, ...level }, seed);
  const bot = new Bot(seed, tools);
  const changes = [];
  const events = [];
  const { game, frame } = scene;
  while (frame.outcome === 'running' && frame.tick < seconds * 60) {
    const { tick } = frame;
    const change = bot.decide(frame);
    if (change) {
      changes.push({ tick, ...change });
      game.control(change);
    }
    events.push(...game.step().map((event) => ({ tick, ...event })));
    afterEach(frame);
  }
  const all = (type, fields = {}) =>
    events.filter(
      (event) => event.type === type && Object.entries(fields).every(([key, value]) => event[key] === value),
    );
  return { game, frame, changes, all, outcome: frame.outcome };
}
