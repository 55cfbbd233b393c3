import { expect, test } from 'vitest';
import { STOPS } from '../../src/content/tiles.ts';
import { atOnce, distance, dummy, room, scene, TOUGH } from './scene.ts';

const guard = (stats = {}) => ({ kind: 'rifleman', ...stats });
const hero = { '@': { ...TOUGH, armor: { head: 99, torso: 99, arms: 99, legs: 99 } } };
const bang = (game) => game.control({ aim: [-9, 0] }).press('fire');

test.each([
  ['ahead at 12 tiles', [14, 15], true],
  ['45° off', [10, 7], true],
  ['to the side', [2, 8], false],
  ['out of range', [20, 15], false],
])('a guard facing east sees a survivor %s: %s', (_, at, sees) => {
  const game = scene(room(30, 30, { a: [2, 15], '@': at }), { ...hero, a: guard() }).seconds(3);
  expect(game.unit('a').mood).toBe(sees ? 'alert' : 'calm');
});

test('glass does not block sight, and a door does', () => {
  expect(['%', '+'].map((tile) => scene(`a..${tile}..@`, { a: guard() }).seconds(1).unit('a').mood)).toEqual([
    'alert',
    'calm',
  ]);
});

test('one without a patrol keeps its post and facing', () => {
  const { at, facingX, facingY } = scene(room(9, 9, { a: [4, 4] }), { a: guard({ facing: 90 }) })
    .seconds(20)
    .unit('a');
  expect([at, facingX, facingY]).toEqual([[4, 4], expect.closeTo(0), 1]);
});

test('a patrol goes round, through doors', () => {
  const game = scene('a..#...\n...+...', {
    a: guard({
      patrol: [
        [6, 0],
        [0, 0],
      ],
    }),
  });
  for (const stop of [
    [6, 0],
    [0, 0],
    [6, 0],
  ])
    game.until(() => distance(game.at('a'), stop) < 0.4, 8);
  expect(game.unit('a').mood).toBe('calm');
});

test.each([
  ['.', 16, true],
  ['.', 20, false],
  ['#', 8, true],
  ['#', 11, false],
])('a rifle shot past "%s" carries %i tiles: %s', (tile, tiles, heard) => {
  const game = bang(scene(`@${tile}${'.'.repeat(tiles - 2)}a.`, { a: guard({ ai: 'hold' }) })).ticks(3);
  expect(game.unit('a').mood).toBe(heard ? 'suspicious' : 'calm');
});

test('it investigates a noise, searches there, gives up and goes back to its post', () => {
  const game = scene(room(24, 12, { a: [18, 6] }), { a: guard() }).explode('flashbang', [5, 6]);
  game.until(() => distance(game.at('a'), [5, 6]) < 1.5, 10);
  const searched = new Set();
  game.until(() => searched.add(game.at('a').map(Math.round).join()) && game.unit('a').mood === 'calm', 12);
  expect(searched.size).toBeGreaterThan(4);
  expect(distance(game.seconds(15).at('a'), [18, 6])).toBeLessThan(0.4);
  expect(game.unit('a').facingX).toBeCloseTo(1);
});

test('it goes to where it last saw its foe, not to where the foe is', () => {
  const game = scene(
    `
    a........@.
    ##########.
    ...........
    .##########
    ...........`,
    { '@': { ...hero['@'], move: 30 }, a: { kind: 'knight' } },
  ).seconds(1);
  game.control({ goTo: [10, 4] }).seconds(3.5);
  expect(game.at('@')[1]).toBeCloseTo(4, 0);
  expect(distance(game.at('a'), [10, 0])).toBeLessThan(2.5);
});

test('it calls to allies nearby, unless it is downed before it reacts', () => {
  const yard = (stats) =>
    scene(`@.......a...b${'.'.repeat(20)}c`, {
      '@': { weapon: 'silenced-pistol', skill: 100 },
      a: guard({ facing: 180, ...stats }),
      b: guard(),
      c: guard(),
    });
  const called = yard({}).seconds(1);
  expect([called.unit('b').mood, called.unit('c').mood]).toEqual(['alert', 'calm']);
  const silenced = yard({ hp: 5 })
    .loadDice(20)
    .control({ aim: [8, 0] })
    .press('fire')
    .seconds(3);
  expect([silenced.unit('a').down, silenced.unit('b').mood]).toEqual([true, 'calm']);
});

test('shot from behind by a silent gun, it turns and fights', () => {
  const game = scene('@......a..', { '@': { ...hero['@'], weapon: 'silenced-pistol' }, a: guard(TOUGH) })
    .control({ aim: [7, 0] })
    .press('fire');
  expect(game.seconds(2).all('shot', { unit: 'a' })).not.toEqual([]);
});

