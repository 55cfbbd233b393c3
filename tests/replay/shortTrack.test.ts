import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FileRecorder } from '../../src/cli/fileRecorder.ts';
import { say } from '../../src/cli/output.ts';
import { LIMITS } from '../../src/level/limits.ts';
import { readReplay, trackEndIn, writeReplay } from '../../src/replay/file.ts';
import { OpenReplay } from '../../src/replay/openReplay.ts';
import { makeTrack } from '../../src/replay/track/makeTrack.ts';
import { Game } from '../../src/sim/game.ts';
import { missingPicture } from '../../src/ui/replay/missingPicture.ts';
import { folderWith } from '../cli/support.ts';
import { checked, record } from './showcase.ts';

vi.mock('../../src/cli/output.ts');
vi.mock('../../src/level/limits.ts', async (original) => {
  const limits = await original();
  return { ...limits, LIMITS: { ...limits.LIMITS } };
});

// The worker's own code, run in this thread when the test says so.
const worker = vi.hoisted(() => ({ hear: null, run: null }));
vi.stubGlobal('addEventListener', (_, listener) => Object.assign(worker, { hear: listener }));
await import('../../src/replay/trackWorker.ts');
vi.mock('../../src/replay/startJob.ts', () => ({
  startJob(job, onNews) {
    vi.stubGlobal('postMessage', onNews);
    worker.run = () => worker.hear({ data: job });
  },
}));

const level = checked({ grid: ['@.......r'], legend: { '@': { kind: 'scout', hp: 1e5 }, r: 'rifleman' } });
const { recording } = record(level, 700);
const { track } = makeTrack(recording);

function openShort(changes = {}, kept = 1) {
  const file = writeReplay({ ...recording, ...changes }, { ...track, chapters: track.chapters.slice(0, kept) });
  return OpenReplay.ofFile(readReplay(file, 'run').replay, file, () => undefined);
}

test.each([0, 1, 2])('the viewer makes the rest of a track that has %i of its 3 chapters', (kept) => {
  const replay = openShort({}, kept);
  expect(missingPicture(replay)).toContain('still being made');
  worker.run();
  expect(replay.track).toEqual(track);
  expect([replay.length, missingPicture(replay)]).toEqual([700, undefined]);
});

test('under other rules it says where the picture ends', () => {
  const differing = openShort({ hash: '0' });
  worker.run();
  const unplayable = openShort({ changes: [{ tick: 0, fly: true }] });
  for (const replay of [differing, unplayable]) {
    expect(replay.length).toBe(300);
    expect(missingPicture(replay)).toMatch(/^The picture ends at 0:05.*went on to 0:11/);
  }
});

test('--record says so when the picture does not fit', async () => {
  const { bytes } = LIMITS;
  onTestFinished(() => void Object.assign(LIMITS, { bytes }));
  LIMITS.bytes = writeReplay(recording, track).length - 100;
  const path = join(folderWith({}), 'run');
  const game = new Game(level, recording.seed);
  const recorder = new FileRecorder(game, path);
  onTestFinished(() => recorder.interruption.release());
  while (game.frame.tick < 700) {
    game.step();
    recorder.afterTick();
  }
  await recorder.save();
  expect(trackEndIn(readFileSync(path))).toBe(600);
  expect(say).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('only up to tick 600 of 700'));
});
