import { afterEach, expect, test, vi } from 'vitest';
import { LiveMission } from '../../src/app/liveMission.ts';
import { Run } from '../../src/app/run.ts';
import { Input } from '../../src/input/input.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { hero, room } from './room.ts';

const ignored = new Proxy({}, { get: () => () => undefined });

afterEach(() => vi.restoreAllMocks());

/** How many ticks each of some display frames runs, when a tick takes `tickMs`. */
function ticksIn(frames: number[], tickMs: number): number[] {
  const run = new Run(readLevel(JSON.stringify(room([hero([4, 5])]))).level, 1);
  vi.spyOn(performance, 'now').mockImplementation(() => run.game.frame.tick * tickMs);
  const shell = { view: ignored, audio: ignored, input: new Input(ignored as never), settings: { gameSpeed: 1 } };
  const mission = new LiveMission(shell as never, run);
  return frames.map((frameMs) => {
    const before = mission.frame.tick;
    mission.update(frameMs, false);
    return mission.frame.tick - before;
  });
}

test('a slowly drawn frame gets all of its cheap ticks', () => {
  expect(ticksIn([205], 2)).toEqual([12]);
});

test('dear ticks run one to a frame, and those left out are not made up for', () => {
  expect(ticksIn([205, 1, 17], 100)).toEqual([1, 0, 1]);
});
