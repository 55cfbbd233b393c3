// What a piece of gear, a trait, an injury or a mark does to whoever has it.
import type { Effect } from '../effects.ts';
import type { Kinds, Reflex } from '../schema.ts';
import type { Zone } from '../vocabulary.ts';

/** It holds for all gas in a mission that its bearer goes on, and adds to the others' changes. */
export interface GasChange {
  /** Tiles and seconds added to a cloud. */
  readonly radius?: number;
  readonly seconds?: number;
  readonly passesMasks?: true;
  readonly burstsOnImpact?: true;
  /** What else happens where the grenade bursts, and to those in the cloud. */
  readonly burst?: readonly Effect[];
  readonly inside?: readonly Effect[];
  /** What happens to a gassed enemy every two seconds, and where one falls. */
  readonly eachTurn?: readonly Effect[];
  readonly onFall?: readonly Effect[];
}

/** Numbers add to the survivor's own. */
export interface Perk {
  readonly name: string;
  /** Says what its effects do. The words for its numbers are made from them. */
  readonly text?: string;
  readonly hp?: number;
  readonly skill?: number;
  readonly perception?: number;
  readonly evasion?: number;
  /** In percent, as is `care`: how fast it heals and revives. */
  readonly speed?: number;
  readonly care?: number;
  readonly armor?: Readonly<Partial<Record<Zone, number>>>;
  /** Room for more, which restocking fills. */
  readonly medkits?: number;
  readonly gasGrenades?: number;
  /** Found after each mission that is won. */
  readonly supplies?: number;
  readonly weapon?: string;
  readonly sidearm?: string;
  readonly melee?: string;
  readonly reflexes?: readonly Reflex[];
  readonly gas?: GasChange;
}

/** The statuses that perks and learned cards give. */
export const PERK_STATUSES: Kinds<'statuses'> = {
  rush: { name: 'Adrenaline', look: 'boost', color: 'yellow', moveFactor: 1.35 },
  frenzy: { name: 'Frenzied', look: 'boost', color: 'green', moveFactor: 1.3, maddened: true },
  snared: { name: 'Snared', look: 'slow', color: 'brown', moveFactor: 0.6 },
};
