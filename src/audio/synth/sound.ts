import type { Recipe } from '../../../assets/sounds/recipe.ts';
import { renderLayers } from './layer.ts';
import { filter, normalize, peakOf, RATE, reverberate, type Samples, saturate } from './signal.ts';

const LOWEST_HZ = 25;
const MUFFLED_HZ = 650;
const LOOP_OVERLAP_SECONDS = 0.1;
const FADE_OUT_SECONDS = 0.01;
/** As a share of the peak. An inaudible tail would only hold on to a voice. */
const INAUDIBLE = 0.002;

function trim(samples: Samples): Samples {
  const floor = peakOf(samples) * INAUDIBLE;
  const kept = samples.slice(0, samples.findLastIndex((sample) => Math.abs(sample) > floor) + 1);
  const fade = Math.min(kept.length, FADE_OUT_SECONDS * RATE);
  for (let i = 0; i < fade; i++) kept[kept.length - 1 - i] *= i / fade;
  return kept;
}

/** Fades what follows the loop's end into its start, at equal power. */
function closeLoop(samples: Samples, seconds: number): Samples {
  const loop = new Float32Array(Math.round(seconds * RATE));
  loop.set(samples.subarray(0, loop.length));
  for (let i = 0, overlap = LOOP_OVERLAP_SECONDS * RATE; i < overlap; i++) {
    const angle = (i / overlap) * (Math.PI / 2);
    loop[i] = loop[i] * Math.sin(angle) + (samples[loop.length + i] ?? 0) * Math.cos(angle);
  }
  return loop;
}

export function renderSound({ layers, drive, room, loop, level }: Recipe, take = 0): Samples {
  let samples = renderLayers(layers, take);
  if (drive) saturate(samples, drive);
  if (room) samples = reverberate(samples, room);
  samples = filter(samples, 'high', LOWEST_HZ);
  samples = loop ? closeLoop(samples, loop) : trim(samples);
  normalize(level, samples);
  return samples;
}

/** A rendered sound, as heard through a wall. */
export function muffle(clear: Samples, { loop, level }: Recipe): Samples {
  // A loop goes through the filter twice, so that the second round starts as it ends.
  const rounds = new Float32Array(clear.length * (loop ? 2 : 1));
  rounds.set(clear);
  rounds.set(clear, rounds.length - clear.length);
  const dull = filter(rounds, 'low', MUFFLED_HZ);
  const samples = loop ? dull.slice(clear.length) : trim(dull);
  // A bright sound keeps a little of itself, so that it can still be placed.
  normalize(Math.min(level, Math.max(level / 4, peakOf(samples))), samples);
  return samples;
}
