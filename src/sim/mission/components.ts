import type { Store } from '../core/store.ts';

export const missionComponents = (store: Store) => ({
  /** Something on the ground to take. */
  Pickup: store.component({
    count: Int32Array,
    /** For a gun that a survivor put down: every round that it had, plus one. */
    rounds: Int32Array,
  }),

  /** A pickup that an objective, a trigger or a lock asks about, with its place in `progress.collected`. */
  Wanted: store.component({ index: Int32Array }),

  /** Where the `exit` objective is met. */
  Exit: store.tag(),

  /** Brought by a wave or a monster, not named by the level: its body can be cleared away. */
  Transient: store.tag(),
});
