import { describe, expect, test } from 'vitest';
import { load, read, refusal, room } from './support.ts';

const raider = (rest = {}) => ({ kind: 'raider', at: [3, 2], ...rest });
const trigger = (when, action = { message: 'Hi' }) => room([], { triggers: [{ when, do: [action] }] });
const doing = (action) => trigger({ seconds: 1 }, action);
const units = (kinds) => room([], { content: { units: kinds } });
const hatches = (kind, max = 2) => ({ deck: [{ type: 'move', spawn: { kind, count: 1, max } }] });
const waves = (rest) =>
  room([], { waves: { from: [[2, 2]], kinds: [{ kind: 'crawler' }], everySeconds: 5, size: 1, maxAlive: 5, ...rest } });
const corridor = (row, rest = {}) => ({ grid: [row], legend: { '@': 'player', E: 'exit' }, ...rest });

test('all problems come at once, in order, each at its line and column', () => {
  const { said, problems } = read(`{
  "grid": ["#####", "#.\\u002e?#"],
  "Entities": [
    { "kind": "riflman", "id": "a", "at": [1, 1], "HP": 0 },
    { "kind": "scout", "id": "a", "AT": { "x": 0, "y": 1 }, "percepton": 3 }
  ]
}`);
  expect(said.split('\n')).toEqual([
    'a.json:2:30: error: unknown character "?" in the grid; add it to "legend", or use a tile: . # + x % = ~',
    'a.json:4:15: error: unknown kind "riflman"; did you mean "rifleman"?',
    'a.json:4:57: error: "HP" must be a number from 1 to 1,000,000, not 0',
    'a.json:5:30: error: duplicate id "a": the riflman at [1, 1] has it too; rename one',
    'a.json:5:41: error: the scout "a" at [0, 1] is in a wall; move it to floor, such as [1, 1]',
    'a.json:5:61: warning: unknown key "percepton" is ignored; did you mean "perception"?',
  ]);
  expect(problems[4].at).toEqual([0, 1]);
});

test('lines are counted from the top of the file, fence and all', () => {
  expect(refusal('Look:\r\n```\r\n{ "grid": 5 }\r\n```')).toMatch(
    /^a.json:3:11: error: "grid" must be a list of rows/m,
  );
});

test('a very long blank changes neither a text nor a column', () => {
  const blank = ' '.repeat(5000);
  expect(refusal(`{ "version": "${blank}1",${blank}"grid": 5 }`)).toMatch(/^a.json:1:10026: error: "grid" must be/m);
});

test('an entity that cannot be read is not reported missing as well', () => {
  const level = {
    grid: ['..'],
    entities: [{ kind: 'player', id: 'a', at: 'here' }],
    triggers: [{ when: { down: 'a' }, do: [] }],
  };
  expect(refusal(level)).toMatch(/^[^\n]*"at" must be \[column, row\], not "here"$/);
});

test('the document of a broken level keeps what an editor can mend', () => {
  const { document } = read(room([{ kind: 'Goblin', at: [0, 0], hp: -5 }]));
  expect(document.entities[1]).toEqual({ kind: 'goblin', at: [0, 0], hp: 1 });
});

test("a file's control characters are never printed", () => {
  expect(refusal(room([raider({ kind: '\u001b[2J\u009b\nx', at: [0, 0] })]))).not.toMatch(/[^\P{Cc}\n]|^x/mu);
});