test('a rifleman takes low cover', () => {
  const game = scene(room(20, 11, { '@': [2, 5], '=': [10, 7, 1, 2], a: [12, 4] }), {
    ...hero,
    a: guard({ facing: 180, tactics: { flankChance: 0 } }),
  });
  const [x, y] = game.seconds(6).at('a');
  expect([Math.round(x), y > 6.5 && y < 8.5]).toEqual([11, true]);
});

test('a rifleman reloads out of sight, and comes back', () => {
  const content = { weapons: { rifle: { magazine: 3 } } };
  const game = scene(
    room(20, 11, { '@': [2, 5], '#': [9, 1, 1, 3], a: [10, 5] }),
    { ...hero, a: guard({ facing: 180, tactics: { flankChance: 0 } }) },
    { content },
  );
  game.untilEvent('act', { act: 'reloaded' });
  expect(game.frame.tiles.isClear(...game.at('a'), 2, 5, STOPS.sight)).toBe(false);
  expect(game.seconds(5).all('shot').length).toBeGreaterThan(3);
});

test('a shotgunner closes in and works around the flank', () => {
  const game = scene(room(30, 21, { '@': [10, 10], a: [22, 10] }), { ...hero, a: { kind: 'shotgunner', facing: 180 } });
  let widest = 0;
  game.seconds(15, () => {
    widest = Math.max(widest, Math.abs(game.at('a')[1] - 10));
  });
  expect(widest).toBeGreaterThan(3);
  expect(distance(game.at('a'), game.at('@'))).toBeLessThan(6);
});

test('a sniper shows a laser first, and one who steps out of it in time is missed', () => {
  const duel = () =>
    scene(room(22, 9, { '@': [2, 4], a: [19, 4] }), { ...hero, a: { kind: 'sniper', facing: 180 } }).untilEvent('act', {
      act: 'laser',
    });
  const still = duel().untilEvent('hit');
  expect(still.first('shot').tick - still.first('act', { act: 'laser' }).tick).toBe(72);
  const nimble = duel()
    .seconds(0.95)
    .control({ move: [0, 1] })
    .seconds(1);
  expect([nimble.all('shot').length, nimble.all('hit').length]).toEqual([1, 0]);
});

test('a sniper backs away from a foe who comes close', () => {
  const game = scene(room(22, 9, { '@': [2, 4], a: [5, 4] }), { ...hero, a: { kind: 'sniper', facing: 180 } });
  expect(distance(game.seconds(6).at('a'), game.at('@'))).toBeGreaterThan(5.5);
});

test('a knight’s plate shrugs off much of what downs a rifleman', () => {
  const bullets = (kind) =>
    scene('@...a', { a: { kind, ai: 'off' } })
      .control({ aim: [4, 0], fire: true })
      .untilEvent('down')
      .all('hit').length;
  expect(bullets('knight')).toBeGreaterThan(bullets('rifleman') * 2.5);
});

test('nobody fires into a wall at the muzzle', () => {
  const game = scene(room(16, 12, { '@': [2, 2], a: [10, 9], '#': [5, 4, 3, 4] }), {
    ...hero,
    a: guard({ facing: 220 }),
  });
  bang(game);
  for (const move of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ])
    game.control({ move }).seconds(2, ({ frame }) => {
      const { x, y, facingX, facingY } = frame.unit('a');
      const fired = game.all('shot', { unit: 'a', tick: frame.tick - 1 }).length > 0;
      if (fired) expect(frame.tiles.reach(x, y, facingX, facingY, 0.7, STOPS.sight)).toBe(0.7);
    });
  expect(game.all('shot', { unit: 'a' }).length).toBeGreaterThan(5);
});

test('a soldier runs from a grenade without dithering, and does not come back before it goes off', () => {
  const game = scene(room(40, 25, { '@': [2, 12], a: [16, 12] }), { ...hero, a: guard({ facing: 180 }) })
    .throwAt([15, 12], 'flashbang')
    .seconds(1);
  let farthest = 0;
  game.seconds(2.9, () => {
    const now = distance(game.at('a'), [15, 12]);
    expect(now).toBeGreaterThanOrEqual(farthest - 1e-9);
    farthest = now;
  });
  expect(game.seconds(0.5).unit('a').statuses).toEqual({});
});

test('a whole horde scatters at once', () => {
  const ids = Array.from({ length: 300 }, (_, index) => `c${index}`);
  const crowd = ids.map((id, index) => ({
    kind: 'crawler',
    id,
    at: [22 + (index % 15) * 0.6, 20 + Math.floor(index / 15) * 0.6],
    sight: 9,
    facing: 180,
  }));
  const game = scene(room(50, 50, { '@': [10, 25] }), hero, atOnce(...crowd));
  game.throwAt([26, 25], 'flashbang').untilEvent('explosion');
  expect(game.all('status', { status: 'stun' })).toEqual([]);
});

