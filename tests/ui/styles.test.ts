import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no style sheet uses :has(), which Firefox lacks before 121', () => {
  const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.css'));
  expect(sheets.length).toBeGreaterThan(10);
  const rules = sheets.flatMap((name) => readFileSync(`src/${name}`, 'utf8').match(/.*:has\(.*/g) ?? []);
  expect(rules).toEqual([]);
});
