import { expect, test } from 'vitest';
import { distance, dummy, room, scene, TOUGH, wounds } from './scene.ts';

const hall = (marks, cast) => scene(room(40, 15, { '@': [5, 7], m: [3, 7], ...marks }), { m: 'gunner', ...cast });
const BLEEDING_OUT = { hp: 40, wounds: wounds('torso', ...Array(8).fill('severe')), medkits: 0 };

test('each of the squad reads enemies at its own tier', () => {
  const game = scene('@abcd', { a: 'scout', b: 'medic', c: 'gunner', d: 'breacher' });
  expect([...'abcd'].map((id) => game.unit(id).perception)).toEqual([72, 58, 45, 30]);
});

test('mates follow, hold when told to, and follow again', () => {
  const game = hall()
    .control({ move: [1, 0] })
    .seconds(3)
    .control({ move: [0, 0] })
    .seconds(2);
  expect(distance(game.at('m'), game.at('@'))).toBeLessThan(3.1);
  const held = game.control({ order: 'hold' }).at('m');
  expect(
    game
      .control({ move: [1, 0] })
      .seconds(3)
      .at('m'),
  ).toEqual(held);
  expect(distance(game.control({ order: 'follow' }).seconds(4).at('m'), game.at('@'))).toBeLessThan(3.1);
});

test('a survivor sent somewhere walks there and holds, whoever is steered', () => {
  const game = hall({ '#': [10, 3, 1, 11] })
    .control({ select: 'm' })
    .control({ goTo: [20, 12] })
    .control({ select: '@' })
    .seconds(12);
  expect(distance(game.at('m'), [20, 12])).toBeLessThan(0.3);
  expect(game.unit('m').order).toBe('hold');
  expect(
    distance(
      game
        .control({ goTo: [8, 2] })
        .seconds(3)
        .at('@'),
      [8, 2],
    ),
  ).toBeLessThan(0.3);
});

test('switching is instant, carries the held controls over, and puts a pulled pin back', () => {
  const game = hall({}, {})
    .control({ move: [0, 1], throw: true })
    .ticks(5)
    .control({ select: 'm' });
  expect(game.frame.steered).toBe('m');
  expect(game.seconds(1).at('m')[1]).toBeGreaterThan(11);
  expect(game.seconds(5).all('explosion')).toEqual([]);
});

test('a mate never blocks the player, even in a corridor', () => {
  const game = scene('@.m........', { m: 'breacher' }).control({ order: 'hold', move: [1, 0] });
  expect(game.seconds(2).at('@')[0]).toBeCloseTo(10);
});

test('mates fight whoever is after the squad', () => {
  const game = hall({ a: [14, 9] }, { a: { kind: 'rifleman', facing: 180 } }).untilEvent('down', {}, 10);
  expect(game.first('down')).toMatchObject({ unit: 'a', by: 'm' });
});

test('they hold fire on the unaware and the brawling, unless ordered', () => {
  const game = hall(
    { a: [14, 9], b: [17, 9] },
    { a: { kind: 'rifleman', ...TOUGH }, b: { kind: 'rifleman', ...TOUGH } },
  );
  expect(game.seconds(3).explode('gas', [16, 9]).seconds(8).all('shot', { unit: 'm' })).toEqual([]);
  expect(game.control({ freeFire: true }).seconds(2).all('shot', { unit: 'm' })).not.toEqual([]);
});

test('they do not shoot past a barrel at their feet', () => {
  const game = hall({ 1: [4, 7], '@': [3, 5], a: [14, 7] }, { 1: 'barrel', a: dummy() }).control({
    order: 'hold',
    freeFire: true,
  });
  expect(game.seconds(3).all('shot')).toEqual([]);
});

test('nor past one beside the player', () => {
  const game = hall({ 1: [10, 7], '@': [10, 5], a: [14, 7] }, { 1: 'barrel', a: dummy() }).control({
    order: 'hold',
    freeFire: true,
  });
  expect(game.seconds(3).all('shot')).toEqual([]);
});

test('they take cover from the player’s grenade, and ignore gas', () => {
  expect(hall().throwAt([7, 7], 'gas').seconds(5).at('m')).toEqual([3, 7]);
  const game = hall().throwAt([8, 7], 'flashbang').untilEvent('explosion');
  expect(game.all('status', { unit: 'm' })).toEqual([]);
});

test('they step out of a monster’s marked ground', () => {
  const deck = [{ type: 'attack', reach: 4, arc: 40 }];
  const game = hall(
    { '@': [30, 7], a: [6, 7] },
    { m: { kind: 'gunner', weapon: 'knife' }, a: { kind: 'antelope', ai: 'hold', facing: 180, deck } },
  );
  game.control({ order: 'hold' }).seconds(10);
  expect([game.all('strike').length > 3, game.all('maul')]).toEqual([true, []]);
});

