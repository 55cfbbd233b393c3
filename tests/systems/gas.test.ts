import { expect, test } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { applyHit } from '../../src/sim/body/hits.ts';
import { applyStatus } from '../../src/sim/status/statuses.ts';
import { distance, dummy, room, scene, TOUGH } from './scene.ts';

const ENEMIES = compileCatalog()
  .units.list.filter(({ side }) => side === 'enemy')
  .map(({ kind }) => kind);
const soldier = (stats = {}) => ({ kind: 'rifleman', ...TOUGH, ...stats });
const gas = (game, id) => game.reachIn((world) => applyStatus(world, game.eid(id), 'aggression', 600));
const strike = (game, by, id) =>
  game.reachIn((world) =>
    applyHit(world, game.eid(id), { by: game.eid(by), source: 'melee', damage: 1, towardX: 1, towardY: 0 }),
  );

test.each([
  ['#', false],
  ['%', false],
  ['+', false],
  ['x', false],
  ['=', true],
])('gas gets past %s: %s', (tile, passes) => {
  const game = scene(`.a.${tile}.b.`, { a: dummy(), b: dummy() });
  game.explode('gas', game.unit('a').at).seconds(1);
  expect(game.unit('a').statuses).toHaveProperty('aggression');
  expect('aggression' in game.unit('b').statuses).toBe(passes);
});

test('the cloud stands for 20 s, does no damage, and its effect ends 10 s after its last touch', () => {
  const game = scene('......ab', { a: dummy(), b: dummy() }).explode('gas', [0, 0]).seconds(15);
  expect(game.unit('a').statuses).toEqual({ aggression: 600 });
  game.seconds(16);
  expect(game.first('cloud', { on: false }).tick).toBe(1200);
  expect(game.lasted('a', 'aggression')).toBe(1799);
  expect([game.all('status', { unit: 'b' }), game.all('hit')]).toEqual([[], []]);
});

test('gas pours through a door that opens later', () => {
  const triggers = [{ when: { seconds: 2 }, do: [{ open: [2, 0] }] }];
  const game = scene('..+.a', { a: dummy() }, { triggers }).explode('gas', [0, 0]).seconds(2);
  expect(game.unit('a').statuses).toEqual({});
  game.ticks(2);
  expect(game.unit('a').statuses).toHaveProperty('aggression');
});

test('survivors are immune, and so is a mask until a head wound breaks it', () => {
  const game = scene('@..a', { a: dummy({ mask: true }) })
    .explode('gas', [1, 0])
    .control({ aim: [3, 0] })
    .seconds(1);
  expect(game.loadDice(20).press('fire').seconds(0.5).all('status')).toEqual([]);
  expect(game.loadDice(1).press('fire').seconds(0.5).all('status')).toMatchObject([
    { unit: 'a', status: 'aggression' },
  ]);
});

test.each(ENEMIES)('a gassed %s attacks another enemy, and leaves a nearer survivor alone', (kind) => {
  const game = scene(room(24, 11, { '@': [3, 5], a: [7, 5], b: [15, 5] }), {
    '@': TOUGH,
    a: { kind, accuracy: 10, mask: false },
    b: dummy(),
  });
  game.explode('gas', [6, 5]).seconds(9);
  expect([...game.all('hit', { unit: 'b', by: 'a' }), ...game.all('maul', { unit: 'b', by: 'a' })]).not.toEqual([]);
  // A severe injury can down even a dummy, and then there is nobody else.
  const aloneFrom = game.all('down', { unit: 'b' })[0]?.tick ?? Infinity;
  const attacks = [...game.all('hit', { unit: '@', by: 'a' }), ...game.all('maul', { unit: '@' })];
  expect(attacks.filter(({ tick }) => tick < aloneFrom)).toEqual([]);
});

test('a gassed grenadier uses its grenades on its own side', () => {
  const game = gas(scene(room(20, 9, { a: [3, 4], b: [13, 4] }), { a: 'grenadier', b: dummy() }), 'a').seconds(5);
  expect(game.first('hit', { source: 'blast' })).toMatchObject({ unit: 'b', by: 'a' });
});

test('it attacks the nearest that it sees, and then the next', () => {
  const game = scene('b...a......c', {
    a: soldier({ ai: 'hold', skill: 100 }),
    b: dummy({ hp: 10 }),
    c: dummy({ hp: 10 }),
  });
  expect(
    gas(game, 'a')
      .seconds(9)
      .all('down')
      .map(({ unit }) => unit),
  ).toEqual(['b', 'c']);
});

test.each(['raider', 'rifleman'])('seeing nobody, a gassed %s hunts the one that is the shortest walk away', (kind) => {
  const game = scene(
    `
    .a#b.......
    ..########.
    ..+....#c#.
    #.#......#.
    #.########.
    #..........`,
    { a: kind, b: dummy(), c: dummy() },
  );
  expect(gas(game, 'a').untilEvent('hit', {}, 9).first('hit').unit).toBe('c');
});

