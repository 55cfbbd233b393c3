import { expect, test } from 'vitest';
import { TILE } from '../../src/content/tiles.ts';
import { distance, dummy, room, scene, TOUGH } from './scene.ts';

const field = (marks = {}, cast = {}) => scene(room(42, 42, { '@': [20, 20], ...marks }), { '@': TOUGH, ...cast });
const burst = (game) => game.untilEvent('explosion').first('explosion');
const stock = (game) => Object.fromEntries(game.unit('@').grenades.map(({ spec, count }) => [spec.kind, count]));

test.each([
  [20.5, 20],
  [23, 21],
  [11, 28],
  [20, 2],
  [32, 33],
])('a throw stops on the aimed point [%d, %d]', (x, y) => {
  expect(distance(burst(field().throwAt([x, y], 'gas')).at, [x, y])).toBeLessThan(0.005 * distance([20, 20], [x, y]));
});

test('a throw goes no farther than 18 tiles', () => {
  expect(burst(field().throwAt([90, 20], 'gas')).at[0]).toBeCloseTo(38);
});

test('the preview shows the very path that the grenade takes', () => {
  const game = field({ '#': [24, 10, 1, 20] });
  const { path } = game.frame.previewThrow([34, 26]);
  const { at } = burst(game.throwAt([34, 26], 'gas'));
  expect(path).toHaveLength(3);
  expect(path.at(-1)).toEqual(at);
  expect(at[0]).toBeLessThan(23);
  expect(at[1]).toBeGreaterThan(path[1][1]);
});

test('a bounce off a long wall is true at every seam', () => {
  for (let y = 15; y < 25; y += 0.25) {
    const game = scene(room(42, 42, { '@': [20, 20], '#': [24, 5, 2, 30] }), { '@': { at: [20, y] } });
    expect(game.frame.previewThrow([35, y]).path.at(-1)[1]).toBeCloseTo(y, 5);
  }
});

test('the preview warns when the squad is inside a harmful radius', () => {
  const warns = (grenade, aim) => field().control({ grenade }).frame.previewThrow(aim).endangersSquad;
  expect([warns('frag', [23, 20]), warns('frag', [26, 20]), warns('gas', [23, 20])]).toEqual([true, false, false]);
});

test('the fuse counts ticks from the pin, so it runs out in the hand', () => {
  const game = field().control({ grenade: 'f1', aim: [30, 20], throw: true });
  expect(burst(game)).toMatchObject({ tick: 240, at: [20, 20] });
  expect(game.seconds(5).all('explosion')).toHaveLength(1);
  expect(stock(game).f1).toBe(1);
});

test('commands given between ticks leave a fuse where it is', () => {
  const game = field().control({ throw: true }).seconds(1);
  for (let times = 0; times < 300; times++) game.control({ order: 'hold' }).frame.previewThrow([times, 3]);
  expect(game.unit('@').fuse).toBe(180);
});

test('Reload puts the pin back', () => {
  const game = field()
    .control({ throw: true })
    .seconds(3)
    .press('reload')
    .seconds(3)
    .control({ throw: false })
    .seconds(5);
  expect([game.all('explosion'), game.all('throw'), stock(game).gas]).toEqual([[], [], 2]);
});

test('the first kind in stock is ready: gas, flashbang, frag, F-1', () => {
  const game = scene(room(42, 5, { '@': [2, 2] }), {
    '@': { ...TOUGH, grenades: { gas: 1, flashbang: 1, frag: 1, f1: 1 } },
  });
  for (let throws = 0; throws < 5; throws++) game.throwAt([20, 2]).seconds(0.5);
  expect(game.all('throw').map(({ grenade }) => grenade)).toEqual(['gas', 'flashbang', 'frag', 'f1']);
});

test('a stunned thrower drops a burning grenade', () => {
  const game = field()
    .control({ aim: [35, 20], throw: true })
    .seconds(1)
    .explode('flashbang', [21, 20]);
  expect(game.untilEvent('explosion').first('explosion', { grenade: 'gas' }).at).toEqual([20, 20]);
});

test('a frag has no fuse, and bursts on the first enemy or wall past 80 px, or when it stops', () => {
  expect(field().control({ grenade: 'frag', throw: true }).seconds(10).all('explosion')).toEqual([]);
  expect(burst(field({ a: [26, 20] }, { a: dummy() }).throwAt([35, 20], 'frag')).at[0]).toBeCloseTo(25.7, 0);
  expect(burst(field({ '#': [26, 18, 1, 5] }).throwAt([35, 20], 'frag')).at[0]).toBeCloseTo(25.3, 0);
  expect(burst(field({ a: [21, 20] }, { a: dummy() }).throwAt([35, 20], 'frag')).at[0]).toBeCloseTo(35);
  expect(
    burst(field({ m: [26, 20] }, { m: { kind: 'medic', ai: 'off' } }).throwAt([35, 20], 'frag')).at[0],
  ).toBeCloseTo(35);
});

test('a grenade shatters glass, and slides over low cover and water', () => {
  const game = scene('@..%..=~..').throwAt([9, 0], 'gas');
  expect(burst(game).at[0]).toBeCloseTo(9);
  expect(game.frame.tiles.at(3, 0)).toBe(TILE.floor);
});

