import { expect, test } from 'vitest';
import { dummy, room, scene } from './scene.ts';

const steered = ({ game }, player) => game.frameFor(player).steered;

function twoPlayers(cast = {}) {
  const marks = { '@': [5, 5], b: [5, 12], c: [8, 15], d: [20, 12] };
  const story = scene(room(24, 18, marks), { b: 'player', c: 'player', d: dummy(), ...cast });
  expect(story.game.addPlayer()).toBe(1);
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

test('there is a player for each survivor at most', () => {
  const { game } = twoPlayers();
  expect(game.addPlayer()).toBe(2);
  expect(() => game.addPlayer()).toThrow('every survivor who is standing already has a player');
});
