// An expedition's numbers.

export const STOP_KINDS = ['raid', 'rescue', 'sabotage', 'holdout', 'feud', 'hunt', 'camp', 'finale'] as const;
export type StopKind = (typeof STOP_KINDS)[number];
export type MissionKind = Exclude<StopKind, 'camp'>;

export const ROUTE = {
  stops: { least: 8, most: 10 },
  /** How far along the two hunts are, as shares of the route. */
  hunts: [0.28, 0.68],
  /** How many of the places at one step can be chosen from. */
  lanes: { least: 2, most: 3 },
  themes: 3,
  gearChance: 0.55,
} as const;

export const DANGERS = [1, 2, 3] as const;

/** By danger, from 1. */
export const STAKES = {
  /** Multiplies the number of enemies. */
  strength: [1, 1.3, 1.6],
  /** Supplies that a stop gives, alone or beside gear or a recruit. */
  supplies: [6, 8, 10],
  suppliesBeside: [3, 5, 7],
  /** Multiplies a hunted monster's HP. */
  monsterHp: [1.1, 1.25, 1.4],
} as const;

/**
 * What the end of the road adds to a stop's strength, its soldiers' skill and its monsters' accuracy, and the share that
 * it takes off the soldiers' pauses. A stop on the way gets its part of that.
 */
export const ESCALATION = { strength: 0.9, skill: 75, monsterAccuracy: 3, haste: 0.7 } as const;

export const CAMP = {
  squadSize: 4,
  /** In supplies. */
  cost: { lightInjury: 2, severeInjury: 3, gas: 2, medkit: 1 },
  /** What one supply buys. */
  armorPerSupply: 3,
  grenadesPerSupply: 3,
  /** A zone loses a point of armor for each this much damage that it stops in a mission. */
  damagePerWear: 15,
  /** The supplies at a camp stop. */
  restSupplies: 2,
} as const;

export const EXPERIENCE = {
  /** For each mission won. */
  perWin: { skill: 2, perception: 1, hp: 3 },
  /** At each of these numbers of wins, a survivor picks one of some traits. */
  traitAt: [2, 5],
  traitsOffered: 2,
} as const;

/** No perk takes a survivor below these. */
export const FLOORS = { hp: 25, speed: -55, care: -70, cloudRadius: 2, cloudSeconds: 5 } as const;

export interface Tier {
  readonly description: string;
  /** Multiplies the number of enemies. */
  readonly strength: number;
  readonly skill: number;
  /** Alerted soldiers mask up after this long; with 0 they carry none. */
  readonly maskSeconds: number;
  readonly monsterAccuracy: number;
  /** Taken from each reward. */
  readonly fewerSupplies: number;
}

/** Winning on one opens the next. */
export const TIERS: readonly Tier[] = [
  { description: 'The road as it is.', strength: 1, skill: 0, maskSeconds: 0, monsterAccuracy: 0, fewerSupplies: 0 },
  {
    description: 'More soldiers, better shots, and fewer supplies.',
    ...{ strength: 1.15, skill: 12, maskSeconds: 0, monsterAccuracy: 0, fewerSupplies: 1 },
  },
  {
    description: 'As tier 2, and soldiers mask up 12 seconds after the alarm.',
    ...{ strength: 1.15, skill: 12, maskSeconds: 12, monsterAccuracy: 0, fewerSupplies: 1 },
  },
  {
    description: 'As tier 3, with still more soldiers, and monsters that seldom miss.',
    ...{ strength: 1.3, skill: 20, maskSeconds: 12, monsterAccuracy: 1, fewerSupplies: 1 },
  },
];

export const SCORE = {
  /** For each point of danger at a stop that was won. */
  danger: 100,
  infighting: 10,
  monster: 300,
  /** Only for an expedition that is won. */
  victory: 1000,
  survivor: 200,
  /** Each tier past the first adds this share. */
  perTier: 0.25,
} as const;
