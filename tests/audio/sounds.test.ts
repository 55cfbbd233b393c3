import { describe, expect, test } from 'vitest';
import { PLACES } from '../../assets/sounds/places.ts';
import { MENU_SOUNDS } from '../../assets/sounds/signals.ts';
import { SOUND_NAMES, SOUNDS } from '../../assets/sounds/sounds.ts';
import { renderSheet } from '../../src/audio/synth/sheet.ts';
import { peakOf, RATE } from '../../src/audio/synth/signal.ts';
import { muffle, renderSound } from '../../src/audio/synth/sound.ts';
import { BEAST_LOOKS, LOOKS, WEAPON_LOOKS } from '../../src/content/looks.ts';
import { between, purity, rms, seam, shareIn, spectrum, sum, unlikeness } from './measure.ts';

const RECIPES = { ...SOUNDS, ...MENU_SOUNDS, ...PLACES };
const BEEP = 0.9;
const rendered = new Map();

function sound(name) {
  if (!rendered.has(name)) {
    const samples = renderSound(RECIPES[name]);
    rendered.set(name, { samples, power: spectrum(samples) });
  }
  return rendered.get(name);
}

test('the measures know a beep, a click and a twin', () => {
  const samples = renderSound({ level: 0.5, layers: [{ wave: 'sine', hz: 900, hold: 0.2, decay: 0.1, gain: 1 }] });
  expect(purity(spectrum(samples))).toBeGreaterThan(BEEP);
  expect(seam(Float32Array.from({ length: 2000 }, (_, i) => i / 2000))).toBeGreaterThan(1);
  const twin = renderSound(SOUNDS.rifle, 1);
  expect(unlikeness(sound('rifle'), { samples: twin, power: spectrum(twin) })).toBeLessThan(2);
});

test.each(Object.keys(RECIPES))('%s is audible, does not clip or click, and is no bare beep', (name) => {
  const { samples, power } = sound(name);
  expect(peakOf(samples)).toBeLessThan(0.99);
  expect(rms(samples)).toBeGreaterThan(0.005);
  expect(Math.abs(sum(samples) / samples.length)).toBeLessThan(0.003);
  // A laptop's speakers give nothing under 200 Hz.
  expect(shareIn(power, 200, 16_000)).toBeGreaterThan(0.02);
  // The thump under a shot is a low tone by design.
  expect(purity(power.map((share, bin) => (bin < 4 ? 0 : share)))).toBeLessThan(BEEP);
  if (RECIPES[name].loop) {
    expect(samples.length).toBe(Math.round(RECIPES[name].loop * RATE));
    expect(seam(samples)).toBeLessThan(1);
    expect(seam(muffle(samples, RECIPES[name]))).toBeLessThan(1);
  } else expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.001);
});

test('no two sounds share a name', () => {
  expect(Object.keys(RECIPES)).toHaveLength(
    SOUND_NAMES.length + Object.keys(MENU_SOUNDS).length + Object.keys(PLACES).length,
  );
});

describe.each([
  ['weapon', WEAPON_LOOKS],
  ['grenade', LOOKS.grenades],
  ['place', Object.keys(PLACES)],
  ['hit', ['hit-flesh', 'hit-armor', 'hit-weapon', 'hit-front', 'hit-opening']],
  ...['alert', 'strike', 'enraged', 'down'].map((line) => [
    `${line} voice`,
    ['human', 'officer', 'civilian', ...BEAST_LOOKS].map((throat) => `${throat}-${line}`),
  ]),
])('each %s', (_, names) => {
  test('can be told from the others', () => {
    const pairs = names.flatMap((a, index) => names.slice(index + 1).map((b) => [a, b]));
    expect(pairs.filter(([a, b]) => unlikeness(sound(a), sound(b)) < 2)).toEqual([]);
  });
});

test('a rifle has a crack, a body and a tail', () => {
  const { samples } = sound('rifle');
  expect(shareIn(spectrum(between(samples, 0, 0.02)), 2000, 16_000)).toBeGreaterThan(0.1);
  expect(shareIn(spectrum(between(samples, 0.02, 0.1)), 0, 500)).toBeGreaterThan(0.4);
  expect(rms(between(samples, 0.2, 0.3))).toBeGreaterThan(0.002);
  expect(rms(between(samples, 0.2, 0.3))).toBeLessThan(rms(between(samples, 0, 0.1)) / 5);
});

test('gas hisses, and does not bang', () => {
  const { samples, power } = sound('gas');
  expect(shareIn(power, 0, 250)).toBeLessThan(0.01);
  expect(shareIn(power, 2000, 16_000)).toBeGreaterThan(0.7);
  expect(rms(between(samples, 0, 0.03))).toBeLessThan(rms(between(samples, 0.3, 0.6)) / 2);
});

test.each(Object.keys(PLACES))('%s stays under the fight', (name) => {
  const { samples } = sound(name);
  expect(rms(samples)).toBeLessThan(rms(sound('cloud').samples) / 3);
  expect(peakOf(samples)).toBeLessThan(peakOf(sound('step').samples));
});

test('a wall takes the highs out of a sound, and leaves the rest', () => {
  const { samples, power } = sound('pistol');
  const muffled = muffle(samples, SOUNDS.pistol);
  expect(shareIn(spectrum(muffled), 2000, 16_000)).toBeLessThan(shareIn(power, 2000, 16_000) / 20);
  expect(rms(muffled)).toBeGreaterThan(rms(samples) / 3);
});

test('a sheet is a WAV file with each take at its sprite', () => {
  const { wav, sprites } = renderSheet(SOUNDS.smg);
  const file = Buffer.from(wav);
  expect(file.toString('latin1', 0, 44)).toMatch(/^RIFF.{4}WAVEfmt .{20}data/s);
  expect([file.readUInt32LE(24), file.readUInt32LE(40)]).toEqual([RATE, file.length - 44]);
  expect(Object.keys(sprites)).toEqual(['0', '1', 'muffled']);
  const take = renderSound(SOUNDS.smg, 1);
  const start = Math.round((sprites[1][0] * RATE) / 1000);
  const errors = take.map((sample, i) => sample - file.readInt16LE(44 + 2 * (start + i)) / 0x7fff);
  expect(peakOf(errors)).toBeLessThan(0.0001);
});
