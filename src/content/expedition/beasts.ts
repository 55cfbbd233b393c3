// How a hunted monster tries to get away, and what it has learned when it comes back.
import type { CardData } from '../schema.ts';

const bolt: CardData = { name: 'Bolt', type: 'move', style: 'retreat' };

export const FLIGHT = {
  /** The share of its HP at which it stops fighting, and how long it then takes to be gone. */
  below: 0.25,
  seconds: 14,
  deck: [bolt, bolt, { name: 'Falter', type: 'move', opening: { zone: 'torso', from: 'all', seconds: 1 } }],
  /** It is back this many stops on, with this share of its kind's HP. */
  stopsAway: 2,
  hpOnReturn: 0.55,
} satisfies Record<string, number | CardData[]>;

export interface Lesson {
  /** Completes "It has learned from …". */
  readonly from: string;
  readonly card: CardData & { readonly name: string };
}

const strike = { type: 'attack', dice: 4, damage: 2, windupSeconds: 0.9 } as const;

/** By the way in which it lost the most HP. Saves name these by their keys. */
export const LESSONS = {
  far: {
    from: 'being shot from afar',
    card: {
      ...strike,
      name: 'Snaring spit',
      reach: 40,
      splash: 1.7,
      leads: true,
      effects: [{ status: 'snared', seconds: 4 }],
    },
  },
  near: {
    from: 'being fought up close',
    card: { ...strike, name: 'Clearing sweep', reach: 4, arc: 360, windupSeconds: 1.3 },
  },
  openings: {
    from: 'being struck while it stood open',
    card: { ...strike, name: 'Feint', reach: 9, arc: 20, lunge: true, leads: true, chains: true },
  },
  blasts: {
    from: 'your grenades',
    card: { ...strike, name: 'Throw it back', dice: 2, reach: 40, splash: 1.5, throws: 'barrel', leads: true },
  },
  fire: {
    from: 'being burned',
    card: {
      ...strike,
      name: 'Embers',
      dice: 2,
      reach: 40,
      splash: 1.5,
      effects: [{ cloud: 'fire', radius: 1.5, seconds: 4 }],
    },
  },
  gas: {
    from: 'the brawl that your gas began',
    card: { name: 'Sobering howl', type: 'move', effects: [{ cure: 'aggression', radius: 12 }, { noise: 30 }] },
  },
} satisfies Record<string, Lesson>;

export type LessonId = keyof typeof LESSONS;
/** A shot from farther than this many tiles is from afar. */
export const FAR = 6;
