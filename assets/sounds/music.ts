// One piece in D minor, as stems that all run at once. The fight decides how much of each is heard.
import { body, crack, knock, thump } from './parts.ts';
import { A440, type Layer, type Note, type Stem } from './recipe.ts';

export const BEATS_PER_BAR = 4;
export const SECONDS_PER_BEAT = 0.6;

const pad: Layer[] = [438.3, 441.7].map((hz) => ({
  wave: 'saw',
  hz,
  lowpass: [700, 1700, 1100, 600],
  attack: 1.4,
  hold: 3,
  decay: 3.5,
  gain: 0.5,
}));
const drone: Layer[] = [{ wave: 'triangle', hz: 440, attack: 0.7, hold: 3.9, decay: 2, gain: 1 }];
const keys: Layer[] = [
  { wave: 'sine', hz: 440, attack: 0.006, decay: 3.2, gain: 0.8 },
  { wave: 'sine', hz: 881, attack: 0.004, decay: 1.7, gain: 0.3 },
  { wave: 'saw', hz: 440, lowpass: [2600, 700, 500], attack: 0.004, decay: 1.1, gain: 0.25 },
];
const pluck: Layer[] = [
  { wave: 'saw', hz: 440, lowpass: [5200, 1300, 700], attack: 0.004, decay: 0.5, gain: 0.7 },
  { wave: 'triangle', hz: 441.5, attack: 0.004, decay: 0.6, gain: 0.5 },
];
const bass: Layer[] = [
  { wave: 'saw', hz: 440, lowpass: [9000, 2200, 1100], attack: 0.004, hold: 0.06, decay: 0.3, gain: 0.8 },
  { wave: 'sine', hz: 440, attack: 0.004, hold: 0.08, decay: 0.25, gain: 0.5 },
];
const horn: Layer[] = [438, 442].map((hz) => ({
  wave: 'saw',
  hz,
  lowpass: [1100, 4200, 2400, 900],
  rough: 0.004,
  attack: 0.09,
  hold: 0.6,
  decay: 1.1,
  gain: 0.5,
}));
const kick = [thump(66, 0.3), knock(900, 0.015, 0.2)];
const snare = [crack(1400, 0.2, 0.6), body([5000, 1500], 0.16, 0.6), thump(200, 0.1, 0.6)];
const hat = [{ ...crack(6500, 0.06), lowpass: 11000 }];
const tom = [thump(95, 0.5), body([1500, 200], 0.22, 0.6), knock(260, 0.12, 0.3)];

/** Two bars each: the bass note, then the chord above it. */
const CHORDS = [
  [38, 57, 62, 65], // Dm
  [34, 58, 62, 65], // B flat
  [41, 57, 60, 65], // F
  [36, 55, 60, 64], // C
  [38, 57, 62, 65], // Dm
  [43, 58, 62, 67], // Gm
  [34, 58, 62, 65], // B flat
  [33, 57, 60, 64], // Am
];
const BEATS_PER_CHORD = 2 * BEATS_PER_BAR;
const BARS = 2 * CHORDS.length;

const FORCES: Readonly<Record<string, number>> = { X: 1, x: 0.65, o: 0.35 };

/** A character is a sixteenth: `X`, `x` and `o` are hard, medium and soft, and `.` rests. */
const rhythm = (pattern: string, force: number, pitchOf: (nth: number) => number = () => A440): Note[] =>
  [...pattern.replaceAll(' ', '')]
    .flatMap((mark, step) => (mark in FORCES ? [{ mark, step }] : []))
    .map(({ mark, step }, nth) => [step / 4, pitchOf(nth), FORCES[mark] * force]);

const overChords = (notesOf: (chord: number[]) => Note[]): Note[] =>
  CHORDS.flatMap((chord, index) =>
    notesOf(chord).map(([beat, pitch, force]): Note => [index * BEATS_PER_CHORD + beat, pitch, force]),
  );

/** Notes as `beat:pitch`. Those on a bar line are leaned on. */
const tune = (text: string): Note[] =>
  text.split(' ').map((note) => {
    const [beat, pitch] = note.split(':').map(Number);
    return [beat, pitch, beat % BEATS_PER_BAR === 0 ? 1 : 0.7];
  });

