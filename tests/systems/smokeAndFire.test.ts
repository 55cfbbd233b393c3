import { describe, expect, test } from 'vitest';
import { TILE } from '../../src/content/tiles.ts';
import { distance, dummy, room, scene, TOUGH } from './scene.ts';

const guard = { kind: 'rifleman', facing: 180, ai: 'hold', ...TOUGH };

describe('smoke', () => {
  test('hides each side from the other until it clears', () => {
    const game = scene('@...........a', { '@': TOUGH, a: guard }).explode('smoke', [6, 0]);
    expect(game.seconds(14).all('shot')).toEqual([]);
    expect(game.unit('a').seen).toBe(false);
    expect(game.untilEvent('shot', { unit: 'a' }, 3).unit('a').seen).toBe(true);
  });

  test('stops neither bullets nor blasts', () => {
    const game = scene('@...........a', { a: dummy() }).explode('smoke', [9, 0]);
    game.control({ aim: [12, 0], fire: true }).untilEvent('hit', { source: 'bullet' }, 1);
    expect(game.explode('frag', [8, 0]).all('hit', { source: 'blast' })).toHaveLength(1);
  });

  test('hides nobody at arm’s length, and nothing beyond a wall', () => {
    scene('@a...', { a: guard }).explode('smoke', [1, 0]).untilEvent('shot', {}, 2);
    scene('.........\n#########\n@.......a', { a: guard }).explode('smoke', [4, 0]).untilEvent('shot', {}, 2);
  });
});

describe('fire', () => {
  test('burns survivors too, until they reach water', () => {
    const game = scene('@.....~~').explode('fire', [0, 0]).untilEvent('hurt', { unit: '@', kind: 'burning' });
    game.control({ move: [1, 0] }).untilEvent('status', { status: 'burning', on: false }, 2);
    expect(game.at('@')[0]).toBeCloseTo(5.5, 0);
  });

  test('spreads along crates, and sets off the barrel at the end', () => {
    const game = scene('...xxxxxxxb....x', { b: 'barrel' }).explode('fire', [1, 0]);
    game.untilEvent('explosion', { grenade: 'barrel-blast' }, 10);
    expect(game.first('explosion', { grenade: 'barrel-blast' }).tick).toBeGreaterThan(240);
    expect(game.seconds(10).state().clouds).toEqual([]);
    expect([9, 15].map((x) => game.frame.tiles.at(x, 0))).toEqual([TILE.floor, TILE.crate]);
  });

  test.each(['rifleman', 'antelope', 'civilian', 'gunner'])('a %s runs out of it and stays out', (kind) => {
    const game = scene(room(25, 15, { a: [12, 7] }), { a: { kind, ...TOUGH } })
      .explode('fire', [12.5, 7])
      .seconds(2);
    game.seconds(6.5, () => expect(distance(game.at('a'), [12.5, 7])).toBeGreaterThan(2.5));
  });

  test('a raider goes around it to get at the squad', () => {
    const game = scene(room(21, 13, { '@': [16, 6], a: [4, 6] }), { '@': TOUGH, a: 'raider' }).explode('fire', [10, 6]);
    game.untilEvent('hit', { unit: '@' }, 6);
    expect(game.all('status')).toEqual([]);
  });

  test('with no way around, he waits for it to die down', () => {
    const game = scene('a...........@', { '@': TOUGH, a: 'raider' }).explode('fire', [6, 0]);
    expect(game.untilEvent('hit').first('hit').tick).toBeGreaterThan(9 * 60);
    expect(game.all('status')).toEqual([]);
  });
});
