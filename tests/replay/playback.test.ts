import { expect, test } from 'vitest';
import { makeTrack } from '../../src/replay/track/makeTrack.ts';
import { Playback } from '../../src/ui/replay/playback.ts';
import { hero, room } from '../ui/room.ts';
import { checked, record } from './showcase.ts';

const nothing = () => undefined;

test('sound is held at the end of a run that was saved before it was over', () => {
  const { recording } = record(checked(room([hero([6, 6])])), 60);
  const held = [];
  const view = { begin: nothing, notice: nothing, draw: nothing };
  const audio = { begin: nothing, notice: nothing, update: (_, paused) => held.push(paused) };
  const playback = new Playback(makeTrack(recording).track, view, audio);
  for (const realMs of [500, 1000]) playback.update(realMs);
  expect([playback.tick, playback.frame.outcome]).toEqual([60, 'running']);
  expect(held).toEqual([false, true]);
});