test('when the steered survivor goes down control passes on, and when all are down the mission is lost', () => {
  const game = hall({}, { '@': BLEEDING_OUT }).untilEvent('down');
  expect([game.frame.steered, game.frame.outcome]).toEqual(['m', 'running']);
  expect(game.control({ select: '@' }).frame.steered).toBe('m');
  expect(game.explode('f1', [3, 7]).explode('f1', [3, 7]).ticks(1).frame.outcome).toBe('lost');
});

test('two seconds beside the body revive a survivor with 30 HP, and stop the bleeding', () => {
  const game = hall({ m: [4, 7] }, { m: { kind: 'gunner', ...BLEEDING_OUT, ai: 'off' } }).untilEvent('down');
  expect(game.unit('@').canUse).toEqual({ action: 'revive', name: 'Gunner' });
  expect(game.press('use').ticks(118).unit('m').down).toBe(true);
  expect(game.ticks(1).unit('m')).toMatchObject({ down: false, hp: 30, bleeding: false });
});

test('walking away breaks a revival off', () => {
  const game = hall({ m: [4, 7] }, { m: { kind: 'gunner', ...BLEEDING_OUT, ai: 'off' } }).untilEvent('down');
  expect(
    game
      .press('use')
      .control({ move: [1, 0] })
      .seconds(3)
      .all('revive'),
  ).toEqual([]);
});

test('a mate goes and revives the downed', () => {
  const game = hall({ n: [12, 3] }, { n: { kind: 'scout', ...BLEEDING_OUT, ai: 'off' } }).untilEvent('revive', {}, 10);
  expect(game.first('revive')).toMatchObject({ unit: 'n', by: 'm' });
});

test('a medkit restores HP, and treats the worst wound, the bleeding and one pip on each part', () => {
  const hurt = [...wounds('torso', 'moderate'), ...wounds('arms', 'minor'), ...wounds('legs', 'severe')];
  const game = scene('@', { '@': { wounds: hurt, pips: { arms: 2, head: 1 }, medkits: 2 } }).seconds(10.5);
  expect(game.unit('@').hp).toBe(85);
  expect(game.control({ heal: true }).seconds(1.4).unit('@')).toMatchObject({
    hp: 100,
    medkits: 1,
    wounds: wounds('arms', 'minor'),
    pips: { arms: 1, head: 0 },
  });
  expect(game.seconds(3).unit('@').medkits).toBe(1);
});

test('no medkit is spent on the unhurt', () => {
  expect(scene('@').press('heal').seconds(2).unit('@').medkits).toBe(1);
});

test('without a medkit, holding Heal for 3 s binds the worst wound one step down', () => {
  const game = scene('@', { '@': { wounds: wounds('legs', 'moderate'), medkits: 0 } });
  expect(game.control({ heal: true }).seconds(2.9).control({ heal: false }).seconds(1).unit('@').wounds).toEqual(
    wounds('legs', 'moderate'),
  );
  expect(game.control({ heal: true }).seconds(3).unit('@').wounds).toEqual(wounds('legs', 'minor'));
  expect(game.seconds(3).unit('@')).toMatchObject({ wounds: [], move: 5 });
});

test('a mate stops its own bleeding in a lull', () => {
  expect(
    hall({}, { m: { kind: 'gunner', medkits: 0, wounds: wounds('torso', 'moderate') } })
      .seconds(7)
      .unit('m').bleeding,
  ).toBe(false);
});

test('followers keep a body apart, on the move and at rest, and still file through a door', () => {
  const mates = { m: 'gunner', n: 'medic', o: 'breacher' };
  const game = hall({ n: [2, 7], o: [3, 8], '#': [24, 1, 1, 13], '+': [24, 7] }, mates);
  const closest = () => Math.min(...['mn', 'mo', 'no'].map(([a, b]) => distance(game.at(a), game.at(b))));
  game.control({ move: [1, 0] }).until(() => game.at('@')[0] > 20);
  expect(closest()).toBeGreaterThan(1);
  game.until(() => game.at('@')[0] > 33);
  game.control({ move: [0, 0] }).seconds(4);
  expect(closest()).toBeGreaterThan(1.2);
  for (const mate of 'mno') expect(distance(game.at(mate), game.at('@'))).toBeLessThan(3.1);
  const rested = game.at('m');
  expect(game.seconds(2).at('m')).toEqual(rested);
});
