// One attack at a time, with loaded dice: hit rolls first, then for each hit its location and any severe injury.
import { expect, test } from 'vitest';
import { DEFAULT_CARD } from '../../src/content/monsters.ts';
import { maul } from '../../src/sim/monsters/mauling.ts';
import { woundPanelText } from '../../src/ui/woundPanel.ts';
import { NO_ARMOR, room, scene, wounds } from './scene.ts';

const FACE = { head: 1, arms: 3, body: 5, waist: 7, legs: 9 };

function den(survivor = {}, monster = {}, seed = 1) {
  const cast = {
    '@': { hp: 1000, armor: NO_ARMOR, ...survivor },
    m: { kind: 'antelope', ai: 'off', ...monster },
  };
  return scene(room(12, 7, { '@': [4, 3], m: [7, 3] }), cast, { seed });
}

function attack(game, card, ...faces) {
  game
    .loadDice(...faces)
    .reachIn((world) => maul(world, game.eid('m'), game.eid('@'), { ...DEFAULT_CARD, type: 'attack', ...card }));
  return game.all('maul').at(-1);
}

test('the example attack log, to the character', () => {
  expect(attack(den({ pips: { body: 1 } }), { dice: 3 }, 7, 3, 9, FACE.arms, FACE.body).log.join('\n')).toBe(
    [
      'Antelope attacks!',
      '  Rolls: 7, 3, 9 → 2 hits (evasion 5)',
      '  Hit 1: ARMS — wound 1',
      '  Hit 2: BODY — wound 2 → KNOCKED DOWN',
    ].join('\n'),
  );
});

test('the wound panel shows every pip, and lines its columns up', () => {
  const game = den({ pips: { body: 2 } });
  attack(game, { dice: 2 }, 9, 9, FACE.arms, FACE.body, 8);
  expect(woundPanelText(game.frame.detail('@')).split('\n')).toEqual([
    'HEAD  ○ ○      ARMS  ● ○',
    'BODY  ● ● ●!   WAIST ○ ○    LEGS ○ ○',
  ]);
});

test('the log’s other forms', () => {
  expect(attack(den(), {}, 5).log).toEqual(['Antelope attacks!', '  Rolls: 5 → miss (evasion 5)']);
  expect(attack(den({ armor: { legs: 3 } }, { accuracy: 2 }), {}, 4, FACE.legs).log.slice(1)).toEqual([
    '  Rolls: 4 → 1 hit (accuracy +2, evasion 5)',
    '  Hit 1: LEGS — stopped by armor',
  ]);
  expect(attack(den({}, { accuracy: -1 }), {}, 6).log[1]).toBe('  Rolls: 6 → miss (accuracy -1, evasion 5)');
  expect(attack(den(), { dice: 3 }, 9, 9, 9, FACE.body, FACE.body, FACE.body, 8).log[4]).toBe(
    '  Hit 3: BODY — wound 3 → SEVERE INJURY: Cracked ribs',
  );
});

test('a unit in mid-dodge has +3 evasion', () => {
  const game = den()
    .control({ move: [0, 1] })
    .press('dodge');
  expect(attack(game, { dice: 2 }, 8, 9, 1)).toMatchObject({ evasion: 8, hits: [{ part: 'head' }] });
});

test('each face of the location die', () => {
  const parts = Array.from({ length: 10 }, (_, face) => attack(den(), {}, 10, face + 1).hits[0].part);
  expect(parts).toEqual(['head', 'head', 'arms', 'arms', 'body', 'body', 'waist', 'waist', 'legs', 'legs']);
  expect(attack(den(), { locationDie: ['legs', 'waist'] }, 10, 2).hits[0]).toMatchObject({ roll: 2, part: 'waist' });
});

test.each([
  [2, 0, 2],
  [3, 1, 0],
  [7, 2, 1],
  [12, 2, 6],
])('torso armor of %i stops %i of two wounds, and %i is left', (torso, stopped, left) => {
  const game = den({ armor: { ...NO_ARMOR, torso } });
  expect(attack(game, { damage: 2 }, 10, FACE.waist).hits[0]).toMatchObject({ stopped, after: 2 - stopped });
  expect(game.unit('@')).toMatchObject({
    armor: { torso: left },
    absorbed: { torso: stopped * 3 },
    hp: 1000 - 8 * (2 - stopped),
  });
});