const THEME = [
  '0:69 1.5:74 3:76 4:77 7:76 8:74 11:72 12:74 13.5:65',
  '16:69 17.5:72 19:77 20:76 22:72 24:67 27:69 28:64',
  '32:69 33.5:74 35:76 36:77 38:81 40:79 43:77 44:74',
  '48:77 49.5:74 51:72 52:70 54:74 56:72 59:67 60:69',
].join(' ');

const SCORE = {
  bed: {
    bars: BARS,
    wide: true,
    room: [0.6, 3.5],
    parts: [
      { instrument: pad, notes: overChords(([, ...chord]) => chord.map((pitch) => [0, pitch, 0.5])) },
      { instrument: drone, notes: overChords(([root]) => [[0, root, 0.35]]) },
    ],
  },
  theme: { bars: BARS, wide: true, room: [0.5, 3], parts: [{ instrument: keys, notes: tune(THEME) }] },
  // Eleven bars of notes that suit every chord, so they fall on the harmony differently for seven minutes.
  glints: {
    bars: 11,
    wide: true,
    room: [0.7, 4],
    parts: [{ instrument: keys, notes: tune('2:74 3.5:69 9:72 10:74 12:67 21:81 22.5:79 24:74 33:69 34.5:72 37:62') }],
  },
  pulse: {
    bars: BARS,
    drive: 1.5,
    room: [0.3, 1.4],
    parts: [
      {
        instrument: pluck,
        notes: overChords((chord) =>
          rhythm('X.o.o.x. o.o.x.o. X.o.o.x. o.x.o.oo', 0.7, (nth) => chord[1 + [0, 0, 1, 2, 0, 1, 2, 1][nth % 8]]),
        ),
      },
      { instrument: bass, notes: overChords(([root]) => rhythm('x..o.... ........ x..o.... ........', 1, () => root)) },
    ],
  },
  drums: {
    bars: 8,
    drive: 3,
    room: [0.12, 0.8],
    parts: [
      {
        instrument: kick,
        notes: rhythm('X.....x. ..X..... X.....x. ..X..x.. X..x..x. ..X..... X.....x. x.X.....'.repeat(2), 1),
      },
      {
        instrument: snare,
        notes: rhythm(`${'....X... ....X... ....X..o ....X...'.repeat(3)} ....X... .o..X... ....X..o ..x.Xoxx`, 0.75),
      },
      { instrument: hat, notes: rhythm('x.ooX.o. x.ooX.oo'.repeat(8), 0.22) },
    ],
  },
  riff: {
    bars: BARS,
    drive: 2.5,
    room: [0.08, 0.6],
    parts: [
      {
        instrument: bass,
        notes: overChords(([root]) =>
          rhythm('X.xx.xX. x.Xx.xx. X.xx.xX. x.X.xxXx', 1, (nth) => root + ([4, 9, 15, 20].includes(nth) ? 12 : 0)),
        ),
      },
    ],
  },
  dread: {
    bars: BARS,
    drive: 2.5,
    room: [0.3, 2],
    parts: [
      {
        instrument: horn,
        notes: overChords(([root]) =>
          [12, 19, 24].flatMap((above) => rhythm('X.....x. ........ X.....x. ....x...', 0.45, () => root + above)),
        ),
      },
      {
        instrument: tom,
        notes: overChords(() =>
          rhythm('X..x..X. ..x.x... X..x..X. x.xoxoXx', 1, (nth) => A440 + [0, 5, 0, 7, 3][nth % 5]),
        ),
      },
    ],
  },
} satisfies Record<string, Stem>;

export type StemName = keyof typeof SCORE;
export const STEMS: Readonly<Record<StemName, Stem>> = SCORE;
export const STEM_NAMES = Object.keys(STEMS) as StemName[];

export type MusicMood = 'menu' | 'calm' | 'tension' | 'combat' | 'monster' | 'silence';

/** The volume of each stem. A mood's volumes add up to 1 at most, and each stem peaks under 1. */
export const MIXES: Readonly<Record<MusicMood, Partial<Record<StemName, number>>>> = {
  menu: { bed: 0.45, theme: 0.45, pulse: 0.1 },
  calm: { bed: 0.3, glints: 0.26 },
  tension: { bed: 0.26, glints: 0.1, pulse: 0.46 },
  combat: { bed: 0.12, pulse: 0.2, drums: 0.42, riff: 0.26 },
  monster: { drums: 0.3, riff: 0.2, dread: 0.5 },
  silence: {},
};
