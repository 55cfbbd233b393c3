import { expect, test } from 'vitest';
import { dummy, exactGun, room, scene, TOUGH, wounds } from './scene.ts';

const ROLL = { head: 1, torso: 20, arms: 40, legs: 60, weapon: 90 };

function range(damage, target = {}) {
  return scene(
    room(9, 3, { '@': [1, 1], a: [4, 1] }),
    { '@': { weapon: 'test-gun' }, a: dummy(target) },
    { content: exactGun({ damage }) },
  ).control({ aim: [4, 1] });
}
const shoot = (game, roll) => game.loadDice(roll).press('fire').seconds(0.2).all('hit').at(-1);

test.each([
  [1, 'head'],
  [15, 'head'],
  [16, 'torso'],
  [35, 'torso'],
  [36, 'arms'],
  [55, 'arms'],
  [56, 'legs'],
  [80, 'legs'],
  [81, 'weapon'],
  [100, 'weapon'],
])('a d100 of %i hits the %s', (roll, location) => {
  expect(shoot(range(5), roll)).toMatchObject({ roll, location, source: 'bullet', by: '@' });
});

test.each([
  [9, null],
  [10, 'minor'],
  [17, 'minor'],
  [18, 'moderate'],
  [29, 'moderate'],
  [30, 'severe'],
])('%i damage past armor leaves a wound that is %s', (dealt, wound) => {
  const game = range(dealt + 4, { armor: { legs: 4 } });
  expect(shoot(game, ROLL.legs)).toMatchObject({ absorbed: 4, hpLost: dealt, wound });
  expect(game.unit('a').wounds).toEqual(wound ? wounds('legs', wound) : []);
});

test('the head loses double HP, but its wound follows the plain damage', () => {
  expect(shoot(range(9), ROLL.head)).toMatchObject({ hpLost: 18, wound: null });
});

test('armor can stop a hit whole, and what it stops adds up', () => {
  const game = range(6, { armor: { torso: 9 } });
  shoot(game, ROLL.torso);
  expect(shoot(game, ROLL.torso)).toMatchObject({ absorbed: 6, hpLost: 0 });
  expect(game.unit('a').absorbed).toEqual({ head: 0, torso: 12, arms: 0, legs: 0 });
});

test('a weapon hit costs no HP, and a hard one knocks a rifle to the ground', () => {
  const game = range(30);
  expect(shoot(game, ROLL.weapon)).toMatchObject({ location: 'weapon', hpLost: 0, absorbed: 0, wound: null });
  expect(game.unit('a').weapon.kind).toBe('pistol');
  expect(game.frame.thingsIn({ left: 3, right: 5, top: 0, bottom: 2 }).map(({ kind }) => kind)).toEqual(['rifle']);

  const softer = range(29);
  shoot(softer, ROLL.weapon);
  expect(softer.unit('a').weapon.kind).toBe('rifle');
});

test('a weapon hit spoils the attack for half a second, at most once a turn', () => {
  const content = {
    ...exactGun({ damage: 0 }),
    units: { gunman: { weapon: 'test-gun', ...TOUGH, tactics: { burst: 1000 } } },
  };
  const game = scene(
    '@....a',
    { '@': { weapon: 'test-gun' }, a: { kind: 'gunman', ai: 'hold', facing: 180 } },
    { content },
  );
  game
    .control({ aim: [5, 0] })
    .untilEvent('shot', { unit: 'a' })
    .loadDice(...Array(500).fill(ROLL.weapon));
  const ticks = game
    .control({ fire: true })
    .seconds(5)
    .all('shot', { unit: '@' })
    .map(({ tick }) => tick);
  const gaps = ticks
    .slice(1)
    .map((tick, index) => tick - ticks[index])
    .filter((gap) => gap > 6);
  expect(gaps).toHaveLength(3);
  for (const gap of gaps) expect(gap).toBeGreaterThanOrEqual(30);
});

test('whatever holds no weapon takes a weapon hit on the torso', () => {
  expect(shoot(range(5, { kind: 'crawler' }), ROLL.weapon)).toMatchObject({ roll: 90, location: 'torso', hpLost: 5 });
});

test('at 0 HP a unit is down, and bullets pass over it', () => {
  const game = range(50, { hp: 30 });
  expect(shoot(game, ROLL.torso).hpLost).toBe(30);
  game.control({ fire: true }).seconds(1);
  expect(game.all('hit')).toHaveLength(1);
  expect(game.all('down')).toMatchObject([{ unit: 'a', by: '@' }]);
});

