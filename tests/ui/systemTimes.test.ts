import { expect, test } from 'vitest';
import { Run } from '../../src/app/run.ts';
import { SystemTimes } from '../../src/ui/debug/systemTimes.ts';
import { levelOf } from './fight.ts';
import { hero } from './room.ts';

test('each system is charged its own time, and none of the time between ticks', () => {
  let now = 0;
  const run = new Run(levelOf([hero([4, 5])]), 1);
  const times = new SystemTimes(() => (now += 2));
  run.stopwatch = times;
  for (let tick = 0; tick <= 60; tick++) {
    now += 1000;
    run.step();
  }
  expect([...times.means.keys()]).toContain('gasCloudOverlapSystem');
  expect(new Set(times.means.values())).toEqual(new Set([2]));
});
