import { expect, test } from 'vitest';
import { generateLevel } from '../../src/generate/generate.ts';
import { writeLevel } from '../../src/level/writeLevel.ts';
import { infight, ROOT } from '../cli/support.ts';

test.each([
  [[], generateLevel(1)],
  [['--seed', '9', '--size', '30x24'], generateLevel(9, { width: 30, height: 24 })],
  [['--size', '30 X 24'], generateLevel(1, { width: 30, height: 24 })],
])('generate %j prints the level', (args, level) => {
  expect(infight(ROOT, 'generate', ...args)).toMatchObject({ status: 0, stdout: writeLevel(level), stderr: '' });
});

test.each(['5x5', '30x9999', '30', 'wide', '30x24x2', '30.5x24'])('--size %s is refused, with the limits', (size) => {
  const { status, stdout, stderr } = infight(ROOT, 'generate', '--size', size);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain('from 20 to 128');
});
