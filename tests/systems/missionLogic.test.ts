import { describe, expect, test } from 'vitest';
import { TILE } from '../../src/content/tiles.ts';
import { dummy, room, scene, TOUGH } from './scene.ts';

const when = (condition, ...effects) => ({ when: condition, do: effects });
const inSeconds = (seconds, ...effects) => when({ seconds }, ...effects);
const said = (game) => game.all('message').map(({ text }) => text);
const EAST = { move: [1, 0] };

describe('a locked door', () => {
  const vault = (drawing, fields) =>
    scene(drawing, { k: { kind: 'key', name: 'Brass key' } }, { locks: [{ at: [4, 0], key: 'k' }], ...fields });

  test('yields to no walker or blast, and says what it needs', () => {
    const game = vault('k.@.+...').explode('frag', [7, 0]).control(EAST).seconds(2);
    expect(game.at('@')[0]).toBeLessThan(3.5);
    expect(game.unit('@').canUse).toEqual({ action: 'locked', name: 'Brass key' });
  });

  test('is a plain door once its key is taken', () => {
    const game = vault('@.k.+...').control(EAST).seconds(2);
    expect(game.all('tile').map(({ now }) => now)).toEqual([TILE.door, TILE.openDoor]);
    expect(game.frame.items()).toMatchObject([{ id: 'k', name: 'Brass key', look: 'key' }]);
  });

  test('can have its key dropped by a guard, wherever he falls', () => {
    const triggers = [
      when({ down: 'g' }, { spawn: { kind: 'key', id: 'k', at: [7, 0] }, on: 'g' }),
      inSeconds(0, { damage: 99, on: 'g' }),
    ];
    const game = scene('@.g.+...', { g: 'raider' }, { locks: [{ at: [4, 0], key: 'k' }], triggers });
    expect(game.control(EAST).seconds(2).at('@')[0]).toBeGreaterThan(6);
  });
});

describe('`close`', () => {
  test('pushes out whoever stands there, and holds until `open`', () => {
    const game = scene(
      '..@......',
      {},
      {
        triggers: [
          inSeconds(0, { close: [2, 0] }, { close: [4, 0] }),
          inSeconds(2, { open: [2, 0] }, { open: [4, 0] }),
        ],
      },
    );
    game.ticks(1);
    expect(Math.abs(game.at('@')[0] - 2)).toBeGreaterThan(0.8);
    expect(game.control(EAST).seconds(1.9).at('@')[0]).toBeLessThan(3.5);
    expect(game.seconds(2).at('@')[0]).toBeGreaterThan(6);
  });

  test('puts a wall back, and a patrol finds another way', () => {
    const drawing = 'a..#...\n.#####.\n.......';
    const triggers = [inSeconds(0, { open: [3, 0] }), inSeconds(0.3, { close: [3, 0] })];
    const game = scene(drawing, { a: { kind: 'raider', patrol: [[6, 0]] } }, { triggers });
    game.until(() => game.at('a')[0] > 5.5 && game.at('a')[1] < 0.5, 15);
    expect(game.frame.tiles.at(3, 0)).toBe(TILE.wall);
  });
});

describe('a switch', () => {
  const panel = (repeat) =>
    scene('@...#', {}, { triggers: [{ ...when({ use: [4, 0], text: 'Pull' }, { add: 'pulls' }), repeat }] });

  test('on a wall is used from beside it, once for each press', () => {
    const game = panel(true).press('use').control(EAST).seconds(1);
    expect(game.unit('@').canUse).toEqual({ action: 'switch', name: 'Pull' });
    game.control({ use: true }).seconds(1).control({ use: false }).ticks(1).press('use');
    expect(game.state().variables).toEqual({ pulls: 2 });
  });

  test('is dead once its trigger has fired', () => {
    const game = panel(false).control(EAST).seconds(1).press('use');
    expect(game.frame.switches()).toEqual([{ at: [4, 0], text: 'Pull', on: true, live: false }]);
    expect(game.unit('@').canUse).toBeNull();
  });
});

