import type { GrenadeKind } from '../../src/content/schema.ts';
import { after, body, bounce, crack, debris, knock, ring, tail, thump, whoosh } from './parts.ts';
import type { Layer, Recipe } from './recipe.ts';

const hit = (level: number, range: number, layers: Layer[]): Recipe => ({
  layers,
  level,
  range,
  drive: 1.6,
  vary: 0.12,
  takes: 2,
});
const breaking = (level: number, layers: Layer[]): Recipe => ({
  layers,
  level,
  range: 28,
  vary: 0.08,
  room: [0.15, 0.6],
});
const step = (level: number, layers: Layer[]): Recipe => ({ layers, level, range: 11, vary: 0.14, takes: 3 });
const blast = (layers: Layer[]): Recipe => ({
  layers,
  level: 0.95,
  range: 70,
  drive: 3,
  room: [0.2, 1.6],
  vary: 0.06,
  urgent: true,
});

export const IMPACTS = {
  'hit-flesh': hit(0.42, 24, [
    thump(150, 0.1, 0.8),
    body([2400, 400], 0.1),
    ...after(0.015, debris(900, 500, 0.13, 0.5)),
  ]),
  'hit-armor': hit(0.4, 24, [crack(2500, 0.02, 0.6), knock(560, 0.11), thump(210, 0.06, 0.5), ...ring(940, 0.13, 0.5)]),
  'hit-weapon': hit(0.46, 26, [crack(3500, 0.02), ...ring(1320, 0.6), ...ring(1347, 0.4, 0.5)]),
  /** A shield or a plated face: a hard clang, and the bullet whining away. */
  'hit-front': hit(0.42, 26, [
    crack(4200, 0.015),
    ...ring(2150, 0.2),
    knock(1500, 0.04, 0.6),
    whoosh([6000, 2600], 0.2, 0.3, 9),
  ]),
  /** A monster's opening: deep and wet, with a crunch. */
  'hit-opening': hit(0.68, 30, [
    thump(88, 0.24, 1.2),
    crack(1400, 0.03, 0.8),
    whoosh([1500, 300], 0.2, 0.9, 5),
    ...bounce([0.02, 0.08], debris(650, 420, 0.2, 0.8, 6)),
  ]),
  'part-break': {
    ...breaking(0.85, [
      ...bounce([0, 0.05, 0.13], crack(1500, 0.06), knock(420, 0.12)),
      thump(62, 0.45),
      debris(900, 380, 0.5, 0.7),
      ...bounce([0.55, 0.72, 0.82], knock(310, 0.09, 0.5)),
    ]),
    range: 48,
    urgent: true,
  },
  'shield-break': breaking(0.55, [
    crack(2000, 0.04),
    ...bounce([0, 0.3, 0.47, 0.57], ...ring(310, 0.4), knock(520, 0.08, 0.7)),
  ]),
  /** Where a scream lands. */
  shriek: {
    level: 0.6,
    range: 36,
    drive: 2,
    room: [0.4, 1.2],
    urgent: true,
    layers: [
      thump(110, 0.2, 0.6),
      { wave: 'saw', hz: [1900, 1400, 700], bands: [1800, 3300], rough: 0.08, vibrato: [41, 0.1], decay: 0.7, gain: 1 },
      whoosh([5200, 1500], 0.5, 0.5, 4),
    ],
  },
  /** The steered survivor's own wound, felt from inside. */
  wounded: {
    level: 0.65,
    drive: 2,
    vary: 0.06,
    layers: [thump(75, 0.3), body([1500, 200], 0.22), knock(330, 0.1, 0.6)],
  },
  mauled: hit(0.7, 30, [thump(85, 0.28), body([3000, 300], 0.25), ...bounce([0.02, 0.1], debris(1100, 400, 0.2, 0.8))]),
  'impact-wall': hit(0.2, 16, [crack(1800, 0.025), knock(1100, 0.05, 0.6), debris(2600, 220, 0.2, 0.3)]),
  'impact-wood': hit(0.26, 16, [crack(2000, 0.012, 0.5), knock(340, 0.11), debris(1500, 160, 0.12, 0.25)]),
  'impact-metal': hit(0.3, 20, [crack(3000, 0.015), knock(480, 0.1, 0.6), ...ring(590, 0.34)]),
  'impact-cover': hit(0.22, 16, [body([1300, 300], 0.09), thump(170, 0.06, 0.5), whoosh(4200, 0.16, 0.12)]),
  ricochet: {
    level: 0.22,
    range: 20,
    vary: 0.25,
    room: [0.2, 0.5],
    layers: [
      crack(3000, 0.02),
      {
        wave: 'triangle',
        hz: [3900, 2100, 1500],
        rough: 0.03,
        tremolo: [70, 0.6],
        hold: 0.04,
        decay: 0.42,
        gain: 0.45,
      },
      whoosh([5200, 1900], 0.26, 0.4, 9),
    ],
  },
  clatter: { ...hit(0.38, 20, bounce([0, 0.07], knock(900, 0.05), ...ring(1480, 0.14, 0.6))), urgent: true },
  'door-open': breaking(0.34, [
    knock(1400, 0.04, 0.8),
    ...after(0.04, knock(260, 0.14), whoosh([250, 600], 0.35, 0.35)),
    {
      wave: 'saw',
      hz: [55, 120, 85],
      bands: [750, 1500],
      q: 9,
      rough: 0.1,
      at: 0.07,
      attack: 0.1,
      decay: 0.4,
      gain: 0.3,
    },
  ]),
  'door-shut': breaking(0.55, [
    whoosh([600, 250], 0.12, 0.4),
    ...after(0.1, thump(80, 0.25), knock(230, 0.16), ...ring(340, 0.35, 0.3)),
    ...bounce([0.32, 0.4], knock(1200, 0.05, 0.6)),
  ]),
  unlock: breaking(0.42, [
    ...bounce([0, 0.06, 0.11], knock(2300, 0.03, 0.6)),
    ...after(0.16, whoosh([900, 2200], 0.14, 0.4, 5)),
    ...after(0.3, knock(520, 0.1), thump(130, 0.1, 0.6), ...ring(1180, 0.3, 0.35)),
  ]),
  switch: breaking(0.42, [
    knock(1500, 0.03, 0.6),
    ...after(0.07, crack(2500, 0.02, 0.6), knock(430, 0.09), thump(120, 0.1, 0.7)),
    { wave: 'saw', hz: [70, 110], bands: [440, 1300], q: 3, at: 0.1, attack: 0.05, decay: 0.35, gain: 0.2 },
  ]),
  /** Someone catches fire, or is burnt again. */
  singe: hit(0.34, 18, [whoosh([300, 1400, 700], 0.3), debris(2600, 260, 0.45, 0.6), whoosh(5200, 0.35, 0.2)]),
  'door-break': breaking(0.7, [
    crack(1200, 0.07),
    thump(90, 0.25),
    debris(900, 260, 0.6, 0.7),
    ...bounce([0, 0.22, 0.36], knock(190, 0.2), ...ring(710, 0.2, 0.25)),
  ]),
  'crate-break': breaking(0.58, [
    crack(1600, 0.05),
    thump(140, 0.12, 0.6),
    debris(1300, 320, 0.5, 0.8),
    ...bounce([0, 0.11, 0.24, 0.32], knock(370, 0.1, 0.8)),
  ]),
  'glass-break': breaking(0.6, [
    crack(3200, 0.2),
    knock(900, 0.05, 0.6),
    debris(3700, 170, 1.1, 0.8, 60),
    debris(2750, 70, 1.2, 0.5, 80),
    ...bounce([0.01, 0.19, 0.33], ...ring(2900, 0.2, 0.4)),
  ]),
  'mask-broken': breaking(0.4, [crack(3000, 0.04), debris(3300, 140, 0.25, 0.7, 30), whoosh([5000, 2500], 0.5, 0.4)]),
  'mask-on': hit(0.3, 18, [
    knock(700, 0.05),
    ...after(0.1, whoosh([900, 1500], 0.3, 0.7, 5)),
    ...after(0.5, whoosh([1300, 600], 0.35, 0.6, 5)),
  ]),
  fall: hit(0.4, 20, [
    ...bounce([0.12, 0.25], thump(85, 0.15), body([900, 200], 0.16)),
    whoosh([1300, 500], 0.2, 0.25),
  ]),
  step: step(0.085, [body([900, 250], 0.07), thump(105, 0.05, 0.5), ...after(0.03, debris(1900, 500, 0.07, 0.3))]),
  'sprint-step': step(0.15, [body([1600, 300], 0.08), thump(120, 0.07, 0.7), debris(2500, 600, 0.11, 0.4)]),
  'water-step': step(0.15, [whoosh([700, 2600], 0.2), ...after(0.04, debris(800, 70, 0.3, 0.7, 18))]),
  stomp: { ...hit(0.36, 24, [thump(62, 0.26), body([600, 120], 0.2, 0.8), debris(1200, 90, 0.25, 0.12)]), takes: 1 },
  slam: { ...blast([thump(58, 0.5), body([2200, 250, 120], 0.45), debris(800, 120, 0.7, 0.2)]), level: 0.7, range: 36 },
  dodge: hit(0.26, 12, [
    whoosh([500, 1700, 500], 0.26),
    ...after(0.22, body([900, 250], 0.1, 0.7), thump(100, 0.08, 0.4)),
  ]),
} satisfies Record<string, Recipe>;

