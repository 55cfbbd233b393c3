// Plain operations on samples.
import type { Sweep } from '../../../assets/sounds/recipe.ts';

export type Samples = Float32Array<ArrayBuffer>;

/** Samples between updates of pitches and cutoffs, which are costly and need not be exact. */
export const BLOCK = 16;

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

/** A state-variable filter, which stays stable while its cutoff moves. */
export function filter(
  input: Samples,
  mode: 'low' | 'band' | 'high',
  cutoff: Sweep,
  rate: number,
  q = Math.SQRT1_2,
): Samples {
  const output = new Float32Array(input.length);
  const damping = 1 / q;
  const [lowShare, bandShare, highShare] = [Number(mode === 'low'), Number(mode === 'band'), Number(mode === 'high')];
  let [bandState, lowState] = [0, 0];
  for (let start = 0; start < input.length; start += BLOCK) {
    const slope = Math.tan(Math.PI * Math.min(0.47, sweepAt(cutoff, start / input.length) / rate));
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
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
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

const ECHO_SECONDS = [0.0253, 0.0297, 0.0339, 0.0371, 0.0419, 0.0467];
const DIFFUSER_SECONDS = [0.0051, 0.0126, 0.0017];

/** A Schroeder reverberator. The result is longer by `seconds`; `size` stretches the room. */
export function reverberate(
  dry: Samples,
  [share, seconds]: readonly [number, number],
  rate: number,
  size = 1,
): Samples {
  const wet = new Float32Array(dry.length + Math.round(seconds * rate));
  for (const echo of ECHO_SECONDS) {
    const line = new Float32Array(Math.round(echo * size * rate));
    const feedback = 0.001 ** ((echo * size) / seconds);
    for (let i = 0, at = 0, dulled = 0; i < wet.length; i++) {
      wet[i] += (line[at] * share) / ECHO_SECONDS.length;
      dulled += 0.55 * (line[at] - dulled);
      line[at] = (i < dry.length ? dry[i] : 0) + dulled * feedback;
      if (++at === line.length) at = 0;
    }
  }
  for (const delay of DIFFUSER_SECONDS) {
    const line = new Float32Array(Math.round(delay * size * rate));
    for (let i = 0, at = 0; i < wet.length; i++) {
      const delayed = line[at];
      line[at] = wet[i] + delayed * 0.6;
      wet[i] = delayed - line[at] * 0.6;
      if (++at === line.length) at = 0;
    }
  }
  mixInto(wet, dry, 0, 1 - share / 2);
  return wet;
}
