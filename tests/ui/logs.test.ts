import { describe, expect, test } from 'vitest';
import { MAX_ENTRIES } from '../../src/ui/log/combatLog.ts';
import { woundPanelText } from '../../src/ui/woundPanel.ts';
import { fight, tackGun, wounds } from './fight.ts';
import { dummy, hero } from './room.ts';

const NO_ARMOR = { head: 0, torso: 0, arms: 0, legs: 0 };
const gasAt = (at) => ({ triggers: [{ when: { seconds: 0.1 }, do: [{ explode: 'gas', at }] }] });
const isType = (wanted) => (event) => event.type === wanted;

/** A monster that never misses, and strikes only that part. */
const den = (part, pips, otherCards = []) =>
  fight([
    hero([1, 5], { hp: 5000, armor: NO_ARMOR, pips }),
    {
      kind: 'antelope',
      id: 'm',
      at: [3, 5],
      facing: 180,
      ai: 'hold',
      accuracy: 10,
      deck: [{ type: 'attack', reach: 3, locationDie: [part] }, ...otherCards],
    },
  ]);

describe('monsters', () => {
  test('the wound panel has its exact form', () => {
    const { frame, until } = den('body', { arms: 1, body: 2 });
    until(isType('maul'));
    expect(woundPanelText(frame.detail('hero')).split('\n').slice(0, 2)).toEqual([
      'HEAD  ○ ○      ARMS  ● ○',
      'BODY  ● ● ●!   WAIST ○ ○    LEGS ○ ○',
    ]);
    const crowded = fight([hero([1, 1], { pips: { legs: 1000, waist: 4 } })]).frame.detail('hero');
    expect(woundPanelText(crowded)).toBe('HEAD  ○ ○    ARMS  ○ ○\nBODY  ○ ○    WAIST ● ● ● ●    LEGS ●×1000');
  });

  test('a knock-down shows while it lasts, and then the survivor stands up', () => {
    const { frame, until, logged } = den('arms', { arms: 1 }, [{ type: 'move' }, { type: 'move' }]);
    until(isType('maul'));
    expect(woundPanelText(frame.detail('hero'))).toMatch(/\n\[KNOCKED DOWN\]$/);
    until(({ status, on }) => status === 'knockdown' && !on);
    expect(woundPanelText(frame.detail('hero'))).not.toContain('KNOCKED');
    expect(logged()).toContain('Survivor stands up');
  });

  test('a second knock-down is logged after the survivor stood up from the first', () => {
    const { until, logged } = den('arms', { arms: 1, legs: 1 }, [{ type: 'attack', reach: 3, locationDie: ['legs'] }]);
    const changes = (wanted) => (event) => event.status === 'knockdown' && event.on === wanted;
    for (const on of [true, false, true]) until(changes(on));
    expect(logged().findLast((text) => /stands up|is knocked down/.test(text))).toBe('Survivor is knocked down');
  });

  test("the attack log outlasts the next card, and gives way to the monster's next attack", () => {
    const { journal, until, logged } = den('legs', {});
    const shown = () => journal.attacks.map(({ lines }) => lines);
    const { log } = until(isType('maul'));
    until(isType('card'));
    expect(shown()).toEqual([log]);
    const next = until(isType('maul'));
    expect(shown()).toEqual([next.log]);
    expect(logged()).toContain(log.join('\n'));
  });

  test('the attack log holds every victim, the worst off first', () => {
    const deck = [{ type: 'attack', reach: 4, arc: 360, locationDie: ['arms'] }];
    const mate = (id, at, stats) => ({ kind: 'player', id, at, ai: 'off', armor: NO_ARMOR, ...stats });
    const { journal, until } = fight([
      hero([3, 5], { evasion: 20 }),
      mate('grazed', [5, 3]),
      mate('floored', [7, 5], { pips: { arms: 1 } }),
      mate('felled', [5, 7], { hp: 1 }),
      { kind: 'antelope', at: [5, 5], facing: 180, ai: 'hold', accuracy: 10, deck },
    ]);
    until(isType('maul'));
    expect(journal.attacks.map(({ victim, upshot }) => `${victim.id}: ${upshot}`)).toEqual([
      'felled: down',
      'floored: knocked down',
      'grazed: 1 hit',
      'hero: missed',
    ]);
  });

  test('with no next card, the attack log clears at the end of the next turn', () => {
    const { game, frame, journal, until, ticks } = fight(
      [
        hero([1, 5], { hp: 5000, weapon: 'tack-gun' }),
        { kind: 'antelope', at: [3, 5], facing: 180, ai: 'hold', hp: 50, deck: [{ type: 'attack', reach: 3 }] },
      ],
      tackGun(500),
    );
    const drawn = until(isType('card'));
    until(isType('maul'));
    game.control({ aim: [3, 5], fire: true });
    until(isType('down'));
    ticks(drawn.tick + 239 - frame.tick);
    expect(journal.attacks).toHaveLength(1);
    ticks(1);
    expect(journal.attacks).toEqual([]);
  });
});