test('no grenade or shard passes between two walls that touch at a corner', () => {
  const game = scene('@..#..\n...#..\n...#..\n###...\n....a.', { '@': TOUGH, a: dummy() }).throwAt([9, 9], 'f1');
  expect(Math.max(...burst(game).at)).toBeLessThan(2.5);
  expect(game.seconds(2).all('hit', { unit: 'a' })).toEqual([]);
});

test.each([
  ['frag', 4.5],
  ['f1', 14],
])('%s does 99 to the torso out to its edge, and not past it or behind a wall', (grenade, radius) => {
  const cast = { a: dummy({ at: [20 + radius, 20] }), b: dummy({ at: [20 - radius - 0.01, 20] }), c: dummy() };
  const game = scene(room(42, 42, { a: [1, 1], b: [2, 1], c: [20, 23], '#': [19, 22, 3] }), cast).explode(
    grenade,
    [20, 20],
  );
  expect(game.all('hit')).toMatchObject([
    { unit: 'a', source: 'blast', roll: null, location: 'torso', damage: 99, wound: 'severe' },
  ]);
});

test('shards fly out evenly, and ricochet at most three times', () => {
  const game = scene(room(5, 5)).explode('f1', [2, 2]).ticks(1);
  const shards = game.frame.projectilesIn({ left: 0, top: 0, right: 4, bottom: 4 });
  const quadrants = Object.values(
    shards.reduce((count, { directionX, directionY }) => {
      const key = `${directionX > 0} ${directionY > 0}`;
      count[key] = (count[key] ?? 0) + 1;
      return count;
    }, {}),
  );
  expect(shards).toHaveLength(40);
  for (const count of quadrants) expect(Math.abs(count - 10)).toBeLessThanOrEqual(1);
  game.seconds(2);
  expect([game.all('impact', { ricochet: true }).length, game.all('impact', { ricochet: false }).length]).toEqual([
    120, 40,
  ]);
});

test('a blast breaks doors, crates and glass, and a door or crate shields what is behind it', () => {
  const game = scene('a+..x.b\n###%###\n###c###', { a: dummy(), b: dummy(), c: dummy() }).explode('frag', [3, 0]);
  expect(
    [
      [1, 0],
      [4, 0],
      [3, 1],
    ].map((at) => game.frame.tiles.at(...at)),
  ).toEqual([TILE.floor, TILE.floor, TILE.floor]);
  expect(game.all('hit').map(({ unit }) => unit)).toEqual(['c']);
});

test('a flashbang blinds for 12 s and stuns for 6 s; survivors and monsters for a quarter of that', () => {
  const game = scene(room(12, 7, { '@': [2, 3], a: [5, 3], m: [8, 3] }), {
    a: dummy(),
    m: { kind: 'antelope', ai: 'off' },
  });
  game.explode('flashbang', [4, 3]).seconds(13);
  const times = (id) => [game.lasted(id, 'blind'), game.lasted(id, 'stun')];
  expect([times('a'), times('@'), times('m')]).toEqual([
    [720, 360],
    [180, 90],
    [180, 90],
  ]);
});

test('a status applied again keeps the longer time, and is reported only when it changes', () => {
  const game = scene('.a', { a: dummy() })
    .explode('flashbang', [0, 0])
    .seconds(2)
    .explode('flashbang', [0, 0])
    .seconds(13);
  expect(game.lasted('a', 'stun')).toBe(480);
  expect(game.all('status', { status: 'stun' })).toHaveLength(2);
});

test('a stunned survivor can neither move nor attack', () => {
  const game = field()
    .explode('flashbang', [21, 20])
    .control({ move: [1, 0], fire: true, melee: true, throw: true })
    .seconds(1.4);
  expect([game.at('@'), game.all('shot'), game.all('swing'), game.unit('@').fuse]).toEqual([[20, 20], [], [], null]);
});

test('barrels set each other off, credit the shooter, and shove what survives', () => {
  const cast = { 1: 'barrel', 2: 'barrel', 3: 'barrel', a: dummy({ hp: 40 }), b: { kind: 'knight', ...TOUGH } };
  const game = scene(room(22, 7, { '@': [1, 3], 1: [8, 3], 2: [10, 3], 3: [12, 3], a: [14, 3], b: [8, 4] }), cast);
  game
    .control({ aim: [8, 3], fire: true })
    .untilEvent('explosion')
    .control({ fire: false })
    .ticks(12);
  expect(game.at('b')[1]).toBeGreaterThan(4.7);
  expect(game.seconds(1).all('explosion')).toHaveLength(3);
  expect(game.all('explosion')[1].at[0]).toBeGreaterThan(10.2);
  expect(game.first('down')).toMatchObject({ unit: 'a', by: '@' });
});

test('a destroyed gas tank releases a cloud', () => {
  const game = scene('@.......t..a', { t: 'gas-tank', a: dummy() })
    .control({ aim: [8, 0], fire: true })
    .untilEvent('cloud');
  expect(game.unit('a').statuses).toHaveProperty('aggression');
});
