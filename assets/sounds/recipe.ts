// The form of every sound. Times are in seconds and frequencies in hertz.

/** One frequency, or several to glide through over a layer's length. */
export type Sweep = number | readonly number[];

/** One source, through filters, under an envelope. */
export interface Layer {
  /** `crackle` is random clicks, `hz` of them a second. */
  readonly wave: 'noise' | 'crackle' | 'sine' | 'triangle' | 'saw' | 'square';
  readonly hz?: Sweep;
  /** Its peak, relative to the other layers. */
  readonly gain: number;
  /** When it starts. */
  readonly at?: number;
  readonly attack?: number;
  readonly hold?: number;
  /** Time to die away, after the attack and the hold. */
  readonly decay: number;
  readonly lowpass?: Sweep;
  readonly highpass?: Sweep;
  /** Resonances side by side. Two or three make a vowel. */
  readonly bands?: readonly Sweep[];
  /** How narrow the bands are. */
  readonly q?: number;
  /** Depths run from 0 to 1. */
  readonly vibrato?: readonly [hz: number, depth: number];
  readonly tremolo?: readonly [hz: number, depth: number];
  /** Random wander of the pitch, which turns a tone into a throat. */
  readonly rough?: number;
}

export interface Recipe {
  readonly layers: readonly Layer[];
  /** The peak of the finished sound, up to 1. */
  readonly level: number;
  /** Saturation, which adds weight without raising the peak. */
  readonly drive?: number;
  /** Reverberation: its share of the mix, and how long it lasts. */
  readonly room?: readonly [share: number, seconds: number];
  /** Tiles at which it fades out. A sound without one has no place in the world. */
  readonly range?: number;
  /** How far the pitch strays at each play, as a share of it. */
  readonly vary?: number;
  /** Renderings with different noise, for a sound that repeats quickly. */
  readonly takes?: number;
  /** Makes it a seamless loop of this length. */
  readonly loop?: number;
  /** A warning, which wins a voice over louder sounds. */
  readonly urgent?: boolean;
}

/** `pitch` is a MIDI number, and `force` runs from 0 to 1. */
export type Note = readonly [beat: number, pitch: number, force: number];

export interface Part {
  /** Written at the pitch `A440`, and transposed to each note. */
  readonly instrument: readonly Layer[];
  readonly notes: readonly Note[];
}

/** One loop of the music. All of them share a tempo and a key, so any can play together. */
export interface Stem {
  readonly bars: number;
  readonly parts: readonly Part[];
  readonly drive?: number;
  readonly room: NonNullable<Recipe['room']>;
  /** Whether it has two channels, each with its own reverberation. */
  readonly wide?: boolean;
}

export const A440 = 69;
export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - A440) / 12);
