// Sounds that tell the player something. The tuned ones are in the music's key, D minor.
import type { MenuSound } from '../../src/audio/audio.ts';
import { after, body, bounce, brass, chime, crack, debris, knock, ring, tail, thump, whoosh } from './parts.ts';
import type { Layer, Recipe } from './recipe.ts';

const nearby = (level: number, layers: Layer[]): Recipe => ({ layers, level, range: 14, room: [0.12, 0.5] });
const fanfare = (layers: Layer[]): Recipe => ({ layers, level: 0.6, room: [0.35, 2] });
const notice = (layers: Layer[]): Recipe => ({ layers, level: 0.36, room: [0.25, 1] });
const run = (gap: number, pitches: number[], decay: number, gain = 1) =>
  pitches.flatMap((pitch, index) => after(index * gap, ...chime(pitch, decay, gain)));
const chord = (pitches: number[], hold: number, decay: number) =>
  pitches.flatMap((pitch) => brass(pitch, hold, decay, 0.6));
const drum = [thump(70, 0.6), body([1200, 150], 0.4, 0.6)];

export const SIGNALS = {
  'pickup-ammo': nearby(0.3, [debris(2300, 110, 0.25, 0.8, 20), ...bounce([0, 0.1], knock(800, 0.06))]),
  'pickup-medkit': nearby(0.3, [whoosh([900, 2400], 0.12, 0.7), ...after(0.06, ...run(0.07, [74, 81], 0.35, 0.7))]),
  'pickup-armor': nearby(0.34, [
    whoosh([600, 1500], 0.14, 0.6),
    ...after(0.1, knock(380, 0.12), ...ring(660, 0.35, 0.6)),
  ]),
  'pickup-weapon': nearby(0.34, [
    knock(520, 0.08),
    ...after(0.08, whoosh([1300, 3000], 0.1, 0.5, 4)),
    ...bounce([0.19, 0.27], knock(1450, 0.05)),
  ]),
  'pickup-grenade': nearby(0.3, [knock(680, 0.06), ...bounce([0.05, 0.13], ...ring(1750, 0.18, 0.7))]),
  'pickup-key': nearby(0.34, [
    ...bounce([0, 0.06, 0.15], ...ring(2900, 0.16, 0.7), knock(3400, 0.02, 0.4)),
    ...after(0.14, ...run(0.09, [81, 86], 0.45, 0.6)),
  ]),
  'pickup-loot': nearby(0.34, [
    knock(380, 0.07, 0.6),
    debris(3600, 90, 0.4, 0.8, 50),
    ...after(0.08, ...run(0.06, [77, 81, 86, 89], 0.35, 0.5)),
  ]),
  'pickup-papers': nearby(0.28, [
    ...bounce([0, 0.13], { ...whoosh([2200, 5200], 0.13), tremolo: [48, 0.7] }),
    ...after(0.2, ...run(0.08, [74, 81], 0.3, 0.4)),
  ]),
  join: nearby(0.32, [whoosh([700, 1600], 0.14, 0.5), ...run(0.1, [65, 69, 72], 0.45, 0.7)]),
  change: nearby(0.4, [whoosh([250, 2400], 0.35, 0.8, 3), ...after(0.16, thump(80, 0.3), ...ring(293, 0.6, 0.5))]),
  'objective-shown': notice([knock(900, 0.04, 0.6), ...run(0.13, [69, 69, 76], 0.45)]),
  'objective-done': notice([...run(0.08, [74, 77, 81, 86], 0.7), ...after(0.24, ...chord([62, 69], 0.12, 0.5))]),
  'objective-failed': notice([
    thump(80, 0.3),
    ...chord([57, 58], 0.1, 0.2),
    ...after(0.24, ...chord([50, 51], 0.2, 0.6)),
  ]),
  /** A line of dialogue. */
  line: { level: 0.12, layers: [whoosh(1500, 0.06, 0.6), ...after(0.04, ...run(0.06, [69, 72], 0.14, 0.7))] },
  alarm: {
    level: 0.5,
    range: 70,
    urgent: true,
    drive: 2,
    room: [0.3, 1.2],
    layers: [0, 0.7, 1.4].flatMap((at) =>
      [1, 1.19].map((ratio): Layer => {
        const hz = [330, 560, 620].map((step) => step * ratio);
        return {
          wave: 'saw',
          hz,
          bands: [900, 1900],
          q: 1.5,
          rough: 0.01,
          at,
          attack: 0.06,
          hold: 0.4,
          decay: 0.18,
          gain: 1,
        };
      }),
    ),
  },
  chime: { level: 0.45, range: 40, urgent: true, room: [0.3, 1.2], layers: run(0.22, [81, 77, 74], 1) },
  medkit: nearby(0.32, [
    knock(1800, 0.03),
    whoosh([6500, 3500], 0.3, 0.5),
    ...after(0.15, ...run(0.08, [69, 74, 77], 0.6, 0.6)),
  ]),
  binding: nearby(
    0.25,
    bounce([0, 0.24], { ...whoosh([1400, 3600], 0.22), tremolo: [65, 0.8] }, knock(500, 0.05, 0.3)),
  ),
  revive: nearby(0.42, [
    ...bounce([0, 0.18], thump(75, 0.16)),
    whoosh([500, 1800], 0.6, 0.4),
    ...after(0.25, ...run(0.09, [62, 69, 74, 81], 0.8, 0.6)),
  ]),
  'called-shot': {
    level: 0.3,
    layers: [knock(2000, 0.03), whoosh([1500, 5000], 0.12, 0.4), ...run(0.06, [81, 86], 0.25)],
  },
  'mate-down': { ...fanfare([...drum, ...chord([50, 51], 0.15, 0.9)]), level: 0.45 },
  message: {
    level: 0.2,
    layers: [{ ...whoosh(2200, 0.1), tremolo: [55, 0.7] }, ...after(0.1, ...run(0.07, [81, 81], 0.12))],
  },
  hatch: {
    ...nearby(0.36, [debris(700, 240, 0.35, 1, 9), whoosh([300, 1300], 0.25, 0.6, 5), thump(130, 0.1, 0.5)]),
    vary: 0.15,
  },
  card: {
    level: 0.34,
    range: 48,
    urgent: true,
    layers: [
      { ...whoosh([1500, 5000], 0.11, 0.6), tremolo: [60, 0.6] },
      ...after(0.1, crack(1500, 0.03), knock(420, 0.05)),
    ],
  },
  /** A card played out of turn. */
  reaction: {
    level: 0.45,
    range: 48,
    urgent: true,
    layers: [crack(1500, 0.03), ...bounce([0, 0.11], knock(420, 0.05), ...chord([62, 63], 0.03, 0.12))],
  },
  /** A monster stands open: it pants, under two rising notes. */
  opening: {
    level: 0.4,
    range: 40,
    urgent: true,
    room: [0.2, 0.8],
    layers: [...after(0.12, ...run(0.07, [81, 88], 0.45)), ...bounce([0.2, 0.55], whoosh([900, 400], 0.28, 0.6, 3))],
  },
  dice: {
    level: 0.34,
    range: 40,
    vary: 0.08,
    urgent: true,
    layers: [
      ...bounce([0.15, 0.27, 0.36, 0.42, 0.46], knock(1750, 0.035), knock(480, 0.04, 0.4)),
      ...bounce([0.19, 0.33, 0.44, 0.52, 0.57], knock(2250, 0.03, 0.9)),
    ],
  },
  wave: fanfare([...drum, ...chord([38, 50], 0.4, 0.4), ...after(0.55, ...chord([45, 50, 57], 0.8, 1.2))]),
  won: fanfare([
    ...drum,
    ...chord([46, 58, 62, 65], 0.22, 0.3),
    ...after(0.36, ...chord([48, 60, 64, 67], 0.22, 0.3)),
    ...after(
      0.72,
      ...drum,
      ...chord([50, 62, 66, 69], 0.9, 1.8),
      crack(5000, 1.6, 0.2),
      ...run(0.1, [74, 78, 81, 86], 1.2, 0.4),
    ),
  ]),
  lost: fanfare([
    ...drum,
    ...chord([50, 57, 65], 0.4, 0.5),
    ...after(0.6, ...chord([46, 55, 63], 0.4, 0.5)),
    ...after(1.2, ...drum, ...chord([38, 45, 53, 62], 0.7, 2.2), tail(400, 2.6, 0.5)),
  ]),
} satisfies Record<string, Recipe>;

const menu = (level: number, layers: Layer[]): Recipe => ({ layers, level, room: [0.12, 0.35] });

export const MENU_SOUNDS: Readonly<Record<MenuSound, Recipe>> = {
  move: menu(0.55, [knock(1300, 0.04), ...chime(74, 0.08, 0.4)]),
  confirm: menu(0.95, [knock(900, 0.04, 0.7), ...run(0.06, [74, 81], 0.28)]),
  back: menu(0.8, [knock(700, 0.04, 0.7), ...run(0.06, [69, 62], 0.22)]),
  error: menu(0.95, bounce([0, 0.13], knock(300, 0.07), ...brass(46, 0.02, 0.1), ...brass(47, 0.02, 0.1))),
  pause: menu(0.85, [knock(600, 0.05), whoosh([2800, 350], 0.26, 0.8), ...chime(50, 0.35, 0.6)]),
  resume: menu(0.85, [whoosh([350, 2800], 0.16, 0.8), ...after(0.1, knock(1000, 0.04), ...chime(62, 0.2, 0.6))]),
};
