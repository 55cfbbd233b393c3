import type { Layer, Sweep } from '../../../assets/sounds/recipe.ts';
import { BLOCK, filter, mixInto, noiseFrom, normalize, RATE, type Samples, sweepAt } from './signal.ts';

const TURN = 2 * Math.PI;
/** Short enough to sound instant, long enough not to click. */
const SHORTEST_ATTACK = 0.0006;
/** A decay ends 48 dB down, and is shifted to reach zero there. */
const DECAY_FLOOR = 0.004;

/** A saw with its jump rounded off (polyBLEP), so that high notes do not alias. */
function saw(phase: number, step: number): number {
  if (phase < step) return 2 * phase - 1 + (1 - phase / step) ** 2;
  if (phase > 1 - step) return 2 * phase - 1 - (1 + (phase - 1) / step) ** 2;
  return 2 * phase - 1;
}

/** `step` is the share of a cycle that one sample takes. */
function waveAt(wave: Layer['wave'], phase: number, step: number, noise: () => number): number {
  switch (wave) {
    case 'noise':
      return noise();
    case 'crackle':
      return Math.abs(noise()) < step ? noise() : 0;
    case 'sine':
      return Math.sin(TURN * phase);
    case 'triangle':
      return 4 * Math.abs(phase - 0.5) - 1;
    case 'saw':
      return saw(phase, step);
    case 'square':
      return saw(phase, step) - saw((phase + 0.5) % 1, step);
  }
}

function oscillate(layer: Layer, length: number, pitch: number, noise: () => number): Samples {
  const samples = new Float32Array(length);
  const { wave, hz = 0, rough = 0, vibrato: [vibratoHz, vibratoDepth] = [0, 0] } = layer;
  for (let start = 0, phase = 0, wander = 0; start < length; start += BLOCK) {
    wander += 0.2 * (3 * noise() - wander);
    const bend = 1 + rough * wander + vibratoDepth * Math.sin((TURN * vibratoHz * start) / RATE);
    const step = Math.min(0.45, Math.abs(sweepAt(hz, start / length) * pitch * bend) / RATE);
    for (let i = start, end = Math.min(length, start + BLOCK); i < end; i++) {
      samples[i] = waveAt(wave, phase, step, noise);
      phase += step;
      if (phase >= 1) phase -= 1;
    }
  }
  return samples;
}

function color(source: Samples, layer: Layer, pitch: number): Samples {
  const pass = (input: Samples, mode: 'low' | 'band' | 'high', cutoff: Sweep, q?: number) =>
    filter(input, mode, cutoff, q, pitch);
  let samples = source;
  if (layer.bands) {
    samples = new Float32Array(source.length);
    for (const band of layer.bands) mixInto(samples, pass(source, 'band', band, layer.q ?? 1), 0, 1);
  }
  if (layer.lowpass) samples = pass(samples, 'low', layer.lowpass);
  if (layer.highpass) samples = pass(samples, 'high', layer.highpass);
  return samples;
}

const secondsOf = ({ attack = SHORTEST_ATTACK, hold = 0, decay }: Layer) => attack + hold + decay;

function shape(samples: Samples, layer: Layer): void {
  const { attack = SHORTEST_ATTACK, hold = 0, decay, tremolo: [tremoloHz, tremoloDepth] = [0, 0] } = layer;
  const fall = DECAY_FLOOR ** (1 / (decay * RATE));
  for (let i = 0, left = 1; i < samples.length; i++) {
    const time = i / RATE;
    if (time < attack) samples[i] *= Math.sin((time / attack) * (Math.PI / 2)) ** 2;
    else if (time > attack + hold) left *= fall;
    samples[i] *= left - DECAY_FLOOR;
    if (tremoloDepth) samples[i] *= 1 - tremoloDepth * Math.sin(Math.PI * tremoloHz * time) ** 2;
  }
}

/** Sums layers, with every frequency in them multiplied by `pitch`. */
export function renderLayers(layers: readonly Layer[], seed: number, pitch = 1): Samples {
  const noise = noiseFrom(seed);
  const seconds = Math.max(...layers.map((layer) => (layer.at ?? 0) + secondsOf(layer)));
  const sum = new Float32Array(Math.ceil(seconds * RATE));
  for (const layer of layers) {
    const source = oscillate(layer, Math.floor(secondsOf(layer) * RATE), pitch, noise);
    const samples = color(source, layer, pitch);
    shape(samples, layer);
    normalize(layer.gain, samples);
    mixInto(sum, samples, Math.floor((layer.at ?? 0) * RATE), 1);
  }
  return sum;
}