/** What goes off, for each grenade's `look`. */
export const BURSTS = {
  gas: {
    level: 0.5,
    range: 36,
    vary: 0.04,
    urgent: true,
    layers: [
      knock(1900, 0.03, 0.2),
      { wave: 'noise', bands: [[2600, 6200, 5200, 4200]], q: 1.3, attack: 0.09, hold: 0.6, decay: 1.8, gain: 1 },
      { wave: 'noise', bands: [[700, 1500, 900]], tremolo: [11, 0.4], attack: 0.25, hold: 0.3, decay: 1.5, gain: 0.3 },
    ],
  },
  flashbang: blast([
    crack(1800, 0.3, 1.5),
    body([12000, 2500], 0.4),
    thump(150, 0.14, 0.7),
    tail(6000, 1.1, 0.12),
    ...after(0.06, debris(4200, 240, 0.7, 0.15)),
  ]),
  frag: blast([
    crack(1200, 0.09),
    body([5500, 700, 260, 140], 0.9, 1.2),
    thump(66, 0.65),
    tail(650, 1.6, 0.25),
    ...after(0.14, debris(1500, 110, 1.1, 0.12)),
  ]),
  f1: blast([
    crack(900, 0.14),
    body([7000, 600, 220, 110], 1.5, 1.3),
    thump(48, 1.2, 1.2),
    tail(420, 2.8, 0.4),
    ...bounce([0.08, 0.2, 0.37], whoosh([5600, 1700], 0.4, 0.1, 14)),
    ...after(0.25, debris(1100, 90, 1.9, 0.12)),
  ]),
  barrel: blast([
    crack(1400, 0.05, 0.7),
    thump(74, 0.5),
    ...ring(205, 0.9, 0.6),
    { wave: 'noise', lowpass: [700, 1900, 500, 200], tremolo: [17, 0.4], attack: 0.07, decay: 1.6, gain: 0.8 },
    ...after(0.2, debris(2200, 50, 1.4, 0.14)),
    ...bounce([0.75, 0.98], ...ring(430, 0.25, 0.1)),
  ]),
  smoke: {
    level: 0.45,
    range: 30,
    vary: 0.05,
    layers: [
      knock(520, 0.07, 0.7),
      thump(150, 0.08, 0.5),
      {
        wave: 'noise',
        bands: [[900, 2100, 1300]],
        q: 0.9,
        tremolo: [19, 0.3],
        attack: 0.12,
        hold: 0.9,
        decay: 1.4,
        gain: 0.7,
      },
    ],
  },
  fire: {
    level: 0.7,
    range: 36,
    vary: 0.08,
    drive: 1.8,
    urgent: true,
    layers: [
      crack(3400, 0.08, 0.5),
      debris(3500, 150, 0.35, 0.4, 50),
      ...after(0.05, { ...thump(62, 0.5, 0.7), attack: 0.05 }),
      { wave: 'noise', lowpass: [300, 1700, 700, 350], tremolo: [13, 0.35], attack: 0.16, decay: 1.2, gain: 1 },
      ...after(0.25, debris(1900, 60, 1.1, 0.3)),
    ],
  },
} satisfies Record<GrenadeKind['look'], Recipe>;

