// A voice is a throat that says each of a few lines. Any unit can say any line, so a level's own kinds are heard too.
import type { UnitKind } from '../../src/content/schema.ts';
import { after } from './parts.ts';
import type { Layer, Recipe } from './recipe.ts';

interface Utterance {
  /** Multiplies the throat's pitch, from start to end. */
  readonly tune: readonly number[];
  /** The first two formants of a human mouth. */
  readonly vowel: readonly [first: readonly number[], second: readonly number[]];
  readonly seconds: number;
  readonly force: number;
  /** A second syllable. */
  readonly next?: Utterance;
}

const LINES = {
  // "Huh?"
  suspicious: {
    tune: [0.85, 0.85, 1.3, 1.4],
    vowel: [
      [620, 520],
      [1180, 1100],
    ],
    seconds: 0.2,
    force: 0.55,
  },
  // "Hey!"
  alert: {
    tune: [1.35, 1.75, 1.55, 1.1],
    vowel: [
      [680, 560, 340],
      [1700, 1950, 2300],
    ],
    seconds: 0.27,
    force: 0.85,
  },
  // "Whoa!"
  flee: {
    tune: [1.5, 2.2, 2, 1.5],
    vowel: [
      [350, 720, 820],
      [700, 1100, 1300],
    ],
    seconds: 0.42,
    force: 0.75,
  },
  // "Me-dic!"
  medic: {
    tune: [1.3, 1.9, 1.95],
    vowel: [
      [280, 620, 600],
      [1100, 1850, 1900],
    ],
    seconds: 0.19,
    force: 1,
    next: {
      tune: [1.65, 1.6, 1.35],
      vowel: [
        [300, 400, 360],
        [1800, 2150, 2300],
      ],
      seconds: 0.3,
      force: 1,
    },
  },
  // A long wail.
  rout: {
    tune: [1.7, 2.7, 2.5, 2.7, 2.2, 1.6],
    vowel: [
      [700, 900, 850, 600],
      [1200, 1450, 1300, 1000],
    ],
    seconds: 0.7,
    force: 0.9,
  },
  hurt: {
    tune: [1.5, 1.15, 0.85],
    vowel: [
      [640, 480],
      [1250, 1000],
    ],
    seconds: 0.11,
    force: 0.6,
  },
  strike: {
    tune: [1.1, 1.6, 1.2, 0.8],
    vowel: [
      [500, 820, 700],
      [1900, 1400, 1200],
    ],
    seconds: 0.22,
    force: 0.95,
  },
  enraged: {
    tune: [0.7, 1.15, 1.3, 1.25, 0.8],
    vowel: [
      [420, 780, 800, 600],
      [950, 1300, 1150],
    ],
    seconds: 0.62,
    force: 1,
  },
  down: {
    tune: [1.5, 1.25, 0.85, 0.6, 0.45],
    vowel: [
      [780, 600, 380],
      [1250, 950, 750],
    ],
    seconds: 0.45,
    force: 0.85,
  },
} satisfies Record<string, Utterance>;
export type Line = keyof typeof LINES;

interface Throat {
  readonly hz: number;
  /** Multiplies the formants: a large mouth is under 1. */
  readonly mouth: number;
  /** Multiplies each line's length. */
  readonly drawl: number;
  /** Gains of the breath, and of a growl an octave down. */
  readonly breath: number;
  readonly growl: number;
  readonly cords: Pick<Layer, 'wave' | 'rough' | 'vibrato' | 'tremolo'>;
  readonly carry: Omit<Recipe, 'layers'>;
}

const monster = { level: 0.8, range: 48, drive: 2.5, room: [0.25, 1.2], urgent: true } as const;

