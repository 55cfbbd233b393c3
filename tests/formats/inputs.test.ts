import { expect, test } from 'vitest';
import { formatProblem } from '../../src/level/problems.ts';
import { readInputs } from '../../src/level/readInputs.ts';
import { load, VERSION_1 } from './support.ts';

const level = load(VERSION_1);

test('changes are sorted by tick, and keep their order within one', () => {
  const { inputs } = readInputs(
    '[{ "tick": 5, "fire": true }, { "tick": 0, "heal": true }, { "tick": 5, "fire": false }]',
  );
  expect(inputs).toEqual([
    { tick: 0, heal: true },
    { tick: 5, fire: true },
    { tick: 5, fire: false },
  ]);
});

test('inputs are read as leniently as a level', () => {
  const typed =
    '\uFEFF// go\r\n[{ "Tick": "3", "MOVE": { "x": 1, "y": 0 }, "fire": "true", "weapon": "Tack Gun", "aim": null, },]';
  expect(readInputs(typed, { level })).toEqual({
    inputs: [{ tick: 3, move: [1, 0], fire: true, weapon: 'tack-gun' }],
    problems: [],
  });
});

test('a long run may have more changes than any list of a level', () => {
  expect(readInputs(JSON.stringify(Array(100_001).fill({ tick: 0 }))).inputs).toHaveLength(100_001);
});

test.each([
  ['5', /a list of changes/],
  ['[{ "fire": true }]', /inputs:1:2: error: .*needs "tick"/],
  ['[{ "tick": -1 }]', /0 or more/],
  ['[{ "tick": 0, "move": "left" }]', /"move" must be/],
  ['[{ "tick": 0, "grenade": "flashbng" }]', /did you mean "flashbang"/],
  ['[{ "tick": 0, "weapon": "bow" }]', /unknown weapon/],
  ['[{ "tick": 0, "select": "a" }]', /inputs:1:25: error: no survivor has the id "a"; use "medic-1" or "scout-1"/],
])('%s is refused', (text, expected) => {
  const { inputs, problems } = readInputs(text, { level });
  expect(inputs).toBeNull();
  expect(problems.map(formatProblem).join('\n')).toMatch(expected);
});