test('it ducks behind a wall from an F-1 that it cannot outrun', () => {
  const game = scene(room(26, 12, { '@': [1, 6], a: [15, 6], '#': [17, 3, 1, 2] }), {
    ...hero,
    a: guard({ facing: 180 }),
  });
  expect(game.throwAt([13, 6], 'f1').untilEvent('explosion').all('hit', { unit: 'a', source: 'blast' })).toEqual([]);
});

test('it dodges no grenade that it neither saw nor heard', () => {
  const game = scene(room(40, 9, { '@': [2, 4], a: [20, 4] }), { ...hero, a: guard() }).throwAt([12, 4], 'f1');
  expect(game.seconds(3.9).at('a')).toEqual([20, 4]);
});

test('it hears one land at its back, even blind', () => {
  const game = scene(room(40, 9, { '@': [2, 4], a: [20, 4] }), { ...hero, a: guard() })
    .explode('flashbang', [21, 4])
    .seconds(6);
  game
    .throwAt(
      game.at('a').map((value, axis) => value - 2 + axis * 2),
      'flashbang',
    )
    .seconds(3.5);
  expect(distance(game.at('a'), game.frame.grenades()[0].landing)).toBeGreaterThan(6);
});

test('it takes gas for a small charge, so the cloud catches it', () => {
  const game = scene(room(40, 25, { '@': [2, 12], a: [18, 12] }), { ...hero, a: guard() })
    .throwAt([17, 12], 'gas')
    .untilEvent('cloud');
  expect(distance(game.at('a'), [17, 12])).toBeGreaterThan(3);
  expect(game.unit('a').statuses).toHaveProperty('aggression');
});

test('a grenadier throws at the squad, but not where it would hurt itself or, sober, an ally', () => {
  const throws = (marks) =>
    scene(room(20, 9, { '@': [2, 4], ...marks }), {
      ...hero,
      a: { kind: 'grenadier', ai: 'hold', facing: 180 },
      b: dummy(),
    })
      .seconds(8)
      .all('throw').length;
  expect(throws({ a: [12, 4] })).toBe(2);
  expect(throws({ a: [5, 4] })).toBe(0);
  expect(throws({ a: [12, 4], b: [2, 6] })).toBe(0);
});

test('any soldier throws the grenades that it is given, but wastes no gas on the squad', () => {
  const a = guard({ ai: 'hold', facing: 180, grenades: { gas: 3, frag: 1 } });
  const game = scene(room(20, 9, { '@': [2, 4], a: [14, 4] }), { ...hero, a }).seconds(12);
  expect(game.all('throw').map(({ grenade }) => grenade)).toEqual(['frag']);
});

test('a shotgunner who cannot close in draws his pistol, and changes back for a foe who comes near', () => {
  const game = scene('@..........=a', { ...hero, a: { kind: 'shotgunner', facing: 180 } }).untilEvent('shot', {}, 4);
  expect(game.first('shot').weapon).toBe('pistol');
  game.control({ move: [1, 0] }).untilEvent('shot', { weapon: 'shotgun' }, 6);
});

test('a sober soldier does not shoot the barrel at his muzzle', () => {
  const game = scene('@.......1a', { ...hero, 1: 'barrel', a: guard({ ai: 'hold', facing: 180 }) });
  expect(game.seconds(6).all('explosion')).toEqual([]);
});

test('a crowd files through one door', () => {
  const ids = Array.from({ length: 40 }, (_, index) => `c${index}`);
  const crowd = ids.map((id, index) => ({
    kind: 'rifleman',
    id,
    at: [3 + (index % 8), 4 + (index >> 3)],
    patrol: [[18 + (index % 8), 1 + (index >> 3)]],
    sight: 1,
  }));
  const game = scene(room(30, 15, { '@': [26, 7], '#': [15, 0, 1, 15], '+': [15, 7] }), hero, atOnce(...crowd));
  game.until(() => ids.every((id) => game.at(id)[0] > 15.5), 25);
});

test('two lines meeting in a corridor pass each other, and a barrel and a dummy as well', () => {
  const east = { kind: 'raider', patrol: [[19, 0]] };
  const west = { kind: 'knight', patrol: [[0, 0]] };
  const game = scene('abc......d......efg...', { a: east, b: east, c: east, d: dummy(), e: west, f: west, g: west });
  game.until(() => [...'abc'].every((id) => game.at(id)[0] > 16) && [...'efg'].every((id) => game.at(id)[0] < 3), 40);
  const barred = scene('...#...\n.a.1...\n...#...', { a: { kind: 'raider', patrol: [[6, 1]] }, 1: 'barrel' });
  barred.until(() => barred.at('a')[0] > 5, 20);
});
