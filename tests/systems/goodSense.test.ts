// Things that a player would call stupid, and that nobody does.
import { describe, expect, test } from 'vitest';
import { distance, dummy, room, scene, TOUGH, wounds } from './scene.ts';

const barrels = (...ids) => Object.fromEntries(ids.map((id) => [id, 'barrel']));

describe('a chain of barrels', () => {
  test.each([
    [[7, 11], false],
    [[1, 13], true],
  ])('that ends near the player at %j is shot by a mate: %s', (at, isShot) => {
    const marks = { '@': at, m: [2, 7], a: [12, 7], 1: [7, 7], 2: [7, 9] };
    const game = scene(room(15, 15, marks), { m: 'gunner', a: dummy(), ...barrels(1, 2) });
    expect(game.control({ order: 'hold', freeFire: true }).seconds(4).all('explosion').length > 0).toBe(isShot);
  });

  test('is never set off by a grenadier who stands at its end', () => {
    const marks = { '@': [2, 8], g: [11, 8], 1: [4, 9], 2: [6, 10], 3: [8, 10], 4: [10, 10] };
    for (let seed = 1; seed <= 6; seed++) {
      const game = scene(
        room(24, 16, marks),
        { '@': TOUGH, g: { kind: 'grenadier', facing: 180 }, ...barrels(1, 2, 3, 4) },
        { seed },
      );
      expect(game.seconds(10).all('hit', { unit: 'g', source: 'blast' })).toEqual([]);
    }
  });
});

describe('a barrel that sticks in a bend is walked around', () => {
  const bend = (first, last) =>
    `############\n#.${first}..b######\n#.###.######\n#.###....${last}.#\n#.########.#\n#..........#\n############`;
  test.each([
    ['by a mate', bend('a', '@'), 'a', 'medic', {}],
    ['by a patrol', bend('a', '.'), 'a', { kind: 'rifleman', patrol: [[9, 3]] }, {}],
    ['on the way to a place', bend('@', '.'), '@', 'medic', { goTo: [9, 3] }],
  ])('%s', (_, drawing, id, walker, controls) => {
    const game = scene(drawing, { a: walker, b: 'barrel' }).control(controls);
    game.until(() => distance(game.at(id), [9, 3]) < 2.5, 25);
  });
});

test('a patrol goes on past a stop that is blocked', () => {
  const game = scene(room(12, 6, { a: [1, 3], b: [10, 1] }), {
    a: {
      kind: 'rifleman',
      patrol: [
        [10, 1],
        [1, 3],
      ],
    },
    b: 'barrel',
  });
  game.until(() => game.at('a')[0] > 8).until(() => game.at('a')[0] < 2, 15);
});

test('a mate who is walled off keeps nobody from a revive', () => {
  const cast = { c: 'breacher', h: { kind: 'gunner', ai: 'hold' }, m: 'medic' };
  const triggers = [{ when: { seconds: 0 }, do: [{ damage: 999, on: 'h' }] }];
  scene('c#h........m@', cast, { triggers }).untilEvent('revive', { unit: 'h', by: 'm' }, 10);
});

describe('a medkit', () => {
  const hurt = [...wounds('torso', 'minor'), ...['arms', 'legs', 'head'].flatMap((zone) => wounds(zone, 'moderate'))];

  test('stops the bleeding as well as treating a worse wound', () => {
    const game = scene('@', { '@': { wounds: hurt } })
      .press('heal')
      .untilEvent('heal');
    expect(game.unit('@').wounds.map(({ zone }) => zone)).toEqual(['head', 'arms']);
  });

  test.each([
    [hurt, 0],
    [wounds('torso', 'minor'), 0],
    [wounds('legs', 'severe'), 1],
  ])('is spent by a mate with the wounds %j %i times, and it binds the rest', (own, kits) => {
    const game = scene('@m', { m: { kind: 'medic', wounds: own } }).seconds(20);
    expect(game.all('heal', { with: 'medkit' })).toHaveLength(kits);
    expect(game.unit('m').wounds.filter(({ zone, severity }) => zone === 'torso' || severity !== 'minor')).toEqual([]);
  });
});

describe('a guard', () => {
  const post = (watcher) =>
    scene(
      room(20, 12, { v: [9, 3], w: [9, 7] }),
      { v: dummy(), w: { kind: 'rifleman', ...watcher } },
      { triggers: [{ when: { seconds: 0 }, do: [{ damage: 1e5, on: 'v' }] }] },
    );

  test('who sees an ally fall raises the alarm, and goes to look', () => {
    const game = post({ facing: 270 }).untilEvent('act', { unit: 'w', act: 'alert' }, 1).seconds(2);
    expect(distance(game.at('w'), [9, 3])).toBeLessThan(2);
  });

  test('who looks the other way notices nothing, until his round brings him to the body', () => {
    expect(post({ facing: 90 }).seconds(5).all('act', { act: 'alert' })).toEqual([]);
    const game = post({
      facing: 90,
      patrol: [
        [9, 10],
        [9, 5],
      ],
    }).untilEvent('act', { act: 'alert' }, 10);
    expect(game.first('act', { act: 'alert' }).tick).toBeGreaterThan(120);
  });
});

test.each([
  ['ammo', { weapon: 'pistol' }],
  ['pistol', {}],
])('%s that would do nothing is left on the ground', (kind, stats) => {
  expect(
    scene('@.p..', { '@': stats, p: kind })
      .control({ move: [1, 0] })
      .seconds(1)
      .all('pickup'),
  ).toEqual([]);
});

test('armor is left once no more can be worn', () => {
  const game = scene('@.a.b', { a: { kind: 'armor', count: 9 }, b: 'armor' })
    .control({ move: [1, 0] })
    .seconds(2);
  expect(game.all('pickup').map(({ id }) => id)).toEqual(['a']);
});
