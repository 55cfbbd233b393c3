import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { CLI, DUEL, folderWith, infight } from '../cli/support.ts';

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

/** `start` records a run without end, and settles once that has gone on for some seconds of game time. */
function endlessRun(seconds) {
  const triggers = [{ when: { seconds }, do: [{ message: 'Under way' }] }];
  const folder = folderWith({ ...FILES, 'endless.json': { ...DUEL, triggers } });
  infight(folder, 'simulate', 'duel.json', '--ticks', '1', '--record', 'earlier');
  const start = async (name) => {
    const args = [CLI, 'simulate', 'endless.json', '--ticks', '999999999', '--events', '--record', name];
    const child = spawn(process.execPath, args, { cwd: folder });
    onTestFinished(() => void child.kill('SIGKILL'));
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'])
      child[stream].on('data', (chunk) => {
        output[stream] += chunk;
      });
    await once(child.stdout, 'data');
    return { child, output };
  };
  return { folder, start };
}

// Windows has no signals to send: `kill` there ends a process outright.
describe.skipIf(process.platform === 'win32')('a recording that is interrupted', () => {
  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('by %s saves the run so far', async (signal, status) => {
    const { folder, start } = endlessRun(1);
    const { child, output } = await start('run');
    child.kill(signal);
    expect(await once(child, 'close')).toEqual([status, null]);
    expect(output.stderr).toContain('Saved the run so far as run.');
    const lastLine = output.stdout.trimEnd().split('\n').at(-1);
    expect(JSON.parse(lastLine).tick).toBeGreaterThanOrEqual(60);
    expect(infight(folder, 'replay', 'run')).toMatchObject({ status: 0, stdout: `${lastLine}\n` });
  });

  test.each(['run', 'earlier'])('twice leaves no broken file at "%s"', async (name) => {
    const { folder, start } = endlessRun(300);
    const { child } = await start(name);
    child.kill('SIGINT');
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    await once(child, 'close');
    // The save may win the race, so either run may be there, but only a whole one.
    const left = readdirSync(folder).filter((file) => !file.endsWith('.json'));
    expect(left).toContain('earlier');
    for (const file of left) expect(readReplay(readFileSync(join(folder, file)), file).problems).toEqual([]);
  });
});
