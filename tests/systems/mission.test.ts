import { expect, test } from 'vitest';
import { TILE } from '../../src/content/tiles.ts';
import { dummy, room, scene, TOUGH } from './scene.ts';

const EVERYWHERE = { left: -1, top: -1, right: 99, bottom: 99 };
const east = (game, seconds) =>
  game
    .control({ move: [1, 0] })
    .seconds(seconds)
    .control({ move: [0, 0] });
const frail = dummy({ hp: 1 });

test('`eliminate` needs every enemy down, or only those named', () => {
  const outcome = (objective) =>
    scene('@#a#b', { a: frail, b: frail }, { objectives: [objective] })
      .explode('frag', [2, 0])
      .ticks(1).frame.outcome;
  expect([outcome({ type: 'eliminate' }), outcome({ type: 'eliminate', ids: ['a'] })]).toEqual(['running', 'won']);
});

test('enemies that a clock or a fall will bring count as standing', () => {
  const spawn = (id) => [{ spawn: { ...frail, id, at: [2, 0] } }];
  const triggers = [
    { when: { seconds: 1 }, do: spawn('a') },
    { when: { down: 'a' }, do: spawn('b') },
  ];
  const game = scene('@#.', {}, { objectives: [{ type: 'eliminate' }], triggers });
  const clear = () => game.seconds(1.5).explode('barrel-blast', [2, 0]).ticks(1).frame.outcome;
  expect(game.seconds(0.5).frame.outcome).toBe('running');
  clear();
  expect(game.all('spawn').map(({ unit }) => unit)).toEqual(['a', 'b']);
  expect(clear()).toBe('won');
});

test('all objectives must be met at once: the exit waits for the pickup', () => {
  const objectives = [{ type: 'collect', ids: ['k'] }, { type: 'exit' }];
  const game = east(scene('@.e..k', { e: 'exit', k: 'medkit' }, { objectives }), 1.2);
  expect(game.frame.objectives().map(({ met }) => met)).toEqual([true, false]);
  expect(game.control({ move: [-1, 0] }).seconds(1).frame.outcome).toBe('won');
});

test('`survive` is won on the second, and a sandbox never', () => {
  const game = scene('@', {}, { objectives: [{ type: 'survive', seconds: 2 }] });
  expect([game.ticks(119).frame.outcome, game.ticks(1).frame.outcome]).toEqual(['running', 'won']);
  expect(scene('@').seconds(5).frame.outcome).toBe('running');
});

test('each trigger fires once', () => {
  const triggers = [
    { when: { enter: [2, 0, 2, 1] }, do: [{ message: 'Hello' }, { open: [5, 0] }, { open: [6, 0] }] },
    { when: { seconds: 0.5 }, do: [{ explode: 'gas', at: [0, 0] }] },
  ];
  const game = scene('@....+#.', {}, { triggers });
  expect(east(game, 0.25).all('message')).toEqual([]);
  east(game, 2)
    .control({ move: [-1, 0] })
    .seconds(2);
  expect(game.all('message')).toMatchObject([{ text: 'Hello' }]);
  expect(game.all('explosion')).toMatchObject([{ tick: 30 }]);
  expect([game.frame.tiles.at(5, 0), game.frame.tiles.at(6, 0)]).toEqual([TILE.openDoor, TILE.floor]);
});

test('walking over supplies takes them', () => {
  const cast = { m: 'medkit', g: { kind: 'gas', count: 3 }, a: 'ammo', r: 'armor' };
  const game = east(scene('@mgar.', cast), 1);
  const { medkits, grenades, weapons, armor } = game.unit('@');
  expect([medkits, grenades[0].count, weapons[0].spare, armor]).toEqual([
    2,
    5,
    112,
    { head: 4, torso: 7, arms: 3, legs: 3 },
  ]);
  expect(game.frame.thingsIn(EVERYWHERE)).toEqual([]);
});

test('Use swaps a weapon for the one on the ground, and swapping back gains no ammunition', () => {
  const game = scene('@s', { s: 'shotgun' }).press('fire').seconds(0.5);
  expect(game.unit('@').canUse).toEqual({ action: 'take', name: 'Shotgun' });
  expect(game.control({ use: true }).seconds(1).control({ use: false }).ticks(1).unit('@').weapon.kind).toBe('shotgun');
  expect(game.press('use').unit('@').weapons[0]).toMatchObject({ spec: { kind: 'rifle' }, loaded: 16, spare: 79 });
});

