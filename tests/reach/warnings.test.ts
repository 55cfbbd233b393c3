import { describe, expect, test } from 'vitest';
import { check } from '../../src/editor/model/check.ts';
import { read } from '../formats/support.ts';

const LEGEND = {
  '@': { kind: 'player', id: 'hero' },
  E: 'exit',
  $: { kind: 'loot', id: 'gold' },
  a: { kind: 'key', id: 'a' },
  b: { kind: 'key', id: 'b' },
  r: { kind: 'rifleman', id: 'guard' },
  h: { kind: 'civilian', id: 'clerk', follows: true },
};

const level = (rows, { legend = {}, ...rest } = {}) => ({
  grid: rows.split(' '),
  legend: Object.fromEntries(Object.entries({ ...LEGEND, ...legend }).filter(([symbol]) => rows.includes(symbol))),
  ...rest,
});
const on = (when, ...effects) => ({ when, do: effects });
const lock = (column, key) => ({ at: [column, 0], key });
const area = (column) => ({ enter: [column, 0, 1, 1] });
const open = (column) => ({ open: [column, 0] });
const GOLD = { objectives: [{ type: 'collect', ids: ['gold'] }] };
const ESCORT = { objectives: [{ type: 'escort', ids: ['clerk'] }] };
const ELIMINATE = { objectives: [{ type: 'eliminate' }] };
const bells = (atLeast) => ({ objectives: [{ type: 'variable', variable: 'bells', atLeast }] });
const COINS = { legend: { c: 'coin' }, content: { items: { coin: { effects: [{ add: 'bells' }] } } } };
const waves = (column) => ({
  from: [[column, 0]],
  kinds: [{ kind: 'crawler' }],
  everySeconds: 9,
  size: 2,
  maxAlive: 9,
});

function warnings(file) {
  const { level: loaded, problems, said } = read(file);
  expect(loaded, said).not.toBeNull();
  return problems.map(({ message }) => message);
}

