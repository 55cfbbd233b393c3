import { expect, test } from 'vitest';
import { dummy, room, wounds } from '../systems/scene.ts';
import { me, play } from './play.ts';

const MAZE = `
  #####################
  #@..#.......#...#...#
  #...#.#####.#.#.#.a.#
  #...+.#...#...#.#...#
  #####.#.b.#####.##+##
  #c....#...+.........#
  #####################`;
const NOTHING = { a: 'barrel', b: 'ammo', c: 'ammo' };

test.each([
  ['exit', { a: 'exit' }, [{ type: 'exit' }]],
  ['eliminate', { a: 'raider', b: 'rifleman', c: 'crawler' }, [{ type: 'eliminate' }]],
  ['eliminate by id', { a: { kind: 'rifleman', id: 'boss' } }, [{ type: 'eliminate', ids: ['boss'] }]],
  ['collect', { a: { kind: 'knife', id: 'key' } }, [{ type: 'collect', ids: ['key'] }]],
  ['survive, then exit', { a: 'exit' }, [{ type: 'survive', seconds: 40 }, { type: 'exit' }]],
  [
    'collect, then exit',
    { c: 'exit', a: { kind: 'armor', id: 'key' } },
    [{ type: 'exit' }, { type: 'collect', ids: ['key'] }],
  ],
])('it finds its way through a maze to meet: %s', (_, legend, objectives) => {
  expect(play(MAZE, { ...NOTHING, ...legend }, { objectives }).outcome).toBe('won');
});

test.each(['x', '%', '+', '~', 'b', 'xx%+'])('it gets through a passage that holds %s', (bar) => {
  const { outcome, frame } = play(`@......${bar}...>`, { '>': 'exit', b: 'barrel' });
  expect(outcome).toBe('won');
  expect(frame.detail('me').hp).toBeGreaterThan(60);
});

test('it walks around crates rather than shoot them', () => {
  const { outcome, all } = play(room(14, 7, { '@': [1, 2], x: [6, 1, 1, 4], '>': [12, 2] }), { '>': 'exit' });
  expect([outcome, all('shot')]).toEqual(['won', []]);
});

test('it searches until it steps on what opens the way', () => {
  const grid = room(20, 9, { '@': [1, 1], '#': [15, 1, 1, 7], '>': [17, 4] });
  const triggers = [{ when: { enter: [9, 6, 2, 2] }, do: [{ open: [15, 4] }] }];
  expect(play(grid, { '>': 'exit' }, { triggers, seconds: 120 }).outcome).toBe('won');
});

test('it gives up on an enemy that it cannot hurt, and leaves', () => {
  const grid = room(20, 7, { '@': [1, 3], d: [9, 1], '>': [18, 5] });
  expect(play(grid, { d: dummy(), '>': 'exit' }).outcome).toBe('won');
});

test('it shoots an enemy that it cannot walk to', () => {
  const grid = room(30, 7, { '@': [1, 3], '=': [20, 1, 1, 5], d: [28, 3] });
  expect(play(grid, { d: dummy({ hp: 60 }) }).outcome).toBe('won');
});

test('with no gun at all, it closes in and strikes', () => {
  const grid = room(16, 7, { '@': [1, 3], d: [12, 3] });
  expect(play(grid, { '@': me({ weapon: 'sword' }), d: dummy({ hp: 60 }) }).outcome).toBe('won');
});

test('it keeps wandering in a sandbox', () => {
  const lateTiles = new Set();
  const afterEach = (frame) =>
    frame.tick > 50 * 60 && lateTiles.add(`${Math.round(frame.unit('me').x)} ${Math.round(frame.unit('me').y)}`);
  play(MAZE, NOTHING, { objectives: [], afterEach });
  expect(lateTiles.size).toBeGreaterThan(20);
});

test('it picks up supplies and a better gun, and leaves a worse one', () => {
  const legend = { '@': me({ weapon: 'pistol' }), m: 'medkit', g: 'machine-gun', k: 'knife' };
  const { all } = play(room(12, 8, { '@': [1, 1], m: [9, 2], g: [5, 6], k: [3, 3] }), legend, { seconds: 15 });
  expect(
    all('pickup')
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['machine-gun', 'medkit']);
});

test('it does not swap two empty guns for ever', () => {
  const oneShot = { extends: 'pistol', magazine: 1, spareMagazines: 0 };
  const content = { weapons: { first: oneShot, second: { ...oneShot, damage: 14 }, third: oneShot } };
  const legend = { '@': me({ weapon: 'first', sidearm: 'second' }), t: 'third', d: dummy() };
  const { all } = play(room(12, 5, { '@': [1, 2], t: [3, 2], d: [9, 2] }), legend, { content, seconds: 90 });
  expect(all('pickup').length).toBeGreaterThan(0);
  expect(all('pickup').length).toBeLessThan(8);
});

test.each([
  [1, 'medkit'],
  [0, 'binding'],
])('with %i medkits it stops its bleeding by %s', (medkits, means) => {
  const { all, frame } = play(
    room(8, 5, { '@': [2, 2] }),
    { '@': me({ medkits, wounds: wounds('torso', 'moderate') }) },
    { seconds: 10 },
  );
  expect(all('heal')[0].with).toBe(means);
  expect(frame.unit('me').bleeding).toBe(false);
});

test('it revives a mate', () => {
  const grid = room(20, 6, { '@': [1, 2], m: [16, 2] });
  const triggers = [{ when: { seconds: 0 }, do: [{ explode: 'frag', at: [16, 2] }] }];
  const { all } = play(grid, { m: { kind: 'scout', id: 'mate' } }, { triggers, seconds: 15 });
  expect(all('revive')).toMatchObject([{ unit: 'mate', by: 'me' }]);
});