const steady = { hold: 4, decay: 0.01 };

export const LOOPS = {
  cloud: {
    level: 0.17,
    range: 14,
    loop: 3,
    layers: [
      { wave: 'noise', bands: [4600], q: 1.2, tremolo: [2 / 3, 0.25], ...steady, gain: 1 },
      { wave: 'noise', bands: [420, 900], q: 1.5, tremolo: [1, 0.45], ...steady, gain: 0.6 },
      { wave: 'crackle', hz: 16, bands: [600, 1050], q: 14, ...steady, gain: 0.35 },
    ],
  },
  smolder: {
    level: 0.1,
    range: 10,
    loop: 2,
    layers: [{ wave: 'noise', bands: [700, 1700], q: 1, tremolo: [1, 0.3], ...steady, gain: 1 }],
  },
  crackle: {
    level: 0.32,
    range: 16,
    loop: 3,
    layers: [
      { wave: 'noise', lowpass: 420, tremolo: [7 / 3, 0.35], ...steady, gain: 0.55 },
      { wave: 'crackle', hz: 11, bands: [1100, 2300], q: 4, ...steady, gain: 1 },
      { wave: 'crackle', hz: 70, highpass: 2800, ...steady, gain: 0.4 },
    ],
  },
  /** A barrel or a tank that is about to go off. */
  sizzle: {
    level: 0.3,
    range: 18,
    loop: 1,
    layers: [
      { wave: 'crackle', hz: 260, highpass: 1800, ...steady, gain: 1 },
      { wave: 'noise', bands: [2900], q: 5, tremolo: [14, 0.6], ...steady, gain: 0.6 },
    ],
  },
  ringing: {
    level: 0.1,
    loop: 2,
    layers: [
      { wave: 'noise', bands: [3150], q: 400, ...steady, gain: 1 },
      { wave: 'noise', bands: [4180], q: 400, ...steady, gain: 0.5 },
      { wave: 'noise', lowpass: 220, ...steady, gain: 1 },
    ],
  },
  heartbeat: {
    level: 0.3,
    loop: 0.85,
    drive: 1.5,
    layers: bounce([0.2, 0.42], { ...thump(64, 0.18), attack: 0.01 }, { ...body(260, 0.14, 0.7), attack: 0.01 }),
  },
} satisfies Record<string, Recipe>;
