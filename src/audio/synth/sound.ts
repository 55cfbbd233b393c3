import type { Recipe } from '../../../assets/sounds/recipe.ts';
import { renderLayers } from './layer.ts';
import { filter, normalize, peakOf, reverberate, type Samples } from './signal.ts';

export const SOUND_RATE = 44_100;

const LOWEST_HZ = 25;
const MUFFLED_HZ = 650;
const LOOP_OVERLAP_SECONDS = 0.1;
const FADE_OUT_SECONDS = 0.01;
/** As a share of the peak. An inaudible tail would only hold on to a voice. */
const INAUDIBLE = 0.002;

function trim(samples: Samples): Samples {
  const floor = peakOf(samples) * INAUDIBLE;
  const kept = samples.slice(0, samples.findLastIndex((sample) => Math.abs(sample) > floor) + 1);
  const fade = Math.min(kept.length, FADE_OUT_SECONDS * SOUND_RATE);
  for (let i = 0; i < fade; i++) kept[kept.length - 1 - i] *= i / fade;
  return kept;
}

/** Fades what follows the loop's end into its start, at equal power. */
function closeLoop(samples: Samples, seconds: number): Samples {
  const loop = new Float32Array(Math.round(seconds * SOUND_RATE));
  loop.set(samples.subarray(0, loop.length));
  for (let i = 0, overlap = LOOP_OVERLAP_SECONDS * SOUND_RATE; i < overlap; i++) {
    const angle = (i / overlap) * (Math.PI / 2);
    loop[i] = loop[i] * Math.sin(angle) + (samples[loop.length + i] ?? 0) * Math.cos(angle);
  }
  return loop;
}

/** One take of a recipe. `muffled` is how it sounds through a wall. */
export function renderSound(recipe: Recipe, take = 0, muffled = false): Samples {
  const { drive, room, loop, level } = recipe;
  let samples = renderLayers(recipe.layers, SOUND_RATE, take);
  if (drive) {
    normalize(drive, samples);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.tanh(samples[i]);
  }
  if (room) samples = reverberate(samples, room, SOUND_RATE);
  samples = filter(samples, 'high', LOWEST_HZ, SOUND_RATE);
  normalize(level, samples);
  if (muffled) samples = filter(samples, 'low', MUFFLED_HZ, SOUND_RATE);
  samples = loop ? closeLoop(samples, loop) : trim(samples);
  // A bright sound keeps a little of itself through a wall, so that it can still be placed.
  normalize(muffled ? Math.min(level, Math.max(level / 4, peakOf(samples))) : level, samples);
  return samples;
}
