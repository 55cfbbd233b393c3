import { readFileSync } from 'node:fs';
import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { joinBlocks, splitBlocks } from '../../src/replay/container.ts';
import { isReplayFile, readReplay, writeReplay } from '../../src/replay/file.ts';
import { pack } from '../../src/replay/packing.ts';
import { rerun } from '../../src/replay/rerun.ts';
import { makeTrack } from '../../src/replay/track/makeTrack.ts';
import { endOf } from '../../src/replay/track/track.ts';
import { TrackFrame } from '../../src/replay/track/trackFrame.ts';
import { Journal } from '../../src/ui/log/journal.ts';
import { checked, record, recordShowcase } from './showcase.ts';

const ALL = { left: -9, top: -9, right: 999, bottom: 999 };
const duel = checked({
  grid: ['@.......r'],
  legend: { '@': { kind: 'scout', hp: 1e5 }, r: 'rifleman' },
  objectives: [],
});
const wandering = ({ tick }) => [{ aim: [tick / 7, -1 / 3], move: [tick % 50 ? -0 : 0.3, 0] }];
const { recording, game } = record(duel, 700, wandering);
const { track } = makeTrack(recording);
const file = writeReplay(recording, track);

const refusalOf = (bytes) => {
  const { replay, problems } = readReplay(bytes, 'run');
  expect(replay).toBeNull();
  return problems[0].message;
};
const withBlock = (index, block) => joinBlocks(splitBlocks(file).with(index, block));

test('a saved run comes back whole, and runs again to the same state', () => {
  const { replay } = readReplay(file, 'run');
  expect(replay.recording).toEqual(JSON.parse(JSON.stringify(recording)));
  expect(replay.recording.changes).toHaveLength(700);
  expect(replay.track).toEqual(track);
  expect(rerun(replay.recording)).toEqual({ result: 'same', state: game.state() });
});

test('a command given in a pause at the very end is part of the run', () => {
  const paused = record(duel, 20);
  paused.game.control({ freeFire: true });
  paused.recorder.control({ freeFire: true });
  expect(rerun(paused.recorder.recording())).toEqual({ result: 'same', state: paused.game.state() });
});

test('a run of no ticks has a track', () => {
  const empty = record(duel, 0).recording;
  const { replay } = readReplay(writeReplay(empty, makeTrack(empty).track), 'run');
  expect(new TrackFrame(replay.track).unitsIn(ALL)).toHaveLength(2);
});

test('running again names the first checkpoint that differs', () => {
  const changes = recording.changes.map((change) => (change.tick === 400 ? { ...change, fire: true } : change));
  expect(rerun({ ...recording, changes })).toMatchObject({ result: 'differs', tick: 600, lastSame: 300 });
  expect(rerun({ ...recording, hash: '0' })).toMatchObject({ result: 'differs', tick: 700, lastSame: 600 });
});

test('a run that crashes is saved, with its track up to the crash', () => {
  // No file would pass with this trigger, which makes the game throw.
  const level = { ...duel, triggers: [{ when: { seconds: 6 }, do: [{ nothing: true }] }] };
  const crashed = record(level, 360);
  expect(() => crashed.game.step()).toThrow();
  const last = crashed.recorder.recording();
  const made = makeTrack(last);
  expect(made.verdict).toMatchObject({ result: 'fails', tick: 360, error: expect.stringContaining('nothing') });
  expect(endOf(readReplay(writeReplay(last, made.track), 'run').replay.track)).toBe(360);
  expect(endOf(makeTrack({ ...last, ticks: 900 }).track)).toBe(360);
});

test('a level that no longer passes the checks leaves the track to play', () => {
  const { replay } = readReplay(
    withBlock(0, pack({ ...duel, entities: [...duel.entities, { kind: 'ghost', at: [0, 0] }] })),
    'run',
  );
  expect(replay.recording).toBeNull();
  expect(replay.objections[0].message).toContain('"ghost"');
  expect(replay.track).toEqual(track);
});

test('any cut and any changed byte is refused', () => {
  for (let length = 14; length < file.length; length += 13)
    expect(refusalOf(file.subarray(0, length))).toContain('cut short');
  for (let at = 0; at < file.length; at++)
    expect(refusalOf(file.with(at, file[at] ^ (1 << (at % 8))))).toMatch(/damaged|cut short|newer|not an Infight/);
});

test('other files, and newer ones, are called what they are', () => {
  const level = new TextEncoder().encode(JSON.stringify(duel));
  expect([isReplayFile(file), isReplayFile(level), isReplayFile(new Uint8Array())]).toEqual([true, false, false]);
  expect(refusalOf(level)).toBe('this is not an Infight replay');
  expect(refusalOf(new Uint8Array())).toBe('the file is empty');
  expect(refusalOf(joinBlocks(splitBlocks(file), 2))).toContain('version 2, newer than this game');
  expect(refusalOf(new TextEncoder().encode(new TextDecoder().decode(file)))).toContain('damaged');
});

test('a small file cannot ask for endless memory or an endless run', () => {
  const bytes = zlibSync(new Uint8Array(20_000_000));
  expect(refusalOf(withBlock(1, { size: 2 ** 31, bytes }))).toContain('limit of 64 MB');
  expect(refusalOf(withBlock(1, { size: 1000, bytes }))).toContain('damaged');
  expect(refusalOf(writeReplay({ ...recording, ticks: 1e12 }, track))).toContain('damaged');
});

test('a track too large for a file loses its end, and the recording nothing', () => {
  const heavy = track.chapters.map((chapter) => ({ ...chapter, data: { size: 1, bytes: new Uint8Array(7_000_000) } }));
  const { replay } = readReplay(writeReplay(recording, { ...track, chapters: heavy }), 'run');
  expect([endOf(replay.track), replay.recording.ticks]).toEqual([600, 700]);
});

test('the showcase level survives being saved', () => {
  const showcase = recordShowcase(undefined, 300);
  const { replay } = readReplay(writeReplay(showcase.recording, track), 'run');
  expect(rerun(replay.recording)).toEqual({ result: 'same', state: showcase.game.state() });
});

// This file was made once and is never made again. All that is expected of it comes from its track.
test('a version 1 file opens and plays, whatever the rules are now', () => {
  const { replay } = readReplay(readFileSync(new URL('fixtures/version-1.infight-replay', import.meta.url)), 'run');
  const frame = new TrackFrame(replay.track);
  const journal = new Journal();
  const counts = {};
  for (let tick = 1; tick <= endOf(replay.track); tick++) {
    frame.goTo(tick);
    const events = frame.events();
    journal.notice(events, frame);
    for (const { type } of events) counts[type] = (counts[type] ?? 0) + 1;
  }
  const hero = frame.detail('hero');
  expect({
    name: frame.level.name,
    tick: frame.tick,
    counts,
    hero: { at: [hero.x, hero.y], hp: hero.hp, weapon: hero.weapon?.name, wounds: hero.wounds.length },
    units: frame.unitsIn(ALL).length,
    fallen: frame.unitsIn(ALL).filter(({ down }) => down).length,
    clouds: frame.clouds().length,
  }).toEqual({
    name: 'Showcase',
    tick: 620,
    counts: expect.objectContaining({ shot: 283, hit: 295, explosion: 10, maul: 7, down: 14, tile: 11, act: 67 }),
    hero: { at: [1.15, 4.21], hp: 99_882, weapon: 'Rifle', wounds: 2 },
    units: 47,
    fallen: 14,
    clouds: 3,
  });
  expect(journal.log.entries.length).toBeGreaterThan(0);
});
