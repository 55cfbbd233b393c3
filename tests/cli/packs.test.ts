import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onDisk, read } from '../pack/support.ts';
import { room, SQUARE, TWO_ROOMS } from '../pack/twoRooms.ts';
import { infight, play } from './support.ts';

const BROKEN = { ...TWO_ROOMS, 'rooms/two.json': room('Vault', { legend: { w: 'wardn' } }) };

test('pack writes a zip of just the pack’s own files, and a mission can be taken from any form of it', () => {
  const { around } = onDisk({ ...TWO_ROOMS, 'notes.txt': 'private' });
  expect(infight(around, 'pack', 'heist')).toMatchObject({ status: 0, stderr: 'Wrote heist.zip, with 5 files.\n' });
  expect(readFileSync(join(around, 'heist.zip'), 'latin1')).not.toContain('notes.txt');
  const converted = (...args) => JSON.parse(infight(around, 'convert', ...args).stdout);
  const [one, two] = read(TWO_ROOMS).levels;
  expect(converted('heist/pack.json')).toEqual(one);
  expect(converted('heist.zip', '--level', 'Two')).toEqual(two);
  expect(converted('heist/rooms/two.json')).toEqual(two);
});

test('one broken mission fails check and pack, and the others still run', () => {
  const { around } = onDisk(BROKEN);
  const refusal = {
    status: 1,
    stderr: expect.stringMatching(/^heist\/rooms\/two.json:\d+:\d+: error: .*"warden"\?\n$/),
  };
  expect(infight(around, 'check', 'heist')).toMatchObject(refusal);
  expect(infight(around, 'pack', 'heist', '--out', 'out.zip')).toMatchObject(refusal);
  expect(existsSync(join(around, 'out.zip'))).toBe(false);
  expect(JSON.parse(infight(around, 'simulate', 'heist', '--ticks', '1').stdout).units[1].hp).toBe(321);
});

test.each([
  [['simulate', 'heist', '--level', 'oen'], /no mission "oen"; did you mean "one"/],
  [['play', 'heist', '--level', 'oen', '--no-open'], /no mission "oen"; did you mean "one"/],
  [['play', 'heist/art', '--no-open'], /no pack.json/],
  [['pack', 'heist', '--out', 'heist/one.json'], /exists and is not a zip/],
  [['check', 'heist/unlisted.json'], /read by itself, without the pack.json beside it/],
])('%j says what is wrong', (args, message) => {
  const { around } = onDisk({ ...TWO_ROOMS, 'unlisted.json': room('Attic') });
  expect(infight(around, ...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('a level may be called pack.json', () => {
  const { around } = onDisk({ 'pack.json': { grid: ['@.'], legend: { '@': 'player' } } });
  expect(infight(around, 'check', 'heist/pack.json')).toMatchObject({ status: 0, stderr: '' });
});

test('play serves only the files that the pack names, and follows each of them', async () => {
  const { around, folder } = onDisk({
    ...TWO_ROOMS,
    'art/warden.svg': undefined,
    'art/x': '',
    'one.json': undefined,
    'notes.json': {},
  });
  writeFileSync(join(around, 'outside.json'), JSON.stringify(room('Outside')));
  symlinkSync(join(around, 'outside.json'), join(folder, 'one.json'));
  const { levelUrl } = await play(around, 'heist', '--level', 'two', '--port', '0');
  const statusOf = async (path) => (await fetch(new URL(path, levelUrl))).status;
  const paths = ['pack.json', 'rooms/two.json', 'notes.json', 'one.json', '..%2Foutside.json', 'art/warden.svg'];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 404, 404, 404, 404]);

  writeFileSync(join(folder, 'art/warden.svg'), SQUARE);
  await expect.poll(() => statusOf('art/warden.svg'), { timeout: 10_000 }).toBe(200);
  expect((await fetch(new URL('art/warden.svg', levelUrl))).headers.get('content-type')).toBe('application/json');
});