describe('the mission cannot be won', () => {
  test.each([
    [level('@.#$', GOLD), 'the loot "gold" at [3, 0] is behind the wall at [2, 0], which nothing opens'],
    [level('@.=$', GOLD), 'the loot "gold" at [3, 0] is behind the low cover at [2, 0], which nothing opens'],
    [
      level('@.=.', { ...GOLD, entities: [{ ...LEGEND.$, at: [2, 0] }] }),
      `the loot "gold" at [2, 0] is on low cover, out of a survivor's reach; move it`,
    ],
    [level('@=.#r'), 'the rifleman "guard" at [4, 0] is safe from fire behind the wall at [3, 0], which nothing opens'],
    [
      level('@.#.E', { triggers: [on({ use: [3, 0] }, open(2))] }),
      'the exit at [4, 0] is behind the wall at [2, 0], which is opened by trigger 1, which needs the switch at [3, 0], which is behind that same wall at [2, 0]',
    ],
    [
      level('@+aE', { locks: [lock(1, 'a')] }),
      'the exit at [3, 0] is behind the locked door at [1, 0], which needs the key "a" at [2, 0], which is behind that same locked door at [1, 0]',
    ],
    [
      level('a+@+bE', { locks: [lock(1, 'b'), lock(3, 'a')] }),
      'the exit at [5, 0] is behind the locked door at [3, 0], which needs the key "a" at [0, 0], which is behind the locked door at [1, 0], which needs the key "b" at [4, 0], which is behind that same locked door at [3, 0]',
    ],
    [
      level('@+E', { locks: [lock(1)] }),
      'the exit at [2, 0] is behind the locked door at [1, 0], which has no key, and nothing opens it',
    ],
    [
      level('@.#.', { triggers: [on(area(3), { spawn: { kind: 'exit', at: [1, 0] } })] }),
      'the exit at [1, 0] comes from trigger 1, which waits for a survivor in the area at [3, 0], which is behind the wall at [2, 0], which nothing opens',
    ],
    [
      level('@.=r', {
        ...GOLD,
        triggers: [on({ down: 'guard' }, { spawn: { ...LEGEND.$, at: [1, 0] }, on: 'guard' })],
      }),
      'the loot "gold" at [3, 0] is behind the low cover at [2, 0]',
    ],
    [
      level('@E#.', {
        objectives: [{ type: 'exit', id: 'out', hidden: true }],
        triggers: [on(area(3), { reveal: 'out' })],
      }),
      'the hidden objective "out" is revealed by trigger 1, which waits for a survivor in the area at [3, 0]',
    ],
    [
      level('@.', { ...bells(2), triggers: [on(area(1), { add: 'bells' })] }),
      'the variable "bells" must reach 2 but stops at 1',
    ],
    [level('@.', { ...bells(2), triggers: [{ ...on({ seconds: 1 }, { add: 'bells' }), repeat: true }] }), 'stops at 1'],
    [
      level('@cc#c', { ...bells(3), ...COINS }),
      'must reach 3 but stops at 2 without the coin at [4, 0], which is behind',
    ],
    [
      level('@.', { ...bells(1), triggers: [on(area(1), { add: 'bell' })] }),
      'the variable "bells" is changed by nothing; did you mean "bell"?',
    ],
    [level('@E#h', ESCORT), 'the civilian "clerk" at [3, 0] is behind the wall at [2, 0]'],
    [level('@E...=h', ESCORT), 'the civilian "clerk" at [6, 0] is behind the low cover at [5, 0]'],
    [level('@h+E', { ...ESCORT, locks: [lock(2)] }), 'must get to the exit at [3, 0], which is behind the locked door'],
    [level('@E....h', { ...ESCORT, legend: { h: { ...LEGEND.h, ai: 'off' } } }), 'never walks'],
    [
      level('@.#.', { objectives: [], triggers: [on(area(3), { win: 'Done' })] }),
      'its "win" comes from trigger 1, which waits for a survivor in',
    ],
    [
      level('@.#.', { ...ELIMINATE, triggers: [on(area(3), { spawn: { kind: 'raider', at: [1, 0] } })] }),
      'the raider at [1, 0] comes from trigger 1',
    ],
    [
      level('@.#.', { ...ELIMINATE, triggers: [on({ seconds: 9 }, { spawn: { kind: 'raider', at: [3, 0] } })] }),
      'the raider at [3, 0] is safe from fire',
    ],
    [
      level('@...#E', { triggers: [on({ all: [{ use: [0, 0] }, { use: [3, 0] }] }, open(4))] }),
      'needs two switches at the same moment',
    ],
    [
      level('@h#E', { legend: { h: { kind: 'civilian', id: 'clerk' } }, triggers: [on({ joined: 'clerk' }, open(2))] }),
      'to join; give it "follows": true',
    ],
    [
      level('E#@=r', { triggers: [on({ ...area(2), unit: 'guard' }, open(1))] }),
      'the rifleman "guard" at [4, 0], which has no way into the area at [2, 0]',
    ],
    [level('@#E', { triggers: [on({ variable: 'v' }, open(1), { add: 'v' })] }), 'stops at 0 without trigger 1 itself'],
    [level('@', { objectives: [{ type: 'survive', seconds: 9, within: 5 }] }), 'cannot be done within 5'],
    [
      level('@r', { objectives: ['eliminate', 'protect'].map((type) => ({ type, ids: ['guard'] })) }),
      'must go down, which fails another objective',
    ],
  ])('%#: $1', (file, why) => {
    const said = warnings(file);
    expect(said).toEqual([expect.stringContaining(why)]);
    expect(said[0]).toMatch(/^the mission cannot be won: /);
  });
});

