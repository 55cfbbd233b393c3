import type { Store } from '../core/store.ts';

export const missionComponents = (store: Store) => ({
  /** A prop, a pickup or an exit. `kind` indexes `world.thingKinds`. */
  Thing: store.component({ kind: Int32Array }),

  /** `burstsAt` is set once it is lit. */
  Prop: store.component({ burstsAt: Int32Array }),

  Pickup: store.component({
    count: Int32Array,
    /** For a gun that a survivor put down: every round that it had, plus one. */
    rounds: Int32Array,
    /** 0 for one that stays. */
    expiresAt: Int32Array,
  }),

  Exit: store.component({}),

  /** Brought by a wave or a monster, not named by the level: its body can be cleared away. */
  Transient: store.component({ on: Uint8Array }),
});
