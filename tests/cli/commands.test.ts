import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { BOX, CORNER, CORNER_GRID, tiled, tileLayer } from '../formats/maps.ts';
import { CLI, DUEL, folderWith, infight, ROOT } from './support.ts';

const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('help and the version go to stdout', () => {
  expect(infight('.', '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/play.*check.*convert.*simulate/s),
  });
  expect(infight('.', 'simulate', '-h')).toMatchObject({ status: 0, stdout: expect.stringContaining('--inputs FILE') });
  expect(infight('.', '--version').stdout).toBe(`${version}\n`);
});

test.each([
  ['', /a command is needed/],
  ['chekc', /did you mean "check"/],
  ['check', /a file is needed/],
  ['convert a b', /unexpected "b"/],
  ['simulate a --tick 5', /did you mean "--ticks"/],
  ['simulate a --seed --events', /--seed needs a value/],
  ['simulate a --ticks -5', /whole number/],
  ['play --port 70000', /0 to 65535/],
])('"infight %s" is wrong usage', (line, expected) => {
  expect(infight('.', ...line.split(' ').filter(Boolean))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(expected),
  });
});

test('check goes through every file, and fails only for errors', () => {
  const folder = folderWith({
    'good.json': DUEL,
    'odd.json': { ...DUEL, nmae: 'x' },
    'empty.json': '',
    'maps/a.json': DUEL,
  });
  expect(infight(folder, 'check', 'good.json')).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(infight(folder, 'check', 'odd.json')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^odd.json:1:\d+: warning/),
  });
  const { status, stderr } = infight(folder, 'check', 'empty.json', 'maps', 'good.json', 'gone.json');
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    'empty.json:1:1: error: the file is empty',
    expect.stringMatching(/^maps:1:1: error: this folder has no pack.json; give a level's own file/),
    'gone.json:1:1: error: there is no such file',
  ]);
});

test.each(['check', 'convert', 'simulate', 'simulate a.json --inputs'])(
  '"infight %s" knows a replay when it is given one',
  (line) => {
    const replay = join(ROOT, 'tests/replay/fixtures/version-1.infight-replay');
    expect(infight(folderWith({ 'a.json': DUEL }), ...line.split(' '), replay)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/this is a replay.*"infight replay"/),
    });
  },
);

test('convert prints the level alone on stdout', () => {
  const folder = folderWith({ 'a.tmj': tiled([tileLayer('Walls', BOX), tileLayer('Rocks', CORNER)]) });
  const { stdout, stderr } = infight(folder, 'convert', 'a.tmj', '--walls', 'Rocks');
  expect(JSON.parse(stdout).grid).toEqual(CORNER_GRID);
  expect(stderr).toMatch(/walls come from/);
});

test('simulate plays its inputs until the level is won', () => {
  const folder = folderWith({
    'a.json': DUEL,
    'in.json': [
      { tick: 20, fire: true },
      { tick: 0, aim: [6, 0] },
    ],
  });
  const lines = jsonLines(infight(folder, 'simulate', 'a.json', '--inputs', 'in.json', '--events').stdout);
  expect(lines[0]).toMatchObject({ type: 'shot', unit: 'hero' });
  expect(lines[0].tick).toBeGreaterThanOrEqual(20);
  expect(new Set(lines.map(({ type }) => type))).not.toContain('struck');
  expect(lines.at(-1)).toMatchObject({ type: 'state', outcome: 'won' });
  expect(lines.at(-1).tick).toBeLessThan(600);
  expect(jsonLines(infight(folder, 'simulate', 'a.json', '--inputs', 'in.json').stdout)).toEqual([lines.at(-1)]);
  expect(jsonLines(infight(folder, 'simulate', 'a.json', '--ticks=7').stdout)).toMatchObject([
    { tick: 7, outcome: 'running' },
  ]);
});

test('simulate refuses bad inputs before it runs', () => {
  const folder = folderWith({ 'a.json': DUEL, 'in.json': [{ tick: 0, select: 'her' }] });
  expect(infight(folder, 'simulate', 'a.json', '--inputs', 'in.json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^in.json:1:21: error: .*did you mean "hero"/),
  });
});

test('simulate stops quietly when its reader goes away', async () => {
  const content = { weapons: { rifle: { spareMagazines: -1 } } };
  const folder = folderWith({
    'a.json': { ...DUEL, content, objectives: [] },
    'in.json': [{ tick: 0, aim: [0, 5], fire: true }],
  });
  const run = spawn(
    process.execPath,
    [CLI, 'simulate', 'a.json', '--inputs', 'in.json', '--events', '--ticks', '1000000000'],
    { cwd: folder, timeout: 30_000 },
  );
  run.stdout.once('data', () => run.stdout.destroy());
  const [said, exit] = await Promise.all([run.stderr.toArray(), once(run, 'exit')]);
  expect(said).toEqual([]);
  expect(exit).toEqual([0, null]);
});
