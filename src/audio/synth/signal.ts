// Plain operations on samples.
import type { Sweep } from '../../../assets/sounds/recipe.ts';

export type Samples = Float32Array<ArrayBuffer>;

/** Samples a second. A beat of the music is a whole number of them, so stems of any length stay in step. */
export const RATE = 32_000;

/** Samples between updates of pitches and cutoffs, which are costly and need not be exact. */
export const BLOCK = 32;

/** White noise from -1 to 1, the same for the same seed. */
export function noiseFrom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 0x80000000;
  };
}

/** The frequency at `progress`, from 0 to 1, gliding evenly in pitch. */
export function sweepAt(sweep: Sweep, progress: number): number {
  if (typeof sweep === 'number') return sweep;
  const place = progress * (sweep.length - 1);
  const index = Math.floor(place);
  const from = sweep[index];
  return from * ((sweep[index + 1] ?? from) / from) ** (place - index);
}

/** A state-variable filter, which stays stable while its cutoff moves. `pitch` multiplies the cutoff. */
export function filter(
  input: Samples,
  mode: 'low' | 'band' | 'high',
  cutoff: Sweep,
  q = Math.SQRT1_2,
  pitch = 1,
): Samples {
  const output = new Float32Array(input.length);
  const damping = 1 / q;
  const [lowShare, bandShare, highShare] = [Number(mode === 'low'), Number(mode === 'band'), Number(mode === 'high')];
  let bandState = 0;
  let lowState = 0;
  for (let start = 0; start < input.length; start += BLOCK) {
    const slope = Math.tan(Math.PI * Math.min(0.47, (sweepAt(cutoff, start / input.length) * pitch) / RATE));
    const scale = 1 / (1 + slope * (slope + damping));
    for (let i = start, end = Math.min(input.length, start + BLOCK); i < end; i++) {
      const high = (input[i] - (slope + damping) * bandState - lowState) * scale;
      const band = slope * high + bandState;
      const low = slope * band + lowState;
      bandState = band + slope * high;
      lowState = low + slope * band;
      output[i] = low * lowShare + band * bandShare + high * highShare;
    }
  }
  return output;
}

export function peakOf(samples: Samples): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) if (Math.abs(samples[i]) > peak) peak = Math.abs(samples[i]);
  return peak;
}

/** Scales channels in place, all alike, to this peak. */
export function normalize(peak: number, ...channels: Samples[]): void {
  const factor = peak / (Math.max(...channels.map(peakOf)) || 1);
  for (const samples of channels) for (let i = 0; i < samples.length; i++) samples[i] *= factor;
}

/** Whatever runs past the target's end wraps to its start, which is what makes a loop seamless. */
export function mixInto(target: Samples, source: Samples, offset: number, gain: number): void {
  for (let i = 0, at = offset % target.length; i < source.length; i++) {
    target[at] += source[i] * gain;
    if (++at === target.length) at = 0;
  }
}

/** Rounds off the peaks in place, which adds weight. */
export function saturate(samples: Samples, drive: number): void {
  normalize(drive, samples);
  for (let i = 0; i < samples.length; i++) samples[i] /= Math.sqrt(1 + samples[i] * samples[i]);
}

const ECHO_SECONDS = [0.0253, 0.0317, 0.0391, 0.0467];

/**
 * Four delay lines that feed each other through a Hadamard matrix. The result is longer by `seconds`,
 * and `size` stretches the room.
 */
export function reverberate(dry: Samples, [share, seconds]: readonly [number, number], size = 1): Samples {
  const output = new Float32Array(dry.length + Math.round(seconds * RATE));
  output.set(dry);
  const [a, b, c, d] = ECHO_SECONDS.map((echo) => new Float32Array(Math.round(echo * size * RATE)));
  const feedback = 0.5 * 0.001 ** ((b.length + c.length) / 2 / RATE / seconds);
  for (let i = 0, atA = 0, atB = 0, atC = 0, atD = 0, dullA = 0, dullC = 0; i < output.length; i++) {
    // Two lines lose their highs, as walls do.
    dullA += 0.5 * (a[atA] - dullA);
    dullC += 0.5 * (c[atC] - dullC);
    const input = output[i];
    const fromB = b[atB];
    const fromD = d[atD];
    output[i] += share * (0.4 * (dullA + fromB + dullC + fromD) - 0.5 * input);
    a[atA] = input + feedback * (dullA + fromB + dullC + fromD);
    b[atB] = feedback * (dullA - fromB + dullC - fromD) - input;
    c[atC] = input + feedback * (dullA + fromB - dullC - fromD);
    d[atD] = input + feedback * (dullA - fromB - dullC + fromD);
    if (++atA === a.length) atA = 0;
    if (++atB === b.length) atB = 0;
    if (++atC === c.length) atC = 0;
    if (++atD === d.length) atD = 0;
  }
  return output;
}