describe('being spotted', () => {
  const watch = (watcher, spotted) =>
    scene(
      '@.....w#g',
      { '@': TOUGH, w: watcher, g: 'rifleman' },
      { factions: { staff: {} }, triggers: [when({ spotted }, { message: 'Seen' })] },
    );
  const facing = (stats) => ({ kind: 'rifleman', facing: 180, ...stats });

  test.each([
    ['an enemy', facing(), true, true],
    ['an enemy who looks away', { kind: 'rifleman' }, true, false],
    ['a neutral, when any enemy is meant', facing({ faction: 'staff' }), true, false],
    ['a neutral who is named', facing({ faction: 'staff' }), 'w', true],
    ['a camera that is named', facing({ ai: 'off' }), 'w', true],
    ['another than the one named', facing(), 'g', false],
  ])('by %s', (_, watcher, spotted, fires) => expect(said(watch(watcher, spotted).seconds(2)).length > 0).toBe(fires));

  test('takes the guard’s reaction, so a quick kill raises no alarm', () => {
    expect(
      said(
        watch(facing({ hp: 1 }), true)
          .ticks(12)
          .explode('frag', [6, 0])
          .seconds(2),
      ),
    ).toEqual([]);
  });
});

test('a follower’s joining is a condition', () => {
  const game = scene(
    '@.....h',
    { h: { kind: 'civilian', follows: true } },
    { triggers: [when({ joined: 'h' }, { message: 'Thanks' })] },
  );
  expect(said(game.seconds(1))).toEqual([]);
  expect(said(game.control(EAST).seconds(1))).toEqual(['Thanks']);
});

test('a trigger can ask for a unit’s status, and an objective for a variable', () => {
  const triggers = [...'ab'].map((unit) => when({ status: 'stun', unit }, { add: 'stunned' }));
  const objectives = [{ type: 'variable', variable: 'stunned', atLeast: 2 }];
  const game = scene('a#b', { a: dummy(), b: dummy() }, { triggers, objectives });
  expect(game.explode('flashbang', [0, 0]).ticks(1).frame.objectives()).toMatchObject([{ left: 1 }]);
  expect(game.explode('flashbang', [2, 0]).ticks(1).state().outcome).toBe('won');
});

test('`unlessDown` stops a countdown', () => {
  const alarm = { ...inSeconds(0, { wait: 2 }, { lose: 'Sealed in' }), unlessDown: 'a' };
  const run = (...more) =>
    scene('a', { a: dummy({ hp: 5 }) }, { triggers: [alarm, ...more] })
      .seconds(3)
      .state();
  expect(run()).toMatchObject({ outcome: 'lost', reason: 'Sealed in' });
  expect(run(inSeconds(1, { damage: 5, on: 'a' })).outcome).toBe('running');
});

test('two triggers that set each other off fire once a tick', () => {
  const on = { variable: 'on' };
  const flip = (condition, to) => ({ ...when(condition, { set: 'on', to }, { add: 'flips' }), repeat: true });
  const { variables } = scene('@', {}, { triggers: [flip(on, 0), flip({ not: on }, 1)] })
    .ticks(10)
    .state();
  expect(variables.flips).toBe(20);
});

test('a trigger that waits holds up no win, but the enemies that it will bring do', () => {
  const run = (effect) =>
    scene(
      'a..',
      { a: dummy({ hp: 1 }) },
      { objectives: [{ type: 'eliminate' }], triggers: [inSeconds(0, { damage: 1, on: 'a' }, { wait: 5 }, effect)] },
    );
  expect(run({ lose: 'Late' }).seconds(6).state().outcome).toBe('won');
  expect(
    run({ spawn: { kind: 'raider', at: [2, 0] } })
      .seconds(6)
      .state().outcome,
  ).toBe('running');
});

test('lines of dialogue wait their turn, and what follows them does not', () => {
  const triggers = [
    inSeconds(0, { say: 'Who goes there?', by: 'a' }, { say: 'A friend.' }, { message: 'Now' }),
    inSeconds(0.5, { say: 'Come in.', by: 'Radio' }),
  ];
  const game = scene('a', { a: dummy() }, { triggers }).seconds(6);
  expect(game.all('message').map(({ tick, by }) => [tick, by])).toEqual([
    [0, undefined],
    [0, 'a'],
    [135, ''],
    [252, 'Radio'],
  ]);
});

