// The game's fixed words. This file imports nothing, so the library's public types can use it.

/** `[column, row]` in tiles; whole numbers are tile centers. */
export type Point = readonly [x: number, y: number];

export const TICKS_PER_SECOND = 60;
export const TICKS_PER_TURN = 120;
export const PIXELS_PER_TILE = 50;

export const toTicks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

export const ZONES = ['head', 'torso', 'arms', 'legs'] as const;
export type Zone = (typeof ZONES)[number];

/** Where a monster's blow lands. Body and waist are both the torso zone. */
export const PARTS = ['head', 'arms', 'body', 'waist', 'legs'] as const;
export type Part = (typeof PARTS)[number];

export const ZONE_OF_PART: Readonly<Record<Part, Zone>> = {
  head: 'head',
  arms: 'arms',
  body: 'torso',
  waist: 'torso',
  legs: 'legs',
};

/** The sides of a body, by the way that it faces. */
export const ASPECTS = ['front', 'flank', 'rear', 'all'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** Mildest first. */
export const SEVERITIES = ['minor', 'moderate', 'severe'] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface Wound {
  readonly zone: Zone;
  readonly severity: Severity;
}

/** One of the game's own, or any that the level defines. */
export type Status = 'stun' | 'blind' | 'aggression' | 'grudge' | 'knockdown' | 'burning' | (string & {});

/** `enemy` is whoever is hostile to the squad. */
export const SIDES = ['squad', 'enemy', 'neutral'] as const;
export type Side = (typeof SIDES)[number];
export type Outcome = 'running' | 'won' | 'lost';

export const THEMES = ['compound', 'desert', 'lab', 'snow'] as const;
export type Theme = (typeof THEMES)[number];