describe('the combat log', () => {
  const shootFor = (perception) => {
    const range = fight(
      [hero([5, 5], { perception, weapon: 'tack-gun' }), dummy('a', [7, 5], { hp: 9000 })],
      tackGun(22),
    );
    range.game.control({ aim: [7, 5], fire: true });
    return { hits: range.ticks(180).filter(isType('hit')), ...range };
  };

  test('counts repeats on one line, with their sum', () => {
    const { hits, journal } = shootFor(70);
    const harmful = hits.filter(({ hpLost }) => hpLost > 0);
    expect(journal.log.entries.filter(({ text }) => text === 'Survivor hits Rifleman')).toMatchObject([
      { count: harmful.length, hpLost: harmful.reduce((sum, { hpLost }) => sum + hpLost, 0) },
    ]);
  });

  test.each([
    [55, /moderate wound/],
    [40, /: hurt/],
    [10, /hits Rifleman/],
  ])('at perception %i tells no more of an enemy than its diagram', (perception, told) => {
    const { journal, logged } = shootFor(perception);
    expect(logged().join('\n')).toMatch(told);
    expect(journal.log.entries.filter(({ hpLost }) => hpLost > 0)).toEqual([]);
    if (perception < 55) expect(logged().join('\n')).not.toMatch(/moderate/);
    if (perception < 25) expect(logged().join('\n')).not.toMatch(/hurt|wound/);
  });

  test('confirms a called shot, and no other', () => {
    const { game, ticks, logged } = fight(
      [hero([5, 5], { weapon: 'tack-gun' }), dummy('a', [7, 5], { hp: 9000 })],
      tackGun(5),
    );
    game.control({ aim: [7, 5], fire: true, calledShot: { unit: 'a', zone: 'legs' } });
    expect(ticks(120).filter(isType('hit')).length).toBeGreaterThan(5);
    expect(logged().filter((text) => text.includes('Called'))).toEqual(["Called shot lands: Rifleman's legs"]);
  });

  test('says nothing of an enemy behind a wall', () => {
    const { until, logged } = fight([hero([1, 1]), dummy('a', [5, 1], { hp: 3, wounds: wounds('torso', 'severe') })], {
      grid: ['#######', '#..#..#', '#######'],
    });
    until(isType('down'));
    expect(logged()).toEqual([]);
  });

  test("stays bounded in a big brawl, and the squad's news stays on show", () => {
    const mob = Array.from({ length: 48 }, (_, index) => ({
      kind: 'raider',
      name: `Raider ${index}`,
      hp: 300,
      at: [15 + (index % 6), 2 + Math.floor(index / 6)],
    }));
    const { ticks, journal, frame } = fight(
      [hero([1, 1], { wounds: wounds('torso', 'minor') }), ...mob],
      gasAt([17, 6]),
    );
    expect(ticks(480).filter(isType('hit')).length).toBeGreaterThan(MAX_ENTRIES);
    expect(journal.log.entries).toHaveLength(MAX_ENTRIES);
    const news = journal.log.news(frame.tick).map(({ text }) => text);
    expect(news.length).toBeLessThanOrEqual(4);
    expect(news).toContain('Survivor bleeds');
  });

  test('the news merges routine hits into one line, and the log keeps who struck', () => {
    const attacker = (name, at, facing) => ({ kind: 'raider', name, at, facing });
    const { ticks, journal, frame } = fight([
      hero([3, 5], { hp: 5000, armor: NO_ARMOR }),
      attacker('Ann', [4, 5], 180),
      attacker('Bob', [2, 5], 0),
    ]);
    const hits = ticks(300).filter((event) => event.type === 'hit' && event.location !== 'weapon');
    const hpLost = hits.reduce((sum, hit) => sum + hit.hpLost, 0);
    const news = journal.log.news(frame.tick).filter(({ text }) => /hit/.test(text) && !/weapon/.test(text));
    expect(news).toMatchObject([{ text: 'Survivor is hit', count: hits.length, hpLost }]);
    expect(journal.log.entries.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['Ann hits Survivor', 'Bob hits Survivor']),
    );
    expect(journal.log.news(frame.tick + 600)).toEqual([]);
  });

  test("a level's message passes", () => {
    const { journal, ticks } = fight([hero([1, 1])], {
      triggers: [{ when: { seconds: 0.5 }, do: [{ message: 'Go' }] }],
    });
    ticks(60);
    expect(journal.messages).toMatchObject([{ text: 'Go' }]);
    ticks(600);
    expect(journal.messages).toEqual([]);
  });

  test('a message gives way to a newer one, once there has been time to read it', () => {
    const say = (seconds, message) => ({ when: { seconds }, do: [{ message }] });
    const { journal, ticks } = fight([hero([1, 1])], { triggers: [say(0, 'One'), say(2, 'Two'), say(4, 'Three')] });
    ticks(180);
    expect(journal.messages).toMatchObject([{ text: 'One' }, { text: 'Two' }]);
    ticks(70);
    expect(journal.messages).toMatchObject([{ text: 'Two' }, { text: 'Three' }]);
  });
});

