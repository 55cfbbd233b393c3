import { expect, test } from 'vitest';
import { TILE } from '../../src/content/tiles.ts';
import { atOnce, distance, dummy, room, scene } from './scene.ts';

const walker = (stats = {}) => scene(room(40, 40, { '@': [2, 2] }), { '@': { move: 4, ...stats } });
const walked = (game, change, seconds) => distance(game.control(change).seconds(seconds).at('@'), [2, 2]);

test('a survivor walks `move` tiles a second, in any direction', () => {
  expect(walked(walker(), { move: [1, 0] }, 2)).toBeCloseTo(8);
  expect(walked(walker(), { move: [5, 5] }, 2)).toBeCloseTo(8);
  expect(walked(walker(), { move: [0.5, 0] }, 2)).toBeCloseTo(4);
});

test('sprinting is faster, and heard', () => {
  const game = scene(room(30, 9, { '@': [2, 2], a: [10, 5] }), { a: { kind: 'rifleman', facing: 90 } });
  game.control({ move: [1, 0], sprint: true }).seconds(1.2);
  expect(game.at('@')[0]).toBeCloseTo(2 + 5 * 1.45 * 1.2);
  expect(game.unit('a').mood).not.toBe('calm');
});

test('walking past a guard’s back is not', () => {
  const game = scene(room(30, 9, { '@': [2, 2], a: [10, 5] }), { a: { kind: 'rifleman', facing: 90 } });
  expect(
    game
      .control({ move: [1, 0] })
      .seconds(4)
      .unit('a').mood,
  ).toBe('calm');
});

test('a dodge is a quick burst that takes a second to recharge', () => {
  const game = walker()
    .control({ move: [1, 0], dodge: true })
    .seconds(2.5);
  expect(game.all('act', { act: 'dodge' }).map(({ tick }) => tick)).toEqual([0, 60, 120]);
  expect(game.at('@')[0]).toBeGreaterThan(2 + 4 * 2.5 + 4);
});

test('water halves speed', () => {
  const game = scene('@~~~~~~~~~~~~')
    .control({ move: [1, 0] })
    .seconds(0.5);
  const [before] = game.at('@');
  expect(game.seconds(2).at('@')[0] - before).toBeCloseTo(5);
});

test.each(['#', 'x', '%', '='])('%s stops a walker, however fast', (tile) => {
  const game = scene(`@..${tile}..`, { '@': { move: 100 } }).control({ move: [1, 0], sprint: true, dodge: true });
  expect(game.seconds(1).at('@')[0]).toBeCloseTo(2.15);
});

test('a walker slides along a wall without catching on its seams', () => {
  const game = scene(room(30, 4, { '@': [1, 1] }), { '@': { move: 4 } }).control({ move: [1, -1] });
  expect(game.seconds(5).at('@')[0]).toBeCloseTo(1 + 20 * Math.SQRT1_2);
});

test('a door opens for whoever walks into it, and not for one who passes by', () => {
  const drawing = `
    @.+..
    ###.#`;
  expect(
    scene(drawing)
      .control({ move: [1, 0] })
      .seconds(1)
      .frame.tiles.at(2, 0),
  ).toBe(TILE.openDoor);
  expect(
    scene('#+##\n@...')
      .control({ move: [1, 0] })
      .seconds(1)
      .frame.tiles.at(1, 0),
  ).toBe(TILE.door);
});

test('nobody passes between two walls that touch at a corner', () => {
  const game = scene(
    `
    @.#.
    ..#.
    ##..
    ....`,
    { '@': { move: 100 } },
  );
  expect(
    game
      .control({ move: [1, 1] })
      .seconds(1)
      .at('@'),
  ).toEqual([expect.closeTo(1.15), expect.closeTo(1.15)]);
});

test('units that overlap are pushed apart, but a dummy never moves', () => {
  const game = scene(
    room(9, 9, { a: [4, 4] }),
    { a: dummy() },
    atOnce(...['b', 'c'].map((id) => ({ kind: 'rifleman', id, at: [4, 4] }))),
  );
  game.seconds(1);
  expect(game.at('a')).toEqual([4, 4]);
  for (const [one, other] of ['ab', 'ac', 'bc']) expect(distance(game.at(one), game.at(other))).toBeGreaterThan(0.69);
});

test('a body blocks nobody', () => {
  const game = scene('@.a....', { a: dummy({ hp: 1, wounds: [{ zone: 'torso', severity: 'minor' }] }) }).seconds(2.1);
  expect(
    game
      .control({ move: [1, 0] })
      .seconds(1)
      .at('@')[0],
  ).toBeCloseTo(5);
});
