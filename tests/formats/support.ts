import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { formatProblem } from '../../src/level/problems.ts';
import { readLevel } from '../../src/level/readLevel.ts';

export const VERSION_1 = readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8');

const asSource = (file) => (typeof file === 'string' || file instanceof Uint8Array ? file : JSON.stringify(file));

/** Reads text, bytes or a JSON value. `files` are those beside it, and `said` is all its problems as printed. */
export function read(file, { files = {}, ...options } = {}) {
  const readFile = (path) => (Object.hasOwn(files, path) ? Buffer.from(asSource(files[path])) : undefined);
  const result = readLevel(asSource(file), { name: 'a.json', readFile, ...options });
  return { ...result, said: result.problems.map(formatProblem).join('\n') };
}

export function load(file, options = {}) {
  const { level, said } = read(file, options);
  expect(level, said).not.toBeNull();
  return level;
}

/** What is said about a file that must be refused. */
export function refusal(file, options = {}) {
  const { level, said } = read(file, options);
  expect(level).toBeNull();
  return said;
}

/** A room that is open from [1, 1] to [5, 3], with a player at [1, 1]. */
export const room = (entities = [], rest = {}) => ({
  grid: ['#######', '#.....#', '#.....#', '#.....#', '#######'],
  entities: [{ kind: 'player', id: 'hero', at: [1, 1] }, ...entities],
  ...rest,
});

export const placed = (level) => level.entities.map(({ kind, at }) => `${kind} ${at}`);
