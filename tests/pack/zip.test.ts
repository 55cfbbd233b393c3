import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { PACK_LIMITS } from '../../src/pack/limits.ts';
import { writeZip } from '../../src/pack/zip.ts';
import { read } from './support.ts';
import { filesOf, MANIFEST, SQUARE, TWO_ROOMS } from './twoRooms.ts';

const clean = read(TWO_ROOMS).levels;
const renamed = (rename) => Object.fromEntries(Object.entries(TWO_ROOMS).map(([path, data]) => [rename(path), data]));
const zipOf = (files) => Buffer.from(writeZip(filesOf(files)));

/** Changes a field of the last file's record in the directory. */
function patched(zip, field, value) {
  zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + field);
  return zip;
}
const [FLAGS, SIZE, MODE] = [8, 24, 38];

test.each([
  ['as it is written', TWO_ROOMS],
  ['in one folder', renamed((path) => `Two rooms/${path}`)],
  ['with backslashes', renamed((path) => `heist\\${path.replace('/', '\\')}`)],
  ['in capitals', renamed((path) => path.toUpperCase())],
  ['from a Mac', { '__MACOSX/pack.json': '\0', 'heist/._pack.json': '\0', ...renamed((path) => `heist/${path}`) }],
  ['with an older copy inside', { 'old/pack.json': '{}', ...TWO_ROOMS }],
  [
    'with accents apart from their letters',
    {
      ...TWO_ROOMS,
      'pack.json': { ...MANIFEST, looks: { warden: { image: 'gardé.svg', size: 2 } } },
      ['gardé.svg'.normalize('NFD')]: SQUARE,
    },
  ],
])('a zip reads like its folder: %s', (_, files) => {
  expect(read(zipOf(files))).toMatchObject({ levels: clean, problems: [] });
});

test('a pack of version 1, zipped by Info-ZIP with Zip64, opens whole', () => {
  const { pack, problems } = read(readFileSync(new URL('fixtures/version-1.zip', import.meta.url)));
  expect(problems).toEqual([]);
  expect(pack).toMatchObject({ name: 'Two rooms', description: 'In and out.', missions: [{ id: 'one' }, { par: 60 }] });
  expect(pack.missions[1].level).toMatchObject({ content: { units: { warden: { hp: 321 } } }, looks: clean[1].looks });
});

test.each([
  ['is cut short', () => zipOf(TWO_ROOMS).subarray(0, -30), /damaged or cut short/],
  ['has a password', () => patched(zipOf(TWO_ROOMS), FLAGS, 1), /two.json" cannot be read: it has a password/],
  ['holds a link', () => patched(zipOf(TWO_ROOMS), MODE, 0xa1ff0000), /it is a link/],
  [
    'holds more than it declares',
    () => patched(zipOf({ ...TWO_ROOMS, 'rooms/two.json': Buffer.alloc(9e6, ' ') }), SIZE, 100),
    /damaged/,
  ],
  ['declares too much', () => patched(zipOf(TWO_ROOMS), SIZE, PACK_LIMITS.unpackedBytes), /limit of 128 MB/],
  ['declares too large a file', () => patched(zipOf(TWO_ROOMS), SIZE, 17e6), /limit of 16 MB/],
  ['is too large', () => Buffer.alloc(PACK_LIMITS.zipBytes + 1), /limit of 64 MB/],
  [
    'has too many files',
    () => zipSync(Object.fromEntries(Array.from({ length: 10_001 }, (_, n) => [n, new Uint8Array()])), { level: 0 }),
    /limit of 10,000/,
  ],
])('a zip that %s is refused', (_, zip, message) => {
  expect(read(zip())).toMatchObject({ pack: null, problems: [expect.stringMatching(message)] });
});

test('a changed byte is noticed, or changes nothing', () => {
  const whole = zipOf(TWO_ROOMS);
  const check = (at, flip) => {
    const zip = Buffer.from(whole);
    zip[at] ^= flip;
    const { levels, problems } = read(zip);
    if (problems.length === 0) expect(levels).toEqual(clean);
    expect(problems.join()).not.toMatch(/fault in Infight|undefined|RangeError/);
  };
  fc.assert(fc.property(fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 }), check), { seed: 1, numRuns: 300 });
});
