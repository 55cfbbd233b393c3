import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { jsonSchema, withTables } from '../../scripts/level-format.mjs';
import { readInputs } from '../../src/level/readInputs.ts';
import { Game } from '../../src/sim/game.ts';
import { read, room, VERSION_1 } from './support.ts';

const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const examplesIn = (page) => [...file(`docs/${page}.md`).matchAll(/```json\n([\s\S]*?)```/g)].map(([, text]) => text);
const REGENERATE = 'run: node scripts/write-level-format.mjs';

test('the JSON Schema and the reference are current', () => {
  expect(file('levels/level.schema.json'), REGENERATE).toBe(jsonSchema());
  expect(file('docs/level-reference.md'), REGENERATE).toBe(withTables(file('docs/level-reference.md')));
});

test('the JSON Schema takes a good level, and marks a bad one', () => {
  const schema = z.fromJSONSchema(JSON.parse(jsonSchema()));
  expect(schema.safeParse({ $schema: 'level.schema.json', ...JSON.parse(VERSION_1) }).error).toBeUndefined();
  expect(schema.safeParse(room([{ kind: 'raider', at: [1, 1], hp: 0 }])).success).toBe(false);
  expect(schema.safeParse(room([], { nmae: 'Yard' })).success).toBe(false);
});

test.each(['making-levels', 'level-reference', 'monsters'])('each example in %s loads cleanly and runs', (page) => {
  expect(examplesIn(page).length).toBeGreaterThan(page === 'monsters' ? 0 : 2);
  for (const example of examplesIn(page)) {
    const { level, said } = read(example);
    expect(said).toBe('');
    const game = new Game(level, 1);
    for (let tick = 0; tick < 30; tick++) game.step();
    expect(game.state()).toMatchObject({ tick: 30, outcome: 'running' });
  }
});

test('the example of inputs loads cleanly', () => {
  expect(examplesIn('command-line').map((example) => readInputs(example).problems)).toEqual([[]]);
});
