import { describe, expect, test } from 'vitest';
import { commandFor } from '../../src/input/commands.ts';
import { distance, dummy, exactGun, room, scene, TOUGH } from './scene.ts';

const factions = { cartel: { hostile: ['squad', 'police'] }, police: { hostile: ['squad'] }, locals: {} };
const of = (faction, stats) => ({ kind: 'rifleman', faction, ...TOUGH, ...stats });

test('a side follows from hostility to the squad, whichever of the two says so', () => {
  const fields = {
    factions: { ...factions, squad: { hostile: ['rats'] }, rats: {} },
    objectives: [{ type: 'eliminate' }],
  };
  const game = scene('a#b#c', { a: of('rats'), b: of('locals'), c: { kind: 'civilian', side: 'enemy' } }, fields);
  expect([...'abc'].map((id) => game.unit(id).side)).toEqual(['enemy', 'neutral', 'enemy']);
  expect(game.frame.objectives()[0].left).toBe(2);
});

test('rivals who have not met clash once a noise draws them together', () => {
  const drawing = `
    a.#.....#.b
    ..#.....#..
    ...........`;
  const game = scene(drawing, { a: of('cartel', { facing: 180 }), b: of('police') }, { factions });
  expect(game.seconds(3).all('shot')).toEqual([]);
  game
    .explode('barrel-blast', [5, 0])
    .untilEvent('hit', { unit: 'a', by: 'b' })
    .untilEvent('hit', { unit: 'b', by: 'a' });
  expect(game.all('status', { status: 'grudge' })).toEqual([]);
});

test('a shout about the squad sets no neutral on it', () => {
  const game = scene(
    '@......a\n.......n',
    { '@': TOUGH, a: of('cartel', { facing: 180 }), n: of('locals') },
    { factions },
  );
  expect(game.seconds(5).all('shot', { unit: 'a' })).not.toEqual([]);
  expect(game.all('shot', { unit: 'n' })).toEqual([]);
});

test('gas turns a neutral on other factions, and not on the squad', () => {
  const game = scene('@.n....a', { n: of('locals'), a: dummy() }, { factions }).explode('gas', [0, 0]);
  game.untilEvent('hit', { unit: 'a', by: 'n' });
  expect(game.all('hit', { unit: '@' })).toEqual([]);
});

test('mates leave rivals to their fight', () => {
  const cast = { m: 'gunner', a: of('cartel'), b: of('police', { facing: 90, weapon: 'jaws', ai: 'hold', sight: 3 }) };
  const game = scene(room(24, 7, { '@': [1, 3], m: [2, 3], a: [19, 3], b: [21, 3] }), cast, { factions }).seconds(4);
  expect(game.all('hit', { by: 'a' })).not.toEqual([]);
  expect(game.all('shot', { unit: 'm' })).toEqual([]);
});

describe('a neutral in the line of fire', () => {
  const fields = { factions, content: exactGun({ damage: 1 }) };
  const shooter = { weapon: 'test-gun', ...TOUGH };

  test('is hit by the player, and if armed shoots back', () => {
    const game = scene('@....n', { '@': shooter, n: of('locals') }, fields);
    game.control({ aim: [5, 0], fire: true }).untilEvent('hit', { unit: '@', by: 'n' });
  });

  test('is spared by a mate', () => {
    const cast = { m: { kind: 'gunner', ai: 'hold', ...shooter }, n: dummy({ faction: 'locals' }), a: dummy() };
    const game = scene('@m..n..a', cast, fields).control({ freeFire: true }).seconds(3);
    expect(new Set(game.all('hit').map(({ unit }) => unit))).toEqual(new Set(['a']));
  });

  test('turns on others, not on the shooter, when that is a dart', () => {
    const game = scene('@....n..a', { '@': { weapon: 'dart-gun' }, n: of('locals'), a: dummy() }, fields);
    game.control({ aim: [5, 0], fire: true }).untilEvent('hit', { unit: 'a', by: 'n' }, 3);
    expect(game.all('hit', { unit: '@' })).toEqual([]);
  });
});

describe('a civilian', () => {
  const street = (stats) => scene(room(40, 7, { '@': [2, 3], c: [6, 2] }), { c: { kind: 'civilian', ...stats } });

  test('ignores the squad and its footsteps', () => {
    const game = street()
      .control({ move: [1, 0], sprint: true })
      .seconds(2);
    expect(game.unit('c')).toMatchObject({ at: [6, 2], mood: 'calm' });
  });

  test('runs from a shot, cowers, and goes back when all is quiet', () => {
    const game = street()
      .control({ aim: [2, 0] })
      .press('fire')
      .seconds(1);
    expect(game.unit('c').mood).toBe('fleeing');
    game.until(() => game.unit('c').activity === 'cowering', 4);
    expect(distance(game.at('c'), [2, 3])).toBeGreaterThan(11);
    game.until(() => distance(game.at('c'), [6, 2]) < 0.5, 15);
  });

  test('can be made to cower where it is', () => {
    const game = street({ tactics: { cowers: true } })
      .control({ aim: [2, 0] })
      .press('fire')
      .seconds(1);
    expect(game.unit('c')).toMatchObject({ at: [6, 2], activity: 'cowering' });
  });

  test('who is hostile calls the guards, and strikes nobody', () => {
    const cast = { '@': TOUGH, c: { kind: 'civilian', faction: 'enemy', facing: 180, ai: 'hold' }, g: 'rifleman' };
    const game = scene('@c...g', cast).untilEvent('shot', { unit: 'g' }, 3);
    expect(game.all('swing')).toEqual([]);
  });

  test('fights with its fists in the gas', () => {
    scene('c..a', { c: 'civilian', a: dummy() })
      .explode('gas', [0, 0])
      .untilEvent('hit', { by: 'c', weapon: 'none' }, 3);
  });
});

describe('a follower', () => {
  const corridor = () => scene('@.....h..................', { h: { kind: 'civilian', follows: true } });

  test('waits until a survivor comes near, then keeps up, and cannot be steered', () => {
    const game = corridor().seconds(1);
    expect(game.unit('h')).toMatchObject({ at: [6, 0], follower: 'waiting' });
    game
      .control({ goTo: [4.5, 0] })
      .seconds(2)
      .control({ goTo: [0, 0] })
      .seconds(3);
    expect(game.unit('h').follower).toBe('following');
    expect(game.at('h')[0]).toBeLessThan(2);
    expect(() => game.control({ select: 'h' })).toThrow(/no survivor/);
  });

  test('lets a lone survivor give orders', () => {
    const game = corridor();
    expect(commandFor('order', game.frame)).toBeUndefined();
    game.control({ goTo: [4.5, 0] }).seconds(2);
    game.control(commandFor('order', game.frame));
    expect(commandFor('order', game.frame)).toEqual({ order: 'follow' });
  });

  test('stays put while the squad holds, and the squad’s bullets pass through it', () => {
    const game = corridor()
      .control({ goTo: [4.5, 0] })
      .seconds(2)
      .control({ order: 'hold', goTo: [0, 0] })
      .seconds(3);
    game.control({ aim: [6, 0], fire: true }).seconds(1);
    expect(game.unit('h')).toMatchObject({ at: [6, 0], hp: 30 });
  });
});
