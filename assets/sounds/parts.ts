// The pieces that recipes are put together from.
import { hertzOf, type Layer, type Sweep } from './recipe.ts';

/** The first instant of a shot or a break. */
export const crack = (highpass: number, decay: number, gain = 1): Layer => ({ wave: 'noise', highpass, decay, gain });

/** Noise that darkens as it dies. */
export const body = (lowpass: Sweep, decay: number, gain = 1): Layer => ({ wave: 'noise', lowpass, decay, gain });

/** The weight under a shot or a blow. */
export const thump = (hz: number, decay: number, gain = 1): Layer => ({
  wave: 'sine',
  hz: [hz * 1.9, hz, hz * 0.75, hz * 0.6, hz * 0.55],
  decay,
  gain,
});

/** What rolls back from far away. */
export const tail = (hz: number, decay: number, gain: number): Layer => ({
  wave: 'noise',
  lowpass: [hz, hz / 4],
  attack: 0.03,
  decay,
  gain,
});

/** Something hollow or mechanical, struck once. */
export const knock = (hz: number, decay: number, gain = 1): Layer => ({
  wave: 'noise',
  bands: [hz, hz * 1.7, hz * 2.9],
  q: 7,
  decay,
  gain,
});

/** Struck metal or glass: partials out of tune with each other, the higher dying sooner. */
export const ring = (hz: number, decay: number, gain = 1): Layer[] =>
  [1, 1.51, 2.32, 2.87, 3.94].map((ratio, index) => ({
    wave: 'sine',
    hz: hz * ratio,
    decay: decay / (1 + index * 0.35),
    gain: gain / (2 + index * 0.6),
  }));

/** Air or cloth, or metal sliding. */
export const whoosh = (band: Sweep, seconds: number, gain = 1, q = 1.6): Layer => ({
  wave: 'noise',
  bands: [band],
  q,
  attack: seconds * 0.35,
  decay: seconds,
  gain,
});

/** Bits that scatter and settle. */
export const debris = (hz: number, perSecond: number, decay: number, gain: number, q = 3): Layer => ({
  wave: 'crackle',
  hz: [perSecond, perSecond / 4],
  bands: [hz, hz * 1.6, hz * 2.3],
  q,
  attack: 0.01,
  decay,
  gain,
});

/** A mallet on a tuned bar. */
export const chime = (pitch: number, decay: number, gain = 1): Layer[] => [
  { wave: 'triangle', hz: hertzOf(pitch), attack: 0.003, decay, gain: gain * 0.7 },
  { wave: 'sine', hz: hertzOf(pitch) * 2.005, decay: decay * 0.7, gain: gain * 0.45 },
  { wave: 'sine', hz: hertzOf(pitch) * 4.02, decay: decay * 0.35, gain: gain * 0.3 },
  knock(hertzOf(pitch) * 2, 0.04, gain * 0.4),
];

/** Two horns, a little apart. */
export const brass = (pitch: number, hold: number, decay: number, gain = 1): Layer[] =>
  [0.997, 1.003].map((detune) => ({
    wave: 'saw',
    hz: hertzOf(pitch) * detune,
    lowpass: [2.5, 7, 4, 2, 1.5].map((ratio) => hertzOf(pitch) * ratio),
    rough: 0.004,
    attack: 0.05,
    hold,
    decay,
    gain: gain / 2,
  }));

/** Starts layers later. */
export const after = (seconds: number, ...layers: Layer[]): Layer[] =>
  layers.map((layer) => ({ ...layer, at: (layer.at ?? 0) + seconds }));

/** Plays layers at each of the times, softer each time, like a bounce. */
export const bounce = (times: readonly number[], ...layers: Layer[]): Layer[] =>
  times.flatMap((time, index) =>
    after(time, ...layers.map((layer) => ({ ...layer, gain: layer.gain * 0.72 ** index }))),
  );