describe('an error', () => {
  test.each([
    ['', /empty/],
    [' \n', /empty/],
    ['// soon', /empty/],
    ['[]', /a level is an object/],
    ['<?xml version="1.0"?><map/>', /has no tile layer/],
    ['<!DOCTYPE html>', /web page/],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0]), /binary/],
    ['{ “grid”: [] }', /:1:3: error: .*curly quotes/],
    ['{ "grid”: [] }', /curly quotes/],
    ["{ 'grid': [] }", /:1:3: error: .*single quotes/],
    ['{ grid: [] }', /"grid"; keys and text go in double quotes/],
    ['{ "grid": [".."]\n"name": "x" }', /:2:1: error: a comma is missing/],
    ['{ "grid": [".."\n}', /:2:1: error: a closing \] is missing/],
    ['{ "grid": ["..", ', /closing|cut short/],
    ['{ "version": NaN }', /"NaN" is not a number/],
    [{}, /needs "grid"/],
    [{ grid: [] }, /"grid" is empty/],
    [{ grid: [[0, 1]] }, /a row of "grid" must be text/],
    [{ grid: ['.'] }, /no survivor/],
    [room([], { version: 2 }), /newer/],
    [room([], { legend: { ab: 'raider' } }), /one character/],
    [room([], { legend: { '#': 'raider' } }), /is a tile/],
    [room([raider({ at: [3, 9] })]), /off the grid/],
    [room([raider({ at: [1, 6] })]), /off the grid.*\[column, row\]/],
    [room([raider({ at: [1, 2, 3] })]), /\[column, row\]/],
    [room([raider({ at: null })]), /needs "at"/],
    [room([raider({ move: 101 })]), /0 to 100/],
    [JSON.stringify(room([raider({ hp: 7 })])).replace('"hp":7', '"hp":1e999'), /1 to 1,000,000/],
    [room([raider({ hp: '1,5' })]), /must be a number/],
    [room([raider({ ai: 'hodl' })]), /did you mean "hold"/],
    [room([raider({ grenades: { mine: 1 } })]), /unknown grenade "mine"; use "gas"/],
    [room([raider({ patrol: [[9, 9]] })]), /patrol point.*off the grid/],
    [room([raider({ sidearm: 'rifle' })]), /one-handed/],
    [room([raider({ melee: 'pistol' })]), /to strike with/],
    [corridor('@x', { entities: [{ kind: 'barrel', at: [1, 0] }] }), /in a crate/],
    [corridor('@#E'), /cannot be reached/],
    [corridor('@=E'), /cannot be reached/],
    [{ ...corridor(''), grid: ['@#', '#E'] }, /cannot be reached/],
    [room([], { objectives: [{ type: 'exit' }] }), /needs an exit/],
    [
      room([raider({ id: 'boss' })], { objectives: [{ type: 'eliminate', ids: ['Boss'] }] }),
      /unknown id "Boss"; did you mean "boss"/,
    ],
    [room([], { objectives: [{ type: 'eliminate', ids: ['hero'] }] }), /not an enemy/],
    [room([], { objectives: [{ type: 'collect', ids: ['hero'] }] }), /not a pickup/],
    [trigger({ down: 'nobody' }), /unknown id/],
    [trigger({ secnds: 1 }), /did you mean "seconds"/],
    [trigger({ seconds: -1 }), /0 to 1,000,000/],
    [trigger({ enter: [1, 1, 0, 2] }), /width and height/],
    [trigger({ enter: [30, 1, 2, 2] }), /off the grid/],
    [doing({ message: 'Hi', open: [0, 1] }), /give each its own/],
    [doing({ explode: 'gas', at: [-3, 1] }), /explosion.*off the grid/],
    [doing({ spawn: raider({ at: [0, 0] }) }), /in a wall/],
    [doing({ spawn: raider({ id: 'hero' }) }), /duplicate id/],
    [waves({ from: [[0, 0]] }), /waves.*in a wall/],
    [waves({ maxAlive: null }), /needs "maxAlive"/],
    [waves({ kinds: [{ kind: 'medic' }] }), /made of enemies/],
    [waves({ supplies: [raider()] }), /not a pickup/],
    [units({ a: { extends: 'b' }, b: { extends: 'a' } }), /loop \("a" → "b" → "a"\)/],
    [units({ a: { extends: 'a' } }), /loop/],
    [units({ a: { extends: 'pistol' } }), /unknown kind of unit "pistol"/],
    [units({ gas: {} }), /already names one of the grenades/],
    [units({ a: hatches('b'), b: hatches('a') }), /without end/],
    [units({ crawler: hatches('broodmother') }), /without end/],
    [units({ a: hatches('b', 500), b: hatches('crawler', 500) }), /20,000/],
  ])('says $1', (file, expected) => {
    expect(refusal(file)).toMatch(expected);
  });
});

describe('a warning', () => {
  test.each([
    [room([raider({ colour: 'red' })]), /unknown key "colour".*nearest known/],
    [room([{ kind: 'barrel', at: [2, 2], skill: 5 }]), /"skill" is for a unit/],
    [room([raider({ count: 2 })]), /"count" is for a pickup/],
    [room([{ kind: 'antelope', at: [5, 1] }]), /does not fit/],
    [room([raider({ patrol: [[0, 0]] })]), /patrol point.*in a wall/],
    [room([], { objectives: [{ type: 'eliminate' }] }), /met at once/],
    [doing({ open: [2, 2] }), /open already/],
    [{ grid: ['@x'], legend: { '@': 'player', x: 'exit' } }, /takes "x" over/],
  ])('says $1', (file, expected) => {
    const { level, said } = read(file);
    expect(said).toMatch(expected);
    expect(level).not.toBeNull();
  });

  test.each(['"hp": 1, "hp": 2', '"hp": 1, "HP": 2'])('for %s keeps the last', (twice) => {
    const { level, said } = read(`{ "grid": ["."], "entities": [{ "kind": "player", "at": [0, 0], ${twice} }] }`);
    expect(said).toBe('a.json:1:74: warning: "hp" is given twice; the last one counts');
    expect(level.entities[0].hp).toBe(2);
  });
});

