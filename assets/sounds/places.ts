// The sound of each place, and of rain: a steady bed, with small things that happen now and then.
import type { Ambience } from '../../src/content/atmosphere.ts';
import type { Layer, Recipe, Sweep } from './recipe.ts';

export type PlaceSound = Ambience | 'rain';

const SECONDS = 16;
/** Outlasts the loop, whose end is faded into its start. */
const steady = { hold: SECONDS + 0.2, decay: 0.01 };

/** Noise that swells `swells` times in a loop. */
const bed = (bands: readonly Sweep[], q: number, swells: number, depth: number, gain: number): Layer => ({
  wave: 'noise',
  bands,
  q,
  tremolo: [swells / SECONDS, depth],
  ...steady,
  gain,
});
const patter = (hz: number, bands: readonly Sweep[], q: number, gain: number): Layer => ({
  wave: 'crackle',
  hz,
  bands,
  q,
  ...steady,
  gain,
});
const hum = (hz: number, lowpass: number, gain: number): Layer => ({ wave: 'saw', hz, lowpass, ...steady, gain });
const at = (times: readonly number[], layer: Layer): Layer[] => times.map((time) => ({ ...layer, at: time }));

const gust = (bands: Sweep, gain: number): Layer => ({
  wave: 'noise',
  bands: [bands],
  q: 5,
  attack: 2,
  decay: 4.5,
  gain,
});
const drop = (time: number, hz: number, gain: number): Layer => ({
  wave: 'sine',
  hz: [hz, hz * 1.9],
  at: time,
  decay: 0.08,
  gain,
});
const caw: Layer = {
  wave: 'saw',
  hz: [520, 560, 410],
  rough: 0.2,
  bands: [1150, 1750],
  q: 4,
  attack: 0.03,
  hold: 0.14,
  decay: 0.16,
  gain: 0.7,
};
const creak = (hz: Sweep, gain: number): Layer => ({
  wave: 'saw',
  hz,
  rough: 0.12,
  bands: [620, 1400],
  q: 9,
  attack: 0.25,
  hold: 0.3,
  decay: 0.4,
  gain,
});
const clank = (bands: readonly number[], decay: number, gain: number): Layer => ({
  wave: 'noise',
  bands,
  q: 90,
  decay,
  gain,
});

const place = (level: number, layers: readonly Layer[], room?: Recipe['room']): Recipe => ({
  level,
  loop: SECONDS,
  layers,
  room,
});

export const PLACES: Readonly<Record<PlaceSound, Recipe>> = {
  wind: place(0.06, [
    bed([[260, 380, 240, 420, 260]], 1.2, 3, 0.55, 1),
    bed([[1500, 2400, 1300, 1500]], 1, 2, 0.7, 0.25),
    ...at([0.6], gust([480, 820, 560], 0.9)),
    ...at([8.5], gust([600, 1050, 520], 0.75)),
  ]),
  /** A far generator, a flag, and a chain on a pole. */
  yard: place(
    0.045,
    [
      bed([240, 700], 0.8, 2, 0.4, 0.5),
      { ...hum(47, 260, 0.13), tremolo: [12, 0.4] },
      ...at([2.2, 10.4], { ...gust([700, 900, 600], 0.5), q: 1, tremolo: [9, 0.8] }),
      ...at([5.1, 5.45, 12.8], clank([1480, 2310, 3420], 0.5, 0.7)),
    ],
    [0.3, 1.2],
  ),
  /** A murmur, a shop sign, a dog and a bell. */
  town: place(
    0.05,
    [
      bed([150], 1.5, 1, 0.25, 0.3),
      bed([[500, 700, 450, 760, 520, 640, 500], 1150], 4, 11, 0.6, 0.3),
      ...at([1.4, 11.6], creak([70, 105, 80], 0.35)),
      ...at([4.2, 4.62], { ...caw, hz: [330, 250], bands: [560, 980], hold: 0.04, gain: 0.6 }),
      ...at([7.5], { ...clank([294, 588, 699, 880, 1176], 5, 1), q: 900 }),
    ],
    [0.45, 1.8],
  ),
  /** Waves on a quay, and a mooring rope. */
  water: place(0.06, [
    bed([[320, 560, 300, 600, 340, 520, 320]], 1.5, 6, 0.8, 1),
    bed([2300], 0.9, 5, 0.85, 0.3),
    { ...patter(22, [520, 840, 1250], 22, 0.7), tremolo: [6 / SECONDS, 0.7] },
    ...at([3.3, 11.1], creak([42, 66, 48], 0.3)),
  ]),
  /** Mains hum, fans, a pump and a valve. */
  machines: place(
    0.04,
    [
      hum(50, 420, 0.6),
      bed([330, 1250], 2, 80, 0.25, 0.8),
      ...at([0.5, 2.5, 4.5, 6.5, 8.5, 10.5, 12.5, 14.5], { ...clank([130, 270], 0.4, 0.6), q: 8, attack: 0.02 }),
      ...at([9.2], { wave: 'noise', highpass: 3200, attack: 0.12, hold: 0.4, decay: 1.4, gain: 0.35 }),
    ],
    [0.3, 0.9],
  ),
  cave: place(
    0.06,
    [
      bed([95, 190], 3, 2, 0.4, 0.22),
      bed([[310, 370, 290, 310]], 9, 3, 0.7, 0.1),
      ...[1.1, 3.7, 4.3, 7.2, 9.9, 11.8, 13.6].map((time, n) =>
        drop(time, 850 + ((n * 370) % 900), 1 - (n % 3) * 0.25),
      ),
    ],
    [0.8, 2.4],
  ),
  /** Leaves, crickets and crows. */
  wilds: place(
    0.05,
    [
      bed([380], 0.9, 2, 0.5, 0.3),
      bed([2600, 4800], 0.9, 3, 0.75, 0.45),
      ...at([0.8, 1.6, 2.4, 3.2, 8.6, 9.4, 10.2, 14.1, 14.9], {
        wave: 'sine',
        hz: 4300,
        tremolo: [26, 1],
        attack: 0.03,
        hold: 0.16,
        decay: 0.1,
        gain: 0.14,
      }),
      ...at([5.2, 5.8, 6.45, 12.3], caw),
    ],
    [0.3, 1.4],
  ),
  rain: place(0.07, [
    bed([2800, 6000], 0.6, 2, 0.2, 0.4),
    bed([500], 0.7, 3, 0.25, 0.22),
    patter(420, [3400], 1, 0.8),
    patter(24, [1100, 1900], 7, 0.6),
  ]),
};