test('a gassed raider passes over someone in sight that it cannot get at', () => {
  const game = scene('b.=a....\n#######.\nc.......', { a: 'raider', b: dummy(), c: dummy() });
  expect(gas(game, 'a').untilEvent('hit', {}, 9).first('hit').unit).toBe('c');
});

test.each([
  [29, false],
  [32, true],
])('with another enemy %i tiles’ walk away, it turns on the squad: %s', (walk, turns) => {
  const game = scene(`@...a${'.'.repeat(walk - 1)}b`, { '@': TOUGH, a: soldier({ ai: 'hold' }), b: dummy() });
  expect(gas(game, 'a').seconds(6).all('shot').length > 0).toBe(turns);
});

test('nobody in a gassed room stands idle: it ends with at most one standing', () => {
  const marks = Object.fromEntries(
    [...'abcdefgh'].map((id, index) => [id, [3 + (index % 4) * 2, 3 + (index >> 2) * 3]]),
  );
  const cast = Object.fromEntries(
    [...'abcdefgh'].map((id, index) => [id, ['rifleman', 'raider', 'shotgunner', 'crawler'][index % 4]]),
  );
  for (const seed of [1, 2, 3]) {
    const game = scene(room(13, 10, { ...marks, x: [6, 4, 1, 2] }), cast, { seed });
    game.explode('gas', [4, 4]).explode('gas', [8, 4]).seconds(29);
    expect(game.frame.tally.enemiesStanding).toBeLessThanOrEqual(1);
    expect(game.frame.tally.byInfighting).toBe(game.frame.tally.enemiesDown);
  }
});

test('a blind brawler picks no target', () => {
  const game = gas(scene('a....b', { a: soldier(), b: dummy() }).explode('flashbang', [0, 0]).seconds(5), 'a');
  expect(game.seconds(6.9).all('shot')).toEqual([]);
  expect(game.seconds(2).all('shot')).not.toEqual([]);
});

test('a sober enemy hit by an aggressive one fights back, mask or no mask', () => {
  const game = scene('a....b', { a: soldier({ ai: 'hold' }), b: soldier({ ai: 'hold', mask: true }) });
  gas(game, 'a').untilEvent('hit', { by: 'b' });
  expect(game.all('status', { unit: 'b' })).toMatchObject([{ status: 'grudge', on: true, against: 'a' }]);
});

test('a grudge ends 10 s after the attacker’s last hit, or when the attacker is down', () => {
  const pair = () => strike(gas(scene('a#b', { a: dummy({ hp: 50 }), b: dummy() }), 'a'), 'a', 'b').seconds(4);
  expect(strike(pair(), 'a', 'b').seconds(11).lasted('b', 'grudge')).toBe(840);
  expect(pair().explode('frag', [0, 0]).seconds(1).lasted('b', 'grudge')).toBe(240);
});

test('a unit keeps its one grudge, whoever else hits it', () => {
  const game = gas(gas(scene('a#b#c', { a: dummy(), b: dummy(), c: dummy() }), 'a'), 'c');
  strike(strike(game, 'a', 'b').seconds(5), 'c', 'b').seconds(6);
  expect(game.all('status', { unit: 'b' })).toMatchObject([
    { against: 'a', on: true },
    { against: 'a', on: false, tick: 600 },
  ]);
});

test('a grudge picks no new victims, but its stray hits start new grudges', () => {
  const game = gas(scene('a..c..b.d', { a: dummy(), b: soldier({ ai: 'hold' }), c: dummy(), d: dummy() }), 'a');
  strike(game, 'a', 'b').seconds(6);
  expect(game.first('status', { unit: 'c', status: 'grudge' }).against).toBe('b');
  expect(game.all('hit', { unit: 'd' })).toEqual([]);
});

test('a sober enemy’s accident starts no grudge', () => {
  expect(
    strike(scene('a#b', { a: dummy(), b: dummy() }), 'a', 'b')
      .seconds(1)
      .all('status'),
  ).toEqual([]);
});

test('a grudge comes before the gas, and a live grenade before the grudge', () => {
  const game = scene(room(40, 9, { '@': [1, 1], a: [12, 4], b: [20, 4], c: [22, 4] }), {
    '@': TOUGH,
    a: dummy(),
    b: soldier(),
    c: dummy(),
  });
  strike(gas(gas(game, 'a'), 'b'), 'a', 'b').untilEvent('shot');
  expect(game.unit('b').brawlTarget).toEqual([12, 4]);
  game.throwAt([18, 4], 'flashbang').seconds(3.5);
  expect(distance(game.at('b'), [18, 4])).toBeGreaterThan(8);
});

test('the squad sees brawlers and their targets through walls, and into its clouds', () => {
  const game = scene(`@#a....b...c${'.'.repeat(20)}d`, {
    a: soldier({ ai: 'hold' }),
    b: dummy(),
    c: dummy(),
    d: dummy({ mask: true }),
  });
  const seen = () => [...'abcd'].filter((id) => game.unit(id).seen).join('');
  expect(seen()).toBe('');
  gas(game, 'a').ticks(7);
  expect(seen()).toBe('ab');
  game.explode('gas', [30, 0]);
  expect(seen()).toBe('abd');
});
