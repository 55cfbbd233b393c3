import { LIST, type Store } from '../core/store.ts';

export const missionComponents = (store: Store) => ({
  /** Something on the ground to take. */
  Pickup: store.component({
    count: Int32Array,
    /** For a gun that a survivor put down: every round that it had, plus one. */
    rounds: Int32Array,
  }),

  /** A pickup that an objective, a trigger or a lock asks about, with its place in `progress.collected`. */
  Wanted: store.component({ index: Int32Array }),

  /** It sets off effects by what it does. For each of its reflexes, the tick at which that is ready again. */
  Reflexes: store.component({ readyAt: LIST }),

  /** Where the `exit` objective is met. */
  Exit: store.tag(),

  /** Brought by a wave or a monster, not named by the level: its body can be cleared away. */
  Transient: store.tag(),
});
