import { RATE } from '../../src/audio/synth/signal.ts';

const WINDOW = 512;
const COSINES = Float64Array.from({ length: WINDOW }, (_, i) => Math.cos((2 * Math.PI * i) / WINDOW));

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const rms = (samples) =>
  Math.sqrt(samples.reduce((total, sample) => total + sample * sample, 0) / samples.length);
export const between = (samples, from, to) => samples.subarray(from * RATE, to * RATE);

/** The share of the power in each 62.5 Hz bin, from windows spread over the sound. */
export function spectrum(samples) {
  const power = new Float64Array(WINDOW / 2);
  const hop = Math.max(WINDOW / 2, Math.floor(samples.length / 24));
  for (let start = -WINDOW / 2; start < samples.length; start += hop) {
    const windowed = COSINES.map((cosine, i) => (samples[start + i] ?? 0) * (1 - cosine));
    for (let bin = 0; bin < power.length; bin++) {
      let real = 0;
      let imaginary = 0;
      for (let i = 0; i < WINDOW; i++) {
        real += windowed[i] * COSINES[(bin * i) % WINDOW];
        imaginary += windowed[i] * COSINES[(bin * i + WINDOW / 4) % WINDOW];
      }
      power[bin] += real * real + imaginary * imaginary;
    }
  }
  const total = sum(power);
  return power.map((value) => value / total);
}

const binOf = (hz) => Math.round((hz * WINDOW) / RATE);
export const shareIn = (power, fromHz, toHz) => sum(power.subarray(binOf(fromHz), binOf(toHz)));

/** The share of the power in the strongest single tone: nearly 1 for a beep. */
export const purity = (power) => Math.max(...power.map((_, bin) => sum(power.subarray(bin, bin + 4))));

/** How unlike two sounds are: the mean difference in dB over octaves, plus that of their lengths. */
export function unlikeness(a, b) {
  const decibels = (ratio) => Math.abs(10 * Math.log10(ratio));
  const octaves = [125, 250, 500, 1000, 2000, 4000].map((hz) =>
    decibels(shareIn(a.power, hz, 2 * hz) / shareIn(b.power, hz, 2 * hz)),
  );
  return sum(octaves) / octaves.length + decibels(a.samples.length / b.samples.length);
}

/** The jump from a loop's end to its start, against the largest step just before and after. Over 1 is a click. */
export function seam(samples) {
  const steps = (part) => part.subarray(1).map((sample, i) => Math.abs(sample - part[i]));
  const largest = Math.max(1e-4, ...steps(samples.subarray(-400)), ...steps(samples.subarray(0, 400)));
  return Math.abs(samples[0] - samples.at(-1)) / largest;
}
