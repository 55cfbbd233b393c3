import { expect, test } from 'vitest';
import { distance, dummy, room, scene } from './scene.ts';

const JOIN = { join: { wish: '', mayBring: false } };
const WITH_GUEST = { join: { wish: '', mayBring: true } };
const steered = ({ game }, player) => game.frameFor(player).steered;

function twoPlayers(cast = {}) {
  const marks = { '@': [5, 5], b: [5, 12], c: [8, 15], d: [20, 12] };
  const story = scene(room(24, 18, marks), { b: 'player', c: 'player', d: dummy(), ...cast });
  story.game.control(JOIN, 1);
  return story;
}

test('each player moves and fires their own survivor', () => {
  const story = twoPlayers();
  story.game.control({ freeFire: false, move: [0, -1] }, 0);
  story.game.control({ aim: [20, 12], fire: true }, 1);
  story.seconds(0.5);
  expect(story.at('@')[1]).toBeCloseTo(2.5, 0);
  expect(story.at('b')).toEqual([5, 12]);
  expect(story.all('shot', { unit: 'b' })).not.toEqual([]);
  expect(story.all('shot', { unit: '@' })).toEqual([]);
});

test('a player can switch to a free survivor, but not to another player’s', () => {
  const story = twoPlayers();
  story.game.control({ select: '@' }, 1);
  expect([steered(story, 0), steered(story, 1)]).toEqual(['@', 'b']);
  story.game.control({ select: 'c' }, 1);
  story.game.control({ select: 'b' }, 0);
  expect([steered(story, 0), steered(story, 1)]).toEqual(['b', 'c']);
});

test('a player whose survivor falls passes to a free one', () => {
  const story = twoPlayers({ b: { kind: 'player', hp: 1 } })
    .explode('frag', [4, 11])
    .seconds(0.5);
  expect(story.unit('b').down).toBe(true);
  expect([steered(story, 0), steered(story, 1)]).toEqual(['@', 'c']);
});

test('with no survivor free, a player watches, steers nobody, and takes the first that is', () => {
  const story = twoPlayers();
  for (const player of [2, 3]) story.game.control(JOIN, player);
  story.game.control({ move: [1, 0], goTo: [9, 9], order: 'hold' }, 3);
  story.seconds(0.5);
  expect([story.frame.players.length, steered(story, 3), story.at('@')]).toEqual([3, '@', [5, 5]]);
  story.game.control({ leave: 'for good' }, 1);
  expect(steered(story.ticks(1), 3)).toBe('b');
});

test('the AI takes over from someone who drops, and the survivor is kept for their return', () => {
  const story = twoPlayers();
  story.game.control({ move: [1, 0], fire: true }, 1);
  story.game.control({ leave: 'for now' }, 1);
  story.game.control({ select: 'b' }, 0);
  story.game.control({ join: { wish: 'b', mayBring: false } }, 2);
  story.seconds(3);
  expect([steered(story, 0), steered(story, 2), story.all('shot')]).toEqual(['@', 'c', []]);
  expect(distance(story.at('b'), story.at('@'))).toBeLessThan(4);
  story.game.control(JOIN, 1);
  expect(steered(story, 1)).toBe('b');
});

test('friends bring survivors to a small squad, up to four however often they come and go', () => {
  const story = scene(room(12, 8, { '@': [1, 1] }));
  story.game.control({ join: { wish: 'breacher', mayBring: true } }, 1);
  for (let visit = 0; visit < 3; visit++) {
    for (const player of [2, 3]) story.game.control(WITH_GUEST, player);
    for (const player of [2, 3]) story.game.control({ leave: 'for good' }, player);
  }
  story.seconds(1);
  expect(story.frame.squad.map((id) => story.unit(id).kind)).toEqual(['player', 'breacher', 'medic', 'gunner']);
});

test('each player adds a quarter to the soldiers, the waves and a monster’s HP, once', () => {
  const cast = { B: { kind: 'rifleman', name: 'Boss' }, M: { kind: 'antelope', hp: 1000 } };
  const waves = { from: [[38, 10]], kinds: [{ kind: 'crawler' }], everySeconds: 60, size: 8, maxAlive: 99 };
  const riflemen = Object.fromEntries([...'abcdefgh'].map((letter, row) => [letter, [30, 2 + row]]));
  const grid = room(40, 12, { '@': [1, 1], ...riflemen, B: [36, 2], M: [35, 8], '#': [20, 0, 1, 12] });
  for (const letter in riflemen) cast[letter] = 'rifleman';
  const story = scene(grid, cast, { waves });
  for (const change of [WITH_GUEST, { leave: 'for good' }, WITH_GUEST]) story.game.control(change, 1);
  story.game.control(WITH_GUEST, 2);
  const count = (kind) => story.state().units.filter((unit) => unit.kind === kind).length;
  story.seconds(6);
  expect([count('rifleman'), count('crawler'), story.unit('M').maxHp]).toEqual([1 + 12, 12, 1500]);
});

test('one player revives another', () => {
  const story = scene(
    room(9, 5, { '@': [2, 2], b: [3, 2] }),
    { b: 'player' },
    { triggers: [{ when: { seconds: 0 }, do: [{ damage: 999, on: 'b' }] }] },
  );
  story.game.control(JOIN, 1);
  story.ticks(2).control({ use: true }).seconds(2.2);
  expect([story.first('revive'), steered(story, 1)]).toMatchObject([{ unit: 'b', by: '@' }, 'b']);
});

test('a ping follows its enemy for eight seconds', () => {
  const story = twoPlayers();
  story.game.control({ ping: { at: [0, 0], unit: 'd' } }, 1);
  expect(story.seconds(7).frame.players[1].ping).toMatchObject({ unit: 'd', at: [20, 12] });
  expect(story.seconds(1).frame.players[1].ping).toBeNull();
});
