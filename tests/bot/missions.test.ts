// The bot and what a level can add: locks, switches, escorts, and objectives that are timed, hidden or optional.
import { expect, test } from 'vitest';
import { distance, dummy, room } from '../systems/scene.ts';
import { play } from './play.ts';

const EXIT = { '>': 'exit' };
const HOSTAGE = { kind: 'civilian', id: 'hostage', follows: true };
const ESCORT = [{ type: 'escort', ids: ['hostage'] }];
// What opens the door lies far from it, and out of its sight.
const VAULT = `
  ############################
  #>.+.@.....#...............#
  ####.......#..#########....#
  ####..........#########..k.#
  ############################`;

test('it fetches a key, and comes straight back to the door', () => {
  const locks = [{ at: [3, 1], key: 'brass' }];
  expect(play(VAULT, { ...EXIT, k: { kind: 'key', id: 'brass' } }, { locks, seconds: 15 }).outcome).toBe('won');
});

test('it uses a switch on a wall, once, and comes back to the door', () => {
  const triggers = [{ when: { use: [27, 3] }, repeat: true, do: [{ open: [3, 1] }] }];
  const level = { locks: [{ at: [3, 1] }], triggers, seconds: 15 };
  const { outcome, all } = play(VAULT, { ...EXIT, k: 'ammo' }, level);
  expect([outcome, all('use').length]).toEqual(['won', 1]);
});

test('it comes back to a door that opens late', () => {
  const triggers = [{ when: { seconds: 20 }, do: [{ open: [3, 1] }] }];
  expect(play(VAULT, { ...EXIT, k: 'ammo' }, { locks: [{ at: [3, 1] }], triggers, seconds: 45 }).outcome).toBe('won');
});

test('it goes around a way that shuts in its face', () => {
  const grid = room(20, 9, { '@': [1, 1], '#': [10, 1, 1, 6], '.': [10, 1], '>': [18, 1] });
  const triggers = [{ when: { enter: [7, 1, 1, 7] }, do: [{ close: [10, 1] }] }];
  const { outcome, all } = play(grid, EXIT, { triggers, seconds: 12 });
  expect([outcome, all('tile').length]).toEqual(['won', 1]);
});

test('it fetches a slow hostage, and never leaves him far behind', () => {
  let farthest = 0;
  const afterEach = (frame) => {
    const [leader, hostage] = [frame.unit('me'), frame.unit('hostage')];
    if (hostage.follower === 'following')
      farthest = Math.max(farthest, distance([leader.x, leader.y], [hostage.x, hostage.y]));
  };
  const grid = room(40, 6, { '>': [1, 2], '@': [4, 2], h: [38, 3] });
  const { outcome } = play(grid, { ...EXIT, h: { ...HOSTAGE, move: 1.5 } }, { objectives: ESCORT, afterEach });
  expect(outcome).toBe('won');
  expect(farthest).toBeLessThan(7);
});

test('it stays by someone that it must protect', () => {
  const objectives = [
    { type: 'protect', ids: ['hostage'] },
    { type: 'survive', seconds: 20 },
  ];
  const triggers = [{ when: { seconds: 8 }, do: [{ spawn: { kind: 'raider', at: [1, 1], patrol: [[12, 4]] } }] }];
  const factions = { neutral: { hostile: ['enemy'] } };
  const grid = room(70, 8, { '@': [16, 4], h: [12, 4] });
  const { outcome, frame } = play(
    grid,
    { h: { ...HOSTAGE, follows: false, ai: 'hold' } },
    { objectives, triggers, factions },
  );
  expect(outcome).toBe('won');
  expect(frame.unit('me').x).toBeLessThan(20);
});

test('short of time, it sprints past loot and idle enemies', () => {
  const grid = room(22, 12, { '@': [1, 1], m: [3, 10], d: [10, 10], '>': [20, 1] });
  const run = (within) =>
    play(grid, { ...EXIT, m: 'medkit', d: dummy({ hp: 20 }) }, { objectives: [{ type: 'exit', within }] });
  const [hurried, idle] = [run(3.3), run(1000)];
  expect([hurried.outcome, hurried.all('pickup'), hurried.all('shot')]).toEqual(['won', [], []]);
  expect(idle.all('pickup', { kind: 'medkit' })).toHaveLength(1);
});

test('an exit that ends nothing sends it looking, and it takes up the objective that appears', () => {
  const objectives = [{ type: 'exit' }, { type: 'collect', ids: ['gem'], id: 'gem', hidden: true }];
  const appear = [{ reveal: 'gem' }, { spawn: { kind: 'loot', id: 'gem', at: [48, 1] } }];
  const triggers = [{ when: { enter: [25, 1, 2, 4] }, do: appear }];
  expect(play(room(50, 6, { '@': [4, 2], '>': [1, 2] }), EXIT, { objectives, triggers }).outcome).toBe('won');
});

test.each([
  ['takes an optional prize that is near', 1, 0],
  ['leaves one that is a long way round', 0, 27],
])('it %s', (_, taken, wall) => {
  const grid = room(30, 7, { '@': [4, 1], '=': [1, 3, wall, 1], g: [18, 5], '>': [1, 1] });
  const objectives = [{ type: 'exit' }, { type: 'collect', ids: ['gem'], optional: true }];
  const { outcome, all } = play(grid, { ...EXIT, g: { kind: 'loot', id: 'gem' } }, { objectives });
  expect([outcome, all('pickup').length]).toEqual(['won', taken]);
});
