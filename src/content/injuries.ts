import type { Part, Severity, Zone } from './vocabulary.ts';

/** A d100: each location takes the rolls up to its number. */
export const HIT_LOCATIONS = [
  { upTo: 15, location: 'head' },
  { upTo: 35, location: 'torso' },
  { upTo: 55, location: 'arms' },
  { upTo: 80, location: 'legs' },
  { upTo: 100, location: 'weapon' },
] as const;

export const HP_FACTOR: Readonly<Record<Zone, number>> = { head: 2, torso: 1, arms: 1, legs: 1 };

/** The least damage past armor that leaves each wound. */
export const WOUND_THRESHOLDS: Readonly<Record<Severity, number>> = { minor: 10, moderate: 18, severe: 30 };

/** The share of a monster's HP that a zone's damage must pass for each wound. */
export const MONSTER_WOUND_SHARES: Readonly<Record<Severity, number>> = { minor: 0.1, moderate: 0.2, severe: 0.3 };

export interface Penalties {
  skill: number;
  perception: number;
  move: number;
  /** HP a turn. */
  bleed: number;
  halfMove: boolean;
  noRun: boolean;
  noTwoHands: boolean;
}

/** What one wound costs. Numbers add up over wounds; the rest apply once. */
export const WOUND_PENALTIES: Readonly<Record<Zone, Readonly<Record<Severity, Partial<Penalties>>>>> = {
  head: { minor: { perception: 10 }, moderate: { perception: 20 }, severe: { perception: 30 } },
  torso: { minor: { bleed: 1 }, moderate: { bleed: 3 }, severe: { bleed: 5 } },
  arms: { minor: { skill: 5 }, moderate: { skill: 15 }, severe: { skill: 30, noTwoHands: true } },
  legs: { minor: { move: 1 }, moderate: { halfMove: true }, severe: { halfMove: true, noRun: true } },
};

/** A monster's d10 for where a hit lands. */
export const LOCATION_DIE: readonly Part[] = [
  'head',
  'head',
  'arms',
  'arms',
  'body',
  'body',
  'waist',
  'waist',
  'legs',
  'legs',
];

export type InjuryEffect = 'down' | 'severe' | 'moderate' | 'knockdown';

export interface SevereInjury {
  readonly upTo: number;
  readonly effect: InjuryEffect;
  readonly name: string;
}

const table = (downUpTo: number, ...[down, severe, moderate, knockdown]: string[]): SevereInjury[] => [
  { upTo: downUpTo, effect: 'down', name: down },
  { upTo: 7, effect: 'severe', name: severe },
  { upTo: 9, effect: 'moderate', name: moderate },
  { upTo: 10, effect: 'knockdown', name: knockdown },
];

/** A d10 for each part. */
export const SEVERE_INJURIES: Readonly<Record<Part, readonly SevereInjury[]>> = {
  head: table(3, 'Knocked senseless', 'Fractured skull', 'Concussion', 'Ringing ears'),
  arms: table(1, 'Torn artery', 'Shattered arm', 'Wrenched shoulder', 'Spun around'),
  body: table(1, 'Crushed chest', 'Punctured lung', 'Cracked ribs', 'Winded'),
  waist: table(1, 'Broken back', 'Gut wound', 'Bruised kidney', 'Doubled over'),
  legs: table(1, 'Mangled thigh', 'Broken leg', 'Twisted knee', 'Swept off the feet'),
};

/** The least perception for each tier of the enemy diagram, best first. */
export const PERCEPTION_TIERS = [
  { from: 70, tier: 'excellent' },
  { from: 55, tier: 'good' },
  { from: 40, tier: 'average' },
  { from: 25, tier: 'low' },
  { from: 0, tier: 'poor' },
] as const;

export const severeInjury = (part: Part, roll: number) =>
  SEVERE_INJURIES[part].find(({ upTo }) => roll <= upTo) ?? SEVERE_INJURIES[part][0];
