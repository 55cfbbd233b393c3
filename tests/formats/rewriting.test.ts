// A level can be small as typed, and past the limits of a file once it is written out.
import { expect, test } from 'vitest';
import { textOf } from '../../src/editor/model/check.ts';
import { LIMITS } from '../../src/level/limits.ts';
import { writeLoadable } from '../../src/level/writeLevel.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { makeTrack } from '../../src/replay/track/makeTrack.ts';
import { packLevel, unpackDraft } from '../../src/storage/packedLevel.ts';
import { readShareFragment, shareFragment } from '../../src/storage/shareLink.ts';
import { record } from '../replay/showcase.ts';
import { load, read, room } from './support.ts';

/** Quicker than `toEqual` for millions of values, and it prints no diff of them. */
const expectSame = (actual, expected) => expect(JSON.stringify(actual) === JSON.stringify(expected)).toBe(true);

const guard = { kind: 'raider', patrol: Array.from({ length: 1000 }, (_, stop) => [stop % 9, 0]) };
const patrols = {
  name: 'Patrols',
  grid: ['@........', ...Array(38).fill('r'.repeat(40))],
  legend: { '@': 'player', r: guard },
};

test('a legend with long patrols loads again from its conversion, link, draft and replay', () => {
  const { level, document } = read(patrols);
  expect(level.entities.length * guard.patrol.length).toBeGreaterThan(LIMITS.brackets);

  expectSame(load(writeLoadable(level, document)), level);
  expectSame(readShareFragment(shareFragment(document)).level, level);
  expect(unpackDraft(packLevel(document, 'quick'))).toEqual(document);

  // Only the level's block matters here, so the rest is from a run that is quick to make.
  const { recording } = record(load(room()), 1);
  const file = writeReplay({ ...recording, level }, makeTrack(recording).track);
  expectSame(readReplay(file, 'run').replay.recording.level, level);
});

test('a level that fits in a file only without spaces is converted and exported so', () => {
  const trigger = { when: { seconds: 1 }, do: [{ message: 'x'.repeat(500) }] };
  const count = Math.floor(LIMITS.bytes / (JSON.stringify(trigger).length + 2));
  const { level, document } = read(room([], { name: 'Talk', triggers: Array(count).fill(trigger) }));
  expectSame(load(writeLoadable(level, document)), level);
  expectSame(load(textOf(document)), level);
});

test('a level that no file can hold is not written', () => {
  const level = { ...load(room()), entities: Array(1600).fill({ ...guard, at: [1, 1] }) };
  expect(writeLoadable(level, level)).toBeUndefined();
});