test.each([
  [0, 1, 'none'],
  [0, 3, 'none'],
  [1, 1, 'knockdown'],
  [1, 3, 'knockdown'],
  [2, 1, 'severe'],
  [5, 2, 'severe'],
])('%i pips and %i more: %s', (before, damage, result) => {
  const game = den({ pips: { arms: before } });
  expect(attack(game, { damage }, 10, FACE.arms, 8).hits[0]).toMatchObject({ before, after: before + damage, result });
  expect('knockdown' in game.unit('@').statuses).toBe(result === 'knockdown');
});

test.each([
  ['head', 'head', 3],
  ['arms', 'arms', 1],
  ['body', 'torso', 1],
  ['waist', 'torso', 1],
  ['legs', 'legs', 1],
])('each row of the severe injury table for the %s', (part, zone, downUpTo) => {
  const names = new Set();
  for (let roll = 1; roll <= 10; roll++) {
    const game = den({ pips: { [part]: 2 } });
    names.add(attack(game, {}, 10, FACE[part], roll).log[2]);
    const { down, wounds: got, statuses, injured } = game.unit('@');
    const wound = roll > downUpTo && roll <= 9 ? wounds(zone, roll <= 7 ? 'severe' : 'moderate') : [];
    expect([down, got, 'knockdown' in statuses, injured], `roll ${roll}`).toEqual([
      roll <= downUpTo,
      wound,
      roll === 10,
      [part],
    ]);
  }
  expect(names.size).toBe(4);
});

test('a severe injury lasts until its wound is treated, or the knock-down that it caused is over', () => {
  const injuredAfter = (roll, controls) => {
    const game = den({ pips: { legs: 2 }, medkits: 1 });
    attack(game, {}, 10, FACE.legs, roll);
    game.control(controls).seconds(4);
    return game.unit('@').injured;
  };
  expect([injuredAfter(5, {}), injuredAfter(5, { heal: true }), injuredAfter(10, {})]).toEqual([['legs'], [], []]);
});

test('an attack runs to its last hit, even if an earlier one downs the victim', () => {
  const game = den({ hp: 5 });
  expect(attack(game, { dice: 3 }, 9, 9, 9, FACE.arms, FACE.legs, FACE.head).hits).toHaveLength(3);
  expect(game.all('down')).toMatchObject([{ unit: '@', by: 'm' }]);
});

test('a knock-down lasts one turn, which a second does not extend, and stops everything', () => {
  const game = den({ pips: { arms: 1, legs: 1 } });
  attack(game, {}, 10, FACE.arms);
  attack(game.seconds(1), {}, 10, FACE.legs);
  game.control({ fire: true, throw: true }).ticks(59);
  expect([game.all('shot'), game.unit('@').fuse]).toEqual([[], null]);
  expect(game.seconds(1).lasted('@', 'knockdown')).toBe(120);
});

test.each([
  [0, 5],
  [2, 5],
  [0, 8],
  [-3, 5],
])('with accuracy %i against evasion %i, hits follow the exact odds', (accuracy, evasion) => {
  const ATTACKS = 4000;
  const game = den(
    { evasion, armor: { head: 1e5, torso: 1e5, arms: 1e5, legs: 1e5 } },
    { accuracy },
    7 + evasion + accuracy,
  );
  const counts = [0, 0, 0, 0];
  for (let done = 0; done < ATTACKS; done++) {
    counts[attack(game, { dice: 3 }).hits.length]++;
    game.world.events.length = 0;
  }
  const p = (10 + accuracy - evasion) / 10;
  for (const [hits, ways] of [1, 3, 3, 1].entries()) {
    const odds = ways * p ** hits * (1 - p) ** (3 - hits);
    expect(Math.abs(counts[hits] / ATTACKS - odds)).toBeLessThan(4 * Math.sqrt((odds * (1 - odds)) / ATTACKS));
  }
});
