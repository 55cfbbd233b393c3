import { expect, test } from 'vitest';
import { Game } from '../../src/sim/game.ts';
import { dummy, room } from '../systems/scene.ts';
import { play } from './play.ts';

const FIELD = room(24, 12, { '@': [2, 6], r: [18, 3, 1, 2], k: [20, 9], '=': [10, 4, 1, 4] });
const FOES = { r: { kind: 'rifleman', facing: 180 }, k: 'raider' };

test('a seed decides the whole run, and another seed plays differently', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => play(FIELD, FOES, { seed }).changes);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('its changes, through JSON, replay to the same state without it', () => {
  const { game, frame, changes } = play(FIELD, FOES);
  const copy = new Game(frame.level, 1);
  for (const { tick, ...change } of JSON.parse(JSON.stringify(changes))) {
    while (copy.frame.tick < tick) copy.step();
    copy.control(change);
  }
  while (copy.frame.tick < frame.tick) copy.step();
  expect(copy.hash()).toBe(game.hash());
});

test('it sends only what changed, and aims to a hundredth of a tile', () => {
  const held = {};
  for (const { tick, ...change } of play(FIELD, FOES).changes) {
    expect(change).not.toEqual({});
    for (const control of ['move', 'aim', 'fire', 'reload', 'sprint'])
      if (control in change) expect(change[control]).not.toEqual(held[control]);
    for (const value of change.aim ?? []) expect(value).toBe(Number(value.toFixed(2)));
    Object.assign(held, change);
  }
  expect(held).toHaveProperty('aim');
});

test('what the squad has not seen changes nothing', () => {
  const behindTheWall = (hidden) => `
    ####################
    #...........#......#
    #.@.....d...#${hidden}#
    #...........#......#
    ####################`;
  const legend = { d: dummy({ hp: 100 }), m: 'medkit', b: 'barrel' };
  const [empty, full] = ['......', 'dmb#~d'].map((hidden) =>
    play(behindTheWall(hidden), legend, { seconds: 15, objectives: [] }),
  );
  expect(empty.all('down')).toHaveLength(1);
  expect(full.changes).toEqual(empty.changes);
});

test('it takes a human moment to react, and misses now and then', () => {
  const { all } = play(room(30, 9, { '@': [2, 4], d: [13, 4] }), { d: dummy() }, { seconds: 10 });
  const [first] = all('shot');
  expect(first.tick).toBeGreaterThanOrEqual(12);
  expect(first.tick).toBeLessThan(60);
  const accuracy = all('hit').length / all('shot').length;
  expect(accuracy).toBeGreaterThan(0.3);
  expect(accuracy).toBeLessThan(0.95);
});