describe('`change`', () => {
  const changing = (stats, to, more) =>
    scene(
      room(16, 7, { '@': [2, 3], a: [10, 3] }),
      { '@': TOUGH, a: stats },
      { triggers: [inSeconds(0.5, { change: 'a', to })], ...more },
    );

  test('keeps the wounds and health, and changes only what it says', () => {
    const wounds = [{ zone: 'arms', severity: 'minor' }];
    const game = changing({ kind: 'knight', wounds }, { armor: { legs: 8 }, weapon: 'shotgun', name: 'Boss' }).seconds(
      1,
    );
    expect(game.unit('a')).toMatchObject({
      name: 'Boss',
      hp: 130,
      wounds,
      armor: { head: 13, legs: 8 },
      weapon: { kind: 'shotgun' },
    });
  });

  test('makes a monster of a dummy', () => {
    const game = changing(dummy({ facing: 180 }), {
      ai: 'on',
      radius: 0.9,
      deck: [{ name: 'Slam', type: 'attack', reach: 12 }],
    });
    expect(game.untilEvent('maul').first('card').card).toBe('Slam');
  });

  test('turns a neutral hostile, and the count of enemies knows', () => {
    const game = changing({ kind: 'rifleman', faction: 'neutral', facing: 180 }, { faction: 'enemy' });
    expect(game.frame.tally.enemiesStanding).toBe(0);
    expect(game.untilEvent('hit', { unit: '@' }).frame.tally.enemiesStanding).toBe(1);
  });

  test('recruits a survivor who can be steered', () => {
    const game = changing({ kind: 'civilian' }, { faction: 'squad', weapon: 'smg' }).seconds(3);
    expect(game.at('a')[0]).toBeLessThan(6);
    game.control({ select: 'a', aim: [15, 3], fire: true }).untilEvent('shot', { unit: 'a', weapon: 'smg' });
  });

  test('to and fro for ever makes no more than a few specs', () => {
    const flip = (condition, to) => ({
      ...when(condition, { set: 'on', to }, { change: 'a', to: { move: to } }),
      repeat: true,
    });
    const triggers = [flip({ variable: 'on' }, 0), flip({ not: { variable: 'on' } }, 1)];
    expect(scene('a', { a: 'raider' }, { triggers }).seconds(1).world.progress.changedSpecs.length).toBeLessThan(5);
  });
});

describe('an objective', () => {
  const mission = (objectives, triggers = []) =>
    scene(
      '@.h...$....e',
      { h: { kind: 'civilian', name: 'Clerk', follows: true }, $: 'loot', e: 'exit' },
      { objectives, triggers },
    );

  test('to escort is met with the follower at the exit, and lost with its fall', () => {
    const escort = [{ type: 'escort', ids: ['h'] }];
    expect(
      mission(escort)
        .control({ goTo: [11, 0] })
        .seconds(6)
        .state().outcome,
    ).toBe('won');
    expect(
      mission(escort, [inSeconds(1, { damage: 99, on: 'h' })])
        .seconds(2)
        .state(),
    ).toMatchObject({ outcome: 'lost', reason: 'Clerk is down.' });
  });

  test('to protect wins nothing alone, and if optional loses nothing', () => {
    expect(
      mission([{ type: 'protect', ids: ['h'] }])
        .seconds(1)
        .state().outcome,
    ).toBe('running');
    const game = mission(
      [{ type: 'protect', ids: ['h'], optional: true }, { type: 'exit' }],
      [inSeconds(0, { damage: 99, on: 'h' })],
    );
    expect(game.control(EAST).seconds(3).state()).toMatchObject({
      outcome: 'won',
      objectives: [{ done: false }, { done: true }],
    });
  });

  test('that is hidden starts its clock when it is revealed', () => {
    const game = mission(
      [{ type: 'exit', id: 'out', hidden: true, within: 2 }],
      [inSeconds(3, { reveal: 'out' })],
    ).seconds(2.5);
    expect(game.frame.objectives()).toEqual([]);
    expect(game.seconds(1.5).frame.objectives()).toMatchObject([{ ticksLeft: 60 }]);
    expect(game.seconds(1.1).state()).toMatchObject({ outcome: 'lost', reason: 'Time ran out.' });
  });

  test('that is hidden holds up the win, and does not mark its pickup', () => {
    const game = mission(
      [
        { type: 'survive', seconds: 1 },
        { type: 'collect', ids: ['$'], id: 'take', hidden: true },
      ],
      [inSeconds(9, { reveal: 'take' })],
    );
    expect(game.frame.thingsIn({ left: 6, top: 0, right: 6, bottom: 0 })).toMatchObject([{ wanted: false }]);
    expect(game.control(EAST).seconds(8).state().outcome).toBe('running');
    expect(game.seconds(1.1).state().outcome).toBe('won');
  });

  test('that is met in time stays met, and a secret shows once it is done', () => {
    const game = mission([
      { type: 'collect', ids: ['$'], within: 3 },
      { type: 'collect', ids: ['$'], hidden: true, optional: true },
      { type: 'survive', seconds: 5 },
    ]);
    expect(game.frame.objectives()).toHaveLength(2);
    expect(game.control(EAST).seconds(6).frame.objectives()).toMatchObject([
      { met: true, ticksLeft: null },
      { met: true },
      { met: true },
    ]);
    expect(game.state().outcome).toBe('won');
  });
});
