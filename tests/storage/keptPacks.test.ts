import { expect, test } from 'vitest';
import { readPack } from '../../src/pack/readPack.ts';
import { readKeptPack } from '../../src/storage/keptPacks.ts';
import { filesOf } from '../pack/twoRooms.ts';
import fixture from './fixtures/kept-pack-1.json';

/** In IndexedDB, the files are a Map of bytes. */
const record = { ...fixture, files: filesOf(fixture.files) };

test('a kept pack of version 1 opens, and a newer one is left alone', () => {
  expect(readPack(readKeptPack(record).files).pack.missions).toMatchObject([{ level: { name: 'Hall' } }]);
  expect(readKeptPack({ ...record, version: 2 })).toBeUndefined();
});