const THROATS = {
  human: {
    hz: 128,
    mouth: 1,
    drawl: 1,
    breath: 0.22,
    growl: 0.1,
    cords: { wave: 'saw', rough: 0.035 },
    carry: { level: 0.36, range: 24, drive: 1.8, room: [0.12, 0.4] },
  },
  // Lighter than a soldier's, and it quavers.
  civilian: {
    hz: 205,
    mouth: 1.22,
    drawl: 1.4,
    breath: 0.35,
    growl: 0.02,
    cords: { wave: 'saw', rough: 0.025, vibrato: [7, 0.035] },
    carry: { level: 0.32, range: 22, drive: 1.4, room: [0.12, 0.4] },
  },
  // A short bark, through a mask.
  officer: {
    hz: 104,
    mouth: 0.74,
    drawl: 0.75,
    breath: 0.5,
    growl: 0.3,
    cords: { wave: 'square', rough: 0.06, tremolo: [48, 0.4] },
    carry: { level: 0.42, range: 28, drive: 3, room: [0.12, 0.4] },
  },
  // A dry chitter.
  crawler: {
    hz: 820,
    mouth: 3.4,
    drawl: 0.8,
    breath: 0.6,
    growl: 0.2,
    cords: { wave: 'square', rough: 0.2, tremolo: [31, 1] },
    carry: { level: 0.24, range: 17 },
  },
  // A bleating bellow.
  antelope: {
    hz: 150,
    mouth: 0.72,
    drawl: 2.2,
    breath: 0.25,
    growl: 0.55,
    cords: { wave: 'saw', rough: 0.04, vibrato: [8.5, 0.06], tremolo: [8.5, 0.45] },
    carry: monster,
  },
  // A rasping shriek, like metal on stone.
  reaper: {
    hz: 470,
    mouth: 2.1,
    drawl: 1.9,
    breath: 0.9,
    growl: 0.5,
    cords: { wave: 'saw', rough: 0.07, vibrato: [63, 0.16] },
    carry: { ...monster, level: 0.6 },
  },
  // A wet gurgle, very low.
  broodmother: {
    hz: 54,
    mouth: 0.4,
    drawl: 2.6,
    breath: 0.5,
    growl: 0.4,
    cords: { wave: 'square', rough: 0.25, tremolo: [15, 0.85] },
    carry: monster,
  },
  // A high whistle broken into clicks, like a bat's.
  listener: {
    hz: 1050,
    mouth: 2.5,
    drawl: 2.4,
    breath: 0.08,
    growl: 0.9,
    cords: { wave: 'saw', rough: 0.05, vibrato: [5, 0.1], tremolo: [19, 1] },
    carry: { ...monster, level: 0.5, room: [0.4, 1.2] },
  },
} satisfies Record<string, Throat>;
type ThroatName = keyof typeof THROATS;

const THIRD_FORMANT = [2600];

function syllables(throat: Throat, line: Utterance): Layer[] {
  const seconds = line.seconds * throat.drawl;
  const shape = {
    bands: [...line.vowel, THIRD_FORMANT].map((formant) => formant.map((hz) => hz * throat.mouth)),
    q: 5,
    lowpass: 4200 * throat.mouth,
    attack: seconds * 0.15,
    hold: seconds * 0.55,
    decay: seconds * 0.8,
  };
  const tune = (octave: number) => line.tune.map((ratio) => ratio * throat.hz * octave);
  return [
    { ...shape, ...throat.cords, hz: tune(1), at: 0.025, gain: 1 },
    { ...shape, ...throat.cords, hz: tune(0.5), at: 0.025, gain: throat.growl * line.force },
    { ...shape, wave: 'noise', tremolo: throat.cords.tremolo, gain: throat.breath },
    ...(line.next ? after(seconds * 1.15, ...syllables(throat, line.next)) : []),
  ];
}

const say = (throat: Throat, line: Utterance): Recipe => ({
  ...throat.carry,
  level: throat.carry.level * line.force,
  vary: 0.07,
  layers: syllables(throat, line),
});

export const VOICES = Object.fromEntries(
  Object.entries(THROATS).flatMap(([throatName, throat]) =>
    Object.entries(LINES).map(([lineName, line]) => [`${throatName}-${lineName}`, say(throat, line)]),
  ),
) as Record<`${ThroatName}-${Line}`, Recipe>;

/** The throat of each unit's `look`, and what multiplies its pitch. */
export const VOICE_OF_LOOK: Readonly<Record<UnitKind['look'], readonly [throat: ThroatName, pitch: number]>> = {
  player: ['human', 1.03],
  scout: ['human', 1.3],
  medic: ['human', 1.18],
  gunner: ['human', 0.88],
  breacher: ['human', 0.94],
  rifleman: ['human', 1],
  shotgunner: ['human', 0.9],
  sniper: ['human', 1.12],
  grenadier: ['human', 0.96],
  raider: ['human', 1.22],
  knight: ['human', 0.76],
  'field-medic': ['human', 1.42],
  officer: ['officer', 1],
  'shield-bearer': ['human', 0.68],
  civilian: ['civilian', 1],
  crawler: ['crawler', 1],
  antelope: ['antelope', 1],
  reaper: ['reaper', 1],
  broodmother: ['broodmother', 1],
  listener: ['listener', 1],
};
