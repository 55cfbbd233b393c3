import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { DUEL, folderWith, infight } from '../cli/support.ts';

const FILES = { 'duel.json': DUEL, 'keys.json': [{ tick: 3, aim: [6, 0], move: [0.1, 0] }] };

test('a run by the bot replays to the same last line', () => {
  const folder = folderWith(FILES);
  const played = infight(folder, 'simulate', 'duel.json', '--bot', '--record', 'run');
  expect(JSON.parse(played.stdout).outcome).toBe('won');
  expect(infight(folder, 'replay', 'run')).toMatchObject({ status: 0, stdout: played.stdout, stderr: '' });
});

test('a replay that goes another way fails, and names the first checkpoint that differs', () => {
  const folder = folderWith(FILES);
  infight(folder, 'simulate', 'duel.json', '--inputs', 'keys.json', '--ticks', '700', '--record', 'run');
  const { recording, track } = readReplay(readFileSync(join(folder, 'run')), 'run').replay;
  expect(recording.changes).toEqual(FILES['keys.json']);
  const changes = [...recording.changes, { tick: 350, move: [-1, 0] }];
  writeFileSync(join(folder, 'run'), writeReplay({ ...recording, changes }, track));
  const { status, stdout, stderr } = infight(folder, 'replay', 'run');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/first checkpoint that differs is at tick 600 .* tick 300 is the last that agrees/);
});

test.each([
  [['replay', 'duel.json'], 1, 'this is not an Infight replay'],
  [['simulate', 'duel.json', '--bot', '--inputs', 'keys.json'], 2, 'cannot go together'],
  [['simulate', 'duel.json', '--record', 'no/run'], 1, 'its folder does not exist'],
  [['simulate', 'duel.json', '--record', 'duel.json'], 1, 'exists and is not a replay'],
])('%j is refused', (args, status, cause) => {
  const folder = folderWith(FILES);
  expect(infight(folder, ...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect(JSON.parse(readFileSync(join(folder, 'duel.json'), 'utf8'))).toEqual(DUEL);
});