describe('the log tells', () => {
  const wounding = (on, zone, wound) => ({ triggers: [{ when: { seconds: 0.1 }, do: [{ wound, zone, on }] }] });
  const tough = hero([3, 5], { hp: 9000, evasion: 20 });
  const soldier = (kind, at, stats = {}) => ({ kind, id: kind, at, facing: 180, ...stats });

  test.each([
    ['Antelope: Horns broken', [dummy('a', [9, 5], { kind: 'antelope' })], wounding('a', 'head', 'severe')],
    [
      'Shield bearer loses its shield',
      [dummy('a', [9, 5], { kind: 'shield-bearer' })],
      wounding('a', 'arms', 'moderate'),
    ],
    ['Rifleman puts on a gas mask', [soldier('rifleman', [9, 5]), soldier('officer', [11, 5])]],
    [
      'Rifleman breaks and runs',
      [soldier('rifleman', [9, 5], { tactics: { nerve: 10 } })],
      wounding('rifleman', 'arms', 'severe'),
    ],
    ['Rifleman calls for a medic', [soldier('rifleman', [9, 5])], wounding('rifleman', 'arms', 'moderate')],
    [
      'Field medic treats Rifleman',
      [dummy('a', [9, 5]), soldier('field-medic', [11, 5])],
      wounding('a', 'arms', 'moderate'),
    ],
    [
      'Antelope reacts: Stamp',
      [soldier('antelope', [9, 5], { reactions: [{ name: 'Stamp', type: 'attack', reach: 40, on: 'still' }] })],
    ],
  ])('%s', (line, cast, rest = {}) => {
    const { ticks, logged } = fight([tough, ...cast], rest);
    ticks(420);
    expect(logged()).toContain(line);
  });
});
