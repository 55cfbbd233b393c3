// Legal levels that ask for more than one tick can do.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WORK } from '../../src/content/rules.ts';
import { Game } from '../../src/sim/game.ts';
import { room, Scene, scene, TOUGH } from './scene.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const atStart = (actions) => [{ when: { seconds: 0 }, do: actions }];
const CELL = ['#', '@'];

function tankFarm() {
  return new Scene({
    grid: [...times(20, (row) => (row % 2 ? 'tr' : 'rt').repeat(10)), ...CELL],
    legend: { r: { kind: 'rifleman', ai: 'off', ...TOUGH }, t: 'gas-tank', '@': 'player' },
    content: { grenades: { gas: { radius: 40, damage: 30, cloudSeconds: 0 } } },
    triggers: atStart([{ explode: 'gas', at: [10, 10] }]),
    objectives: [],
  }).game;
}

test('200 tanks among 200 soldiers all go off, a bounded share in each tick', () => {
  const game = tankFarm();
  const count = (events, wanted) => events.filter(({ type }) => type === wanted).length;
  const ticks = times(120, () => game.step()).map((events) => [count(events, 'explosion'), count(events, 'hit')]);
  const mostHits = (WORK.perSystem + WORK.perBody * 401) / WORK.hit + 200;
  expect(Math.max(...ticks.map(([, hits]) => hits))).toBeLessThanOrEqual(mostHits);
  expect(ticks.reduce((sum, [blasts]) => sum + blasts, 0)).toBe(201);
});

test('work that is carried over is part of the state', () => {
  const game = tankFarm();
  while (Object.keys(game.world.backlog).length === 0 && game.frame.tick < 60) game.step();
  expect(game.world.backlog).toHaveProperty('fuseSystem');
  const restored = Game.fromBytes(game.world.level, game.toBytes());
  for (let tick = 0; tick < 3; tick++) expect(restored.step()).toEqual(game.step());
  expect(restored.hash()).toBe(game.hash());
});

test('a trigger with thousands of actions runs them in order over several ticks, and the mission waits for it', () => {
  const messages = times(5000, (index) => ({ message: `${index}` }));
  const triggers = atStart([...messages, { spawn: { kind: 'rifleman', at: [3, 0], ai: 'off' } }]);
  const game = scene('@...', {}, { triggers, objectives: [{ type: 'eliminate' }] }).ticks(10);
  const shown = game.all('message');
  expect(shown.map(({ text }) => text)).toEqual(messages.map(({ message }) => message));
  expect(shown.at(-1).tick).toBeGreaterThan(0);
  expect(game.state().outcome).toBe('running');
});

test('a chain of triggers that is listed backwards still runs to its end', () => {
  const LINKS = 300;
  const place = (index) => [3 * (index % 30), 3 * Math.floor(index / 30) + 3];
  const blow = (index) => [{ explode: 'pop', at: place(index) }];
  const game = new Scene({
    grid: times(34, () => '.'.repeat(90)),
    entities: [
      { kind: 'player', at: [0, 0] },
      ...times(LINKS, (index) => ({ kind: 'raider', id: `u${index}`, at: place(index), hp: 1, ai: 'off' })),
    ],
    content: { grenades: { pop: { radius: 1, damage: 500, noise: 0 } } },
    triggers: [
      ...times(LINKS - 1, (index) => ({ when: { down: `u${index}` }, do: blow(index + 1) })),
      ...atStart(blow(0)),
    ].reverse(),
    objectives: [],
  });
  expect(game.ticks(5).all('down')).toHaveLength(LINKS);
});

test('a wave never comes in inside a wall, however near its gate is to one', () => {
  const waves = { from: [[8.45, 3]], kinds: [{ kind: 'reaper' }], everySeconds: 3600, size: 1, maxAlive: 1 };
  for (let seed = 1; seed <= 8; seed++) {
    const game = scene(room(10, 7, { '@': [1, 1] }), {}, { seed, waves }).untilEvent('spawn');
    expect(game.unit(game.first('spawn').unit).at[0], `seed ${seed}`).toBeLessThan(8.5);
  }
});

test('a shipped level’s fight never meets the bound', () => {
  const game = new Scene(readFileSync('levels/campaign/02-bad-air.json'))
    .bot()
    .seconds(12, ({ world }) =>
      expect([world.backlog, world.effectQueue, world.progress.triggerRuns]).toEqual([{}, [], []]),
    );
  expect(game.all('hit')).not.toEqual([]);
});