describe('there is no warning for', () => {
  const rivals = { factions: { police: { hostile: ['enemy'] } }, legend: { p: { kind: 'raider', faction: 'police' } } };
  test.each(
    Object.entries({
      'a way through doors, crates, glass and water': level('@+x%~$', GOLD),
      'an enemy behind low cover': level('@=r'),
      'an enemy behind glass': level('@%r'),
      'an enemy whom an explosion reaches': level('@#.r', { triggers: [on(area(0), { explode: 'frag', at: [2, 0] })] }),
      'an enemy whom an effect kills': level('@#r', { triggers: [on(area(0), { damage: 99, on: 'guard' })] }),
      'an enemy who surrenders': level('@#r', {
        triggers: [on(area(0), { change: 'guard', to: { side: 'neutral' } })],
      }),
      'an enemy who bleeds': level('@#r', {
        legend: { r: { ...LEGEND.r, wounds: [{ zone: 'torso', severity: 'severe' }] } },
      }),
      'an enemy with a rival': level('@#r.p', rivals),
      'an enemy whose rival is let in': level('@#r#p', { ...rivals, triggers: [on({ seconds: 5 }, open(3))] }),
      'an enemy who lets himself out': level('@#.r', { triggers: [on({ ...area(2), unit: 'guard' }, open(1))] }),
      'an enemy behind a lock, with a gun that pierces it': level('@+r', {
        legend: { '@': 'scout' },
        locks: [lock(1)],
      }),
      'low cover that a monster tramples': level('@=$.. ..=.. ..=m. ..=..', {
        ...GOLD,
        legend: { m: 'crawler' },
        content: { units: { crawler: { deck: [{ type: 'attack' }] } } },
      }),
      'a gun on low cover': level('@.=', { ...GOLD, entities: [{ kind: 'smg', id: 'gold', at: [2, 0] }] }),
      'keys in their order': level('b+@a+E', { locks: [lock(1, 'a'), lock(4, 'b')] }),
      'a key that a guard drops': level('@r+E', {
        locks: [lock(2, 'a')],
        triggers: [on({ down: 'guard' }, { spawn: { ...LEGEND.a, at: [3, 0] }, on: 'guard' })],
      }),
      'a switch on the wall that it opens': level('@#E', { triggers: [on({ use: [1, 0] }, open(1))] }),
      'a second survivor on the far side': level('@#s$', { ...GOLD, legend: { s: 'scout' } }),
      'a prisoner who is made a survivor': level('@#h$', {
        ...GOLD,
        triggers: [on(area(0), { change: 'clerk', to: { faction: 'squad' } })],
      }),
      'an item that opens the way': level('@c#E', { ...COINS, content: { items: { coin: { effects: [open(2)] } } } }),
      'a grenade that opens the way': level('@.#E', { content: { grenades: { frag: { effects: [open(2)] } } } }),
      'enough coins': level('@ccc', { ...bells(3), ...COINS }),
      'a switch that repeats': level('@.', {
        ...bells(9),
        triggers: [{ ...on({ use: [1, 0] }, { add: 'bells' }), repeat: true }],
      }),
      'one good way of several': level('@#E#.', { triggers: [on({ any: [area(4), { not: area(4) }] }, open(1))] }),
      'one exit of two': level('E@+E', { locks: [lock(2)] }),
      'an escort beside an exit, over low cover': level('@E=h', ESCORT),
      'a walled-in enemy whom nothing needs': level('E@#r'),
    }),
  )('%s', (_, file) => {
    expect(warnings(file)).toEqual([]);
  });
});

test.each([
  [level('E@#$', { objectives: ['exit', { ...GOLD.objectives[0], optional: true }] }), /^an optional objective cannot/],
  [level('.@#$', { ...GOLD, triggers: [on(area(0), { win: 'Done' })] }), /so only a "win" effect wins: the loot/],
  [level('E@+a', { locks: [lock(2, 'a')] }), /^the locked door at \[2, 0\] never opens: it needs the key "a"/],
  [level('E@#.', { triggers: [on({ use: [3, 0] }, open(2))] }), /^trigger 1 never fires: it needs the switch/],
  [level('@..', { ...ELIMINATE, waves: waves(2) }), /^waves never end/],
  [level('@.r', { waves: waves(1) }), /^waves never end.*give the level "objectives"/],
])('what does not block the win has a milder warning: %#', (file, message) => {
  expect(warnings(file)).toEqual([expect.stringMatching(message)]);
});

test('waves that come in behind walls cannot be eliminated', () => {
  expect(warnings(level('@#.', { ...ELIMINATE, waves: waves(2) })).join()).toMatch(
    /cannot be won: the crawler at \[2, 0\]/,
  );
});

test('of many that are walled in, the first ten are listed', () => {
  const said = warnings(level(`@#${'z'.repeat(25)}`, { legend: { z: 'raider' } }));
  expect(said).toHaveLength(10);
  expect(said[0]).toMatch(/15 more like this/);
});

test('a warning has its place in the file and on the map, and so has the editor', () => {
  const file = level('@.#.', { ...GOLD, entities: [{ ...LEGEND.$, at: [3, 0] }] });
  const text = JSON.stringify(file);
  expect(read(text).problems).toMatchObject([{ severity: 'warning', column: text.indexOf('[3,0]') + 1, at: [3, 0] }]);
  expect(check(file).findings).toMatchObject([{ severity: 'warning', path: ['entities', 0, 'at'], at: [3, 0] }]);
});

test('a chain of thousands of triggers is followed to its end, in any order, and told in short', () => {
  const count = 4000;
  const grid = ['.', '#', '.', '.'].map((tile) => tile.repeat(800));
  const step = (index) => on({ variable: `v${index}` }, { add: `v${index + 1}` });
  const chain = (first) => ({
    grid,
    entities: [{ kind: 'player', at: [0, 0] }],
    objectives: [{ type: 'variable', variable: `v${count}` }],
    triggers: [...Array.from({ length: count }, (_, index) => step(index)).reverse(), on(first, { add: 'v0' })],
  });
  expect(warnings(chain({ enter: [700, 0, 50, 3] }))).toEqual([]);
  const said = warnings(chain({ enter: [700, 1, 50, 3] }));
  expect(said).toEqual([
    expect.stringMatching(/depends in the end on.*the area at \[700, 1\], which is behind the wall/),
  ]);
  expect(said[0].length).toBeLessThan(700);
});