test('a fallen rifleman’s gun gives ammunition', () => {
  const game = scene('@.....a', { a: frail }).explode('stick-grenade', [6, 0]);
  expect(east(game, 1.5).unit('@').weapons[0].spare).toBe(112);
});

test('waves grow, come for the squad, and keep to their cap on the living', () => {
  const waves = {
    from: [
      [2, 2],
      [37, 2],
    ],
    kinds: [{ kind: 'crawler' }, { kind: 'raider', fromWave: 99 }],
    everySeconds: 4,
    size: 4,
    growth: 2,
    maxAlive: 20,
  };
  const game = scene(room(40, 20, { '@': [20, 17], '#': [5, 10, 30] }), { '@': TOUGH }, { waves });
  expect([game.seconds(6).frame.tally.enemiesStanding, game.seconds(4).frame.tally.enemiesStanding]).toEqual([4, 12]);
  expect(game.seconds(15).frame.tally.enemiesStanding).toBe(20);
  expect(new Set(game.all('swing').map(({ weapon }) => weapon))).toEqual(new Set(['jaws']));
});

test('`eliminate` waits for the whole of the first wave', () => {
  const waves = { from: [[2, 0]], kinds: [{ kind: 'crawler' }], everySeconds: 60, size: 3, maxAlive: 3 };
  const game = scene('@#.', {}, { objectives: [{ type: 'eliminate' }], waves });
  const clear = () => game.explode('barrel-blast', [2, 0]).ticks(1).frame;
  expect(game.seconds(1).frame.objectives()).toMatchObject([{ met: false, left: 3 }]);
  game.untilEvent('spawn');
  expect(clear().objectives()).toMatchObject([{ met: false, left: 2 }]);
  game.seconds(1);
  expect(clear().outcome).toBe('won');
});

test('the bodies of endless waves are cleared away', () => {
  const waves = { from: [[5, 5]], kinds: [{ kind: 'crawler' }], everySeconds: 1, size: 200, maxAlive: 200 };
  const game = scene(room(11, 11), {}, { waves });
  for (let blasts = 0; blasts < 30; blasts++) game.seconds(1).explode('f1', [5, 5]);
  expect(game.frame.tally.enemiesDown).toBeGreaterThan(800);
  expect(game.game.state().units.length).toBeLessThan(450);
});

/** The scout, who bleeds out in the first turn, is walled off with the goal. */
const parted = (wall, goal, rest) =>
  scene(
    `@...${wall}..s..g`,
    { s: { kind: 'scout', hp: 1, wounds: [{ zone: 'torso', severity: 'severe' }], medkits: 0, ai: 'off' }, g: goal },
    { objectives: [goal === 'exit' ? { type: 'exit' } : { type: 'collect', ids: ['g'] }], ...rest },
  ).untilEvent('down').frame;

test.each([
  ['exit', 'Nobody who is left can reach the exit.'],
  ['medkit', 'Nobody who is left can reach the marked supplies.'],
])('the mission ends at once when the only survivor who could reach the %s falls', (goal, lossReason) => {
  const frame = parted('#', goal);
  expect([frame.outcome, frame.lossReason]).toEqual(['lost', lossReason]);
});

test.each([
  ['a crate to break', 'x', []],
  ['a wall that will open', '#', [{ open: [4, 0] }]],
  ['a survivor still to come', '#', [{ spawn: { kind: 'medic', at: [6, 0] } }]],
  ['another exit still to come', '#', [{ spawn: { kind: 'exit', at: [2, 0] } }]],
])('the mission goes on while there is %s', (_, wall, actions) => {
  const triggers = actions.map((action) => ({ when: { seconds: 60 }, do: [action] }));
  expect(parted(wall, 'exit', { triggers }).outcome).toBe('running');
});

test('a trigger is called off once the unit that it names is down', () => {
  const advice = (unlessDown) => ({ when: { seconds: 1 }, unlessDown, do: [{ message: `Mind ${unlessDown}` }] });
  const game = scene('a#b', { a: dummy({ hp: 1 }), b: dummy() }, { triggers: [advice('a'), advice('b')] });
  game.explode('frag', game.at('a')).seconds(2);
  expect(game.all('message').map(({ text }) => text)).toEqual(['Mind b']);
  expect(() => scene('@a', { a: dummy() }, { triggers: [advice('z')] })).toThrow(/unknown id "z"/);
});
