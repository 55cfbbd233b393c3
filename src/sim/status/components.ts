import { STATUSES } from '../../content/vocabulary.ts';
import type { Store } from '../core/store.ts';

export const statusComponents = (store: Store) => ({
  StatusEffects: store.component({
    /** A bit for each of `STATUSES` that is on. */
    active: Uint8Array,
    /** The tick at which each ends. */
    endsAt: [Int32Array, STATUSES.length],
    /** When its last knock-down ended. */
    stoodUpAt: Int32Array,
  }),

  Aggression: store.component({
    /** A reference to the attacker that it holds a grudge against. */
    grudge: Int32Array,
    /** A reference to the enemy that the gas has set it on. */
    prey: Int32Array,
    /** When it next searches for prey. Without prey, it fights the squad until then. */
    nextHuntAt: Int32Array,
    masked: Uint8Array,
  }),
});
