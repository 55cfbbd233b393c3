import { BURSTS, IMPACTS, LOOPS } from './impacts.ts';
import type { Recipe } from './recipe.ts';
import { SIGNALS } from './signals.ts';
import { VOICES } from './voices.ts';
import { ATTACKS, HANDLING } from './weapons.ts';

const ALL = { ...ATTACKS, ...IMPACTS, ...HANDLING, ...BURSTS, ...LOOPS, ...SIGNALS, ...VOICES };

export type SoundName = keyof typeof ALL;

/** Every sound of the world, in the order that they are synthesized: the most needed first. */
export const SOUNDS: Readonly<Record<SoundName, Recipe>> = ALL;
export const SOUND_NAMES = Object.keys(SOUNDS) as SoundName[];
