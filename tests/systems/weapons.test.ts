import { expect, test } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { TILE } from '../../src/content/tiles.ts';
import { atOnce, dummy, exactGun, room, scene, TOUGH } from './scene.ts';

const { weapons, units } = compileCatalog();
const GUNS = weapons.list.filter(({ type }) => type === 'gun').map(({ kind }) => kind);

function gallery(drawing, gun = {}, cast = {}) {
  const game = scene(drawing, { '@': { weapon: 'test-gun' }, a: dummy(), ...cast }, { content: exactGun(gun) });
  return game.control({ aim: game.at('a'), fire: true });
}

test('an automatic weapon fires at its rate, empties, and reloads from its spare rounds', () => {
  const game = scene(room(9, 3, { '@': [1, 1] })).control({ aim: [8, 1], fire: true });
  expect(game.seconds(1).all('shot')).toHaveLength(4);
  game.untilEvent('act', { act: 'reloaded' });
  expect(game.all('shot')).toHaveLength(16);
  expect(game.unit('@').weapons[0]).toMatchObject({ loaded: 16, spare: 64 });
});

test('a pistol fires once for each pull, even one that comes a little early', () => {
  const game = scene('@....', { '@': { weapon: 'pistol' } })
    .control({ fire: true })
    .seconds(1)
    .control({ fire: false })
    .ticks(1);
  expect(game.all('shot')).toHaveLength(1);
  expect(game.press('fire').ticks(14).press('fire').seconds(1).all('shot')).toHaveLength(3);
});

test('Reload tops up a magazine, and changing weapon breaks it off', () => {
  const game = scene('@....').press('fire').press('reload').seconds(1);
  expect(game.unit('@').activity).toBe('reloading');
  expect(game.control({ weapon: 'pistol' }).seconds(2).unit('@').weapons[0].loaded).toBe(15);
  expect(game.control({ weapon: 'rifle' }).press('reload').seconds(2).unit('@').weapons[0]).toMatchObject({
    loaded: 16,
    spare: 79,
  });
});

test('a survivor who runs dry draws the pistol, which never does', () => {
  const content = { weapons: { rifle: { magazine: 2, spareMagazines: 0 } } };
  const game = scene('@....', {}, { content }).control({ fire: true }).seconds(2);
  expect(game.unit('@').weapon.kind).toBe('pistol');
  expect(game.unit('@').weapons[1].spare).toBe(Infinity);
});

test('enemies reload but never run dry', () => {
  const content = { weapons: { rifle: { magazine: 3, spareMagazines: 0, damage: 0 } } };
  const game = scene('@.....a', { a: { kind: 'rifleman', ai: 'hold', facing: 180 } }, { content }).seconds(20);
  expect(game.all('act', { unit: 'a', act: 'reloaded' }).length).toBeGreaterThan(3);
  expect(new Set(game.all('shot').map(({ weapon }) => weapon))).toEqual(new Set(['rifle']));
});

test('there are eight firearms, and each hits a foe at point-blank range', () => {
  expect(GUNS.length).toBeGreaterThanOrEqual(8);
  for (const weapon of [...GUNS, 'blade']) {
    const game = scene('.@.', { '@': { weapon } }, atOnce({ ...dummy(), id: 'a', at: [1.05, 0] })).ticks(1);
    expect(
      game
        .control({ aim: [1.05, 0] })
        .press('fire')
        .seconds(0.5)
        .all('hit', { unit: 'a' }),
      weapon,
    ).not.toEqual([]);
  }
});

test.each(units.list.filter(({ side, deck }) => side === 'enemy' && !deck).map(({ kind }) => kind))(
  'a %s hits a foe who stands right against it',
  (kind) => {
    const game = scene('#@a#', { '@': TOUGH, a: { kind, facing: 180, at: [1.6, 0] } });
    expect(game.seconds(8).all('hit', { unit: '@', by: 'a' })).not.toEqual([]);
  },
);

test.each(['crawler', 'raider', 'knight'])('a %s that holds its ground reaches the next tile', (kind) => {
  expect(
    scene('@a', { '@': TOUGH, a: { kind, ai: 'hold', facing: 180 } })
      .seconds(3)
      .all('hit'),
  ).not.toEqual([]);
});

