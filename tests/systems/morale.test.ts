import { describe, expect, test } from 'vitest';
import { distance, dummy, room, scene, TOUGH, wounds } from './scene.ts';

const at = (seconds, ...effects) => ({ when: { seconds }, do: effects });
const wound = (on, severity = 'moderate', zone = 'arms') => ({ wound: severity, zone, on });
const fall = (on) => ({ damage: 1e5, on });
const guard = (stats) => ({ kind: 'rifleman', facing: 180, ...stats });

/** A yard with a wall to hide behind, and the survivor in plain view. */
const yard = (marks, cast, ...triggers) =>
  scene(
    room(28, 15, { '@': [4, 5], '#': [17, 8, 1, 5], ...marks }),
    { '@': { ...TOUGH, armor: { head: 99, torso: 99, arms: 99, legs: 99 } }, ...cast },
    { triggers },
  );

describe('a soldier with a moderate wound', () => {
  test('calls out, gets out of sight, binds it, and comes back', () => {
    const game = yard({ a: [15, 6] }, { a: guard() }, at(1.5, wound('a'))).untilEvent(
      'heal',
      { unit: 'a', with: 'binding' },
      10,
    );
    expect(game.all('act', { act: 'call-medic' })).toHaveLength(1);
    expect(game.unit('a')).toMatchObject({ seen: false, wounds: wounds('arms', 'minor') });
    game.untilEvent('shot', { unit: 'a' }, 10);
  });

  test('is treated by a medic, who has only so many kits', () => {
    const cast = { a: guard({ ai: 'hold' }), m: guard({ kind: 'field-medic', medkits: 1 }) };
    const game = yard(
      { a: [15, 6], m: [24, 12] },
      cast,
      at(0, wound('a', 'severe', 'legs')),
      at(6, wound('a')),
    ).seconds(12);
    expect(game.all('heal')).toMatchObject([{ unit: 'a', by: 'm', with: 'medkit' }]);
    expect(game.unit('a').wounds).toEqual(wounds('arms', 'moderate'));
  });

  test.each(['knight', 'raider'])('fights on if it is a %s', (kind) => {
    const game = yard(
      { a: [15, 6] },
      { a: guard({ kind }) },
      at(1, wound('a', 'severe'), wound('a', 'severe', 'head')),
    );
    expect(game.untilEvent('hit', { by: 'a' }).all('act', { act: 'rout' })).toEqual([]);
  });

  test('fights on in the gas', () => {
    const game = yard(
      { a: [15, 6], b: [12, 2] },
      { a: guard(), b: dummy() },
      at(1, wound('a', 'severe'), wound('a', 'severe', 'legs')),
    );
    game.explode('gas', [15, 6]).seconds(6, () => expect(game.unit('a').mood).not.toMatch(/routed|wounded/));
  });
});

describe('when three friends fall beside it, a soldier', () => {
  const marks = { a: [15, 6], 1: [14, 3], 2: [15, 3], 3: [16, 3] };
  const cast = { a: guard(), 1: dummy(), 2: dummy(), 3: dummy() };
  const volley = at(2, ...[...'123'].map(fall));

  test('breaks, runs out of sight without firing, and later rallies', () => {
    const game = yard(marks, cast, volley).untilEvent('act', { act: 'rout' });
    const shots = game.all('shot').length;
    expect(game.seconds(4).unit('a')).toMatchObject({ mood: 'routed', seen: false });
    expect(game.untilEvent('act', { act: 'rally' }).all('shot')).toHaveLength(shots);
  });

  test('stands while its officer does, and runs when he falls', () => {
    const game = yard(
      { ...marks, o: [16, 5] },
      { ...cast, o: guard({ kind: 'officer', ai: 'hold' }) },
      volley,
      at(3, fall('o')),
    );
    expect(
      game.untilEvent('act', { unit: 'a', act: 'rout' }, 4).first('act', { act: 'rout' }).tick,
    ).toBeGreaterThanOrEqual(180);
  });
});

describe('an alerted garrison', () => {
  test('gets masks from its officer, until he has none left', () => {
    const cast = {
      o: guard({ kind: 'officer', ai: 'hold', tactics: { spareMasks: 2 } }),
      a: guard(),
      b: guard(),
      c: guard(),
    };
    const game = yard({ o: [13, 5], a: [13, 3], b: [12, 7], c: [11, 5] }, cast).seconds(8);
    expect([...'abc'].filter((id) => game.unit(id).masked)).toHaveLength(2);
  });

  test('puts on the masks that it carries, but not in time for a surprise', () => {
    const post = (facing) => yard({ a: [15, 6] }, { a: guard({ facing, tactics: { maskSeconds: 2 } }) }).seconds(4);
    const isGassed = (game) => 'aggression' in game.explode('gas', game.at('a')).unit('a').statuses;
    expect([180, 0].map(post).map(isGassed)).toEqual([false, true]);
  });

  test('spreads out', () => {
    const ids = [...'abcdef'];
    const marks = Object.fromEntries(ids.map((id, index) => [id, [12 + (index % 2), 4 + (index >> 1)]]));
    const game = yard(marks, Object.fromEntries(ids.map((id) => [id, guard({ tactics: { flankChance: 0 } })]))).seconds(
      8,
    );
    expect(Math.max(...ids.flatMap((a) => ids.map((b) => distance(game.at(a), game.at(b)))))).toBeGreaterThan(6);
  });
});

test.each(['smg', 'shotgun', 'pistol', 'dart-gun'])(
  'a called shot from the %s cracks even a knight’s mask',
  (weapon) => {
    const game = scene('@...k', { '@': { weapon }, k: { kind: 'knight', mask: true, ai: 'off' } });
    game.control({ calledShot: { unit: 'k', zone: 'head' }, aim: [4, 0], fire: true }).untilEvent('hit');
    expect(game.unit('k').masked).toBe(false);
  },
);
