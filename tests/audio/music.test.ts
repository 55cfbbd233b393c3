import { expect, test } from 'vitest';
import { BEATS_PER_BAR, MIXES, SECONDS_PER_BEAT, STEM_NAMES, STEMS } from '../../assets/sounds/music.ts';
import { Jukebox } from '../../src/audio/jukebox.ts';
import { peakOf, RATE } from '../../src/audio/synth/signal.ts';
import { renderStem } from '../../src/audio/synth/stem.ts';
import { volumesOf } from '../../src/audio/volumes.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { rms, seam, sum } from './measure.ts';

test.each(STEM_NAMES)('the %s stem is whole bars, loops without a seam and does not clip', (name) => {
  const { bars, parts } = STEMS[name];
  for (const { notes } of parts) expect(notes.filter(([beat]) => !(beat < bars * BEATS_PER_BAR))).toEqual([]);
  for (const channel of renderStem(STEMS[name])) {
    expect(channel.length).toBe(bars * BEATS_PER_BAR * (SECONDS_PER_BEAT * RATE));
    expect(peakOf(channel)).toBeLessThan(1);
    expect(rms(channel)).toBeGreaterThan(0.05);
    expect(seam(channel)).toBeLessThan(1);
  }
});

test('no mood, at any volume, can push the whole mix past full scale', () => {
  for (const mix of Object.values(MIXES)) expect(sum(Object.values(mix))).toBeLessThan(1.0001);
  for (const musicVolume of [0, 0.5, 1]) {
    const volumes = volumesOf({ ...DEFAULT_SETTINGS, masterVolume: 1, effectsVolume: 1, musicVolume });
    expect(sum(Object.values(volumes))).toBeCloseTo(1);
  }
  expect(volumesOf({ ...DEFAULT_SETTINGS, masterVolume: 0 })).toEqual({ music: 0, menu: 0, world: 0 });
  expect(volumesOf({ ...DEFAULT_SETTINGS, effectsVolume: 0 })).toMatchObject({ menu: 0, world: 0 });
});

test('stems start together, once, and fade from mood to mood', () => {
  const started = [];
  const jukebox = new Jukebox();
  jukebox.attach({
    add() {},
    play(name, { volume }) {
      const playing = { name, volume, setVolume: (to) => Object.assign(playing, { volume: to }), stop() {} };
      started.push(playing);
      return playing;
    },
  });
  const volumeOf = (stem) => started.find(({ name }) => name === stem).volume;
  for (const name of STEM_NAMES) {
    jukebox.steer('calm', 1, 1, 0);
    expect(started).toEqual([]);
    jukebox.load(name, {});
  }
  jukebox.steer('calm', 1, 1, 30);
  expect(volumeOf('drums')).toBe(0);
  jukebox.steer('combat', 1, 1, 0.1);
  expect(volumeOf('drums')).toBeGreaterThan(0);
  expect(volumeOf('drums')).toBeLessThan(MIXES.combat.drums / 2);
  jukebox.steer('combat', 1, 1, 30);
  expect(volumeOf('drums')).toBeCloseTo(MIXES.combat.drums);
  expect(volumeOf('glints')).toBe(0);
  expect(started).toHaveLength(STEM_NAMES.length);
});