test('the fastest bullet skips neither a unit nor a wall', () => {
  expect(gallery('@......a.', { bulletSpeed: 600 }).seconds(1).all('hit')).toHaveLength(10);
  expect(gallery('@...#..a.', { bulletSpeed: 600, piercing: true }).seconds(1).all('hit')).toEqual([]);
});

test('nothing is fired or swung through a wall that one stands against', () => {
  const game = gallery('@#a', {}, { a: dummy({ at: [1.85, 0] }) })
    .control({ move: [1, 0] })
    .seconds(1);
  expect(game.control({ fire: false, melee: true }).seconds(1).all('hit')).toEqual([]);
  expect(game.all('shot').length).toBeGreaterThan(5);
});

test('no bullet passes between two walls that touch at a corner', () => {
  expect(gallery('@.#.\n..#.\n##..\n...a', { piercing: true }).seconds(1).all('hit')).toEqual([]);
});

test('a bullet glances off a wall at a shallow angle, and stops at a steep one', () => {
  const ricochets = (aim) =>
    gallery(room(30, 6, { '@': [1, 2], a: [1, 4] }))
      .control({ aim })
      .seconds(0.5)
      .first('impact').ricochet;
  expect([ricochets([9, 0.5]), ricochets([3, 0.5])]).toEqual([true, false]);
  const bank = gallery(`${'#'.repeat(14)}\n${'.'.repeat(14)}\n@.....#.....a.`).control({ aim: [6, 0.5] });
  expect(bank.seconds(1).first('hit').unit).toBe('a');
});

test.each(['+', 'x'])('a heavy bullet pierces %s, and a light one does not', (tile) => {
  expect(gallery(`@.${tile}.a`, { damage: 1, piercing: true }).seconds(1).all('hit').length).toBeGreaterThan(5);
  expect(gallery(`@.${tile}.a`, { damage: 1 }).seconds(1).all('hit')).toEqual([]);
});

test('bullets wear a crate down, and shatter glass on their way through', () => {
  const crate = gallery('@.x.a', { damage: 20 }).untilEvent('hit');
  expect(crate.all('impact')).toHaveLength(4);
  const glass = gallery('@.%.a').ticks(1).control({ fire: false }).seconds(0.5);
  expect([glass.frame.tiles.at(2, 0), glass.all('hit').length]).toEqual([TILE.floor, 1]);
});

test('low cover catches half the bullets aimed at a unit right behind it, and none farther back', () => {
  const share = (drawing) => gallery(drawing, { damage: 1 }).seconds(60).all('hit').length / 600;
  expect(share('@....=a')).toBeCloseTo(0.5, 1);
  expect(share('@=....a')).toBeGreaterThan(0.99);
});

test('bullets pass through the shooter’s own side', () => {
  const game = gallery('@.m.a', {}, { m: { kind: 'medic', ai: 'off' } }).seconds(1);
  expect(new Set(game.all('hit').map(({ unit }) => unit))).toEqual(new Set(['a']));
});

test('a shotgun throws a fan of pellets that dies at short range', () => {
  const pellets = (drawing) =>
    scene(drawing, { '@': { weapon: 'shotgun' }, a: dummy() })
      .press('fire')
      .seconds(1)
      .all('hit').length;
  expect([pellets('@.a'), pellets('@...........a')]).toEqual([5, 0]);
});

test('melee strikes what is in reach and in front', () => {
  const game = scene('b@a.c', { a: dummy(), b: dummy(), c: dummy() })
    .control({ aim: [4, 0] })
    .press('melee')
    .seconds(0.5);
  expect(game.all('hit')).toMatchObject([{ unit: 'a', source: 'melee' }]);
});

test('a silenced pistol goes unheard where a rifle does not', () => {
  const mood = (weapon) =>
    scene('...@......a..', { '@': { weapon }, a: 'rifleman' })
      .control({ aim: [0, 0] })
      .press('fire')
      .seconds(0.3)
      .unit('a').mood;
  expect([mood('silenced-pistol'), mood('rifle')]).toEqual(['calm', 'suspicious']);
});