test('penalties add up, and stop at 0', () => {
  const hurt = [...wounds('arms', 'minor', 'moderate'), ...wounds('head', 'severe', 'severe', 'moderate')];
  expect(scene('@', { '@': { wounds: hurt } }).unit('@')).toMatchObject({
    skill: 50,
    perception: 0,
    penalties: { skill: 20, perception: 80 },
  });
});

test.each([
  [['minor'], 4],
  [['minor', 'minor'], 3],
  [['moderate'], 2.5],
  [['minor', 'moderate', 'severe'], 2],
  [['minor', 'minor', 'minor', 'minor', 'moderate'], 1],
])('legs with %j walk %d of 5 tiles a second', (severities, speed) => {
  const game = scene('@.......', { '@': { wounds: wounds('legs', ...severities) } });
  expect(
    game
      .control({ move: [1, 0] })
      .seconds(1)
      .at('@')[0],
  ).toBeCloseTo(speed);
});

test('`No run` forbids sprint and dodge', () => {
  const game = scene('@.......', { '@': { wounds: wounds('legs', 'severe') } });
  expect(
    game
      .control({ move: [1, 0], sprint: true, dodge: true })
      .seconds(1)
      .at('@')[0],
  ).toBeCloseTo(2.5);
});

test('`No 2H` forces the pistol, for an enemy too', () => {
  const game = range(30);
  shoot(game, ROLL.arms);
  expect(game.unit('a').weapon.kind).toBe('pistol');
  expect(
    scene('@', { '@': { wounds: wounds('arms', 'severe') } })
      .control({ weapon: 'rifle' })
      .ticks(1)
      .unit('@').weapon.kind,
  ).toBe('pistol');
});

test('wounded arms scatter bullets more widely', () => {
  const scatter = (hurt) => {
    const game = scene(room(22, 21, { '@': [1, 10] }), { '@': { weapon: 'pistol', wounds: hurt } }).control({
      aim: [20, 10],
    });
    for (let shot = 0; shot < 60; shot++) game.press('fire').seconds(1.2);
    return Math.max(...game.all('impact').map(({ at }) => Math.abs(at[1] - 10)));
  };
  expect(scatter(wounds('arms', 'moderate', 'moderate'))).toBeGreaterThan(scatter([]) * 1.7);
});

test('a head wound slows an enemy’s reaction', () => {
  const firstShot = (hurt) =>
    scene('@.....a', { a: { kind: 'rifleman', facing: 180, wounds: hurt } })
      .untilEvent('shot')
      .first('shot').tick;
  expect(firstShot([])).toBeLessThan(60);
  expect(firstShot(wounds('head', 'severe'))).toBeGreaterThan(firstShot([]) + 8);
});

test('bleeding adds up and is paid once a turn', () => {
  const game = scene('a', { a: dummy({ wounds: wounds('torso', 'minor', 'moderate', 'severe') }) }).seconds(4.5);
  expect(game.all('bleed').map(({ tick, hpLost }) => [tick, hpLost])).toEqual([
    [120, 9],
    [240, 9],
  ]);
  expect(game.run('bleeding').all('bleed')).toHaveLength(2);
});

test('whoever bleeds out is downed by whoever hit them last', () => {
  const game = range(30, { hp: 34 });
  shoot(game, ROLL.torso);
  expect(game.untilEvent('down').first('down')).toMatchObject({ unit: 'a', by: '@', tick: 120 });
});

test('a called shot lands on its zone with no roll, and then recharges, sooner with high perception', () => {
  const game = range(12, { mask: true }).control({ calledShot: { unit: 'a', zone: 'head' } });
  expect(shoot(game, ROLL.legs)).toMatchObject({ roll: null, location: 'head' });
  expect(game.unit('a').masked).toBe(false);
  const recharge = game.unit('@').calledShotRecharge;
  expect(recharge).toBeGreaterThan(7 * 60);
  expect(shoot(game.control({ calledShot: { unit: 'a', zone: 'head' } }), ROLL.legs).location).toBe('legs');

  const dull = scene('@..a', { '@': { perception: 20 }, a: dummy() }).control({
    aim: [3, 0],
    calledShot: { unit: 'a', zone: 'arms' },
  });
  shoot(dull, ROLL.legs);
  expect(dull.unit('@').calledShotRecharge).toBeGreaterThan(recharge);
});