test.each([
  ['behind a door, a crate, glass and water', corridor('@+x%~E')],
  [
    'behind a wall that a trigger opens',
    corridor('@#E', { triggers: [{ when: { seconds: 1 }, do: [{ open: [1, 0] }] }] }),
  ],
  ['that only the second survivor can walk to', corridor('@#@E')],
])('an exit %s can be reached', (_where, level) => {
  expect(load(level).objectives).toEqual([{ type: 'exit' }]);
});

describe('limits', () => {
  const open = (width, height) => room([], { grid: Array(height).fill('.'.repeat(width)) });
  const kinds = (prefix, count) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [prefix + index, {}]));
  const crowd = (count) => room(Array(count - 1).fill(raider()));

  test('are allowed in full', () => {
    expect(load(open(1024, 1024)).grid).toHaveLength(1024);
    expect(load(crowd(20_000)).entities).toHaveLength(20_000);
    expect(
      read(`{ "grid": ["@"], "legend": { "@": "player" }, "x": ${'['.repeat(63)}${']'.repeat(63)} }`).level,
    ).not.toBeNull();
  });

  test.each([
    ['width', () => open(1025, 2), /1024 × 1024/],
    ['height', () => open(2, 1025), /1024 × 1024/],
    ['entities', () => crowd(20_001), /over 20,000 entities.*limit of 20,000/],
    [
      'entities of the legend',
      () => room([], { grid: Array(200).fill('r'.repeat(200)), legend: { r: 'raider' } }),
      /20,000/,
    ],
    [
      'what a legend multiplies',
      () =>
        room([], {
          grid: Array(100).fill('r'.repeat(100)),
          legend: { r: { kind: 'raider', patrol: Array(1000).fill([1, 1]) } },
        }),
      /16 MB/,
    ],
    ['keys', () => `{ ${'"a": 1, '.repeat(20_001)} }`, /20,000 keys/],
    ['rows', () => open(1, 20_001), /over 20,000 rows.*1024 × 1024/],
    ['rows typed as one text', () => `{ "grid": "${'.\n'.repeat(70_000)}" }`, /over 65,536 rows.*1024 × 1024/],
    [
      'spawns',
      () => room([], { triggers: Array(20_000).fill(doing({ spawn: raider() }).triggers[0]) }),
      /20,001 entities/,
    ],
    [
      'triggers',
      () => room([], { triggers: Array(100_001).fill({}) }),
      /"triggers" is past the limit of 100,000 entries/,
    ],
    ['entities, in a file that is cut short', () => JSON.stringify(crowd(20_001)).slice(0, -2), /over 20,000 entities/],
    ['kinds', () => room([], { content: { units: kinds('u', 20_000), props: kinds('p', 1) } }), /20,001 kinds/],
    ['nesting', () => '['.repeat(200_000), /:1:65: error: .*64/],
    ['objects', () => `[${'{},'.repeat(1_500_000)}{}]`, /1,500,000 objects/],
    ['bytes', () => new Uint8Array(16 * 1024 * 1024 + 1), /16 MB/],
    ['bytes of text', () => 'é'.repeat(9 * 1024 * 1024), /16 MB/],
  ])('refuse too much, and look no further: %s', (_what, make, expected) => {
    expect(refusal(make()).split('\n')).toEqual([expect.stringMatching(expected)]);
  });

  test('are not blamed for a missing quote in a long list', () => {
    const text = JSON.stringify(crowd(8000), null, 1).replace('"raider"', '"raider');
    expect(refusal(text)).toMatch(/^[^\n]*no closing quote/);
  });

  test('leave no document of which a part is missing', () => {
    const objectives = [{ type: 'eliminate', ids: Array(60_000).fill({}) }];
    const { document, said } = read(room([], { objectives: [...objectives, ...objectives, { type: 'exit' }] }));
    expect(said).toMatch(/at least [\d,]+ more errors/);
    expect(document).toBeNull();
  });

  test('cap the list of problems', () => {
    const { problems } = read(room(Array(600).fill(raider({ hp: 0 }))));
    expect(problems).toHaveLength(501);
    expect(problems.at(-1).message).toBe('100 more errors are not listed');
  });
});
