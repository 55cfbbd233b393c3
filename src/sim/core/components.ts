import type { Store } from './store.ts';

export const SQUAD = 0;
export const ENEMY = 1;
export const SIDES = ['squad', 'enemy'] as const;

export const coreComponents = (store: Store) => ({
  /** On every entity. `generation` outlives it, so that an old reference never matches a reused id. */
  Lifetime: store.component({ generation: Int32Array }),

  /** A survivor, soldier or monster. `spec` indexes `world.specs`. */
  Unit: store.component({ spec: Int32Array, side: Uint8Array }),

  /** A unit that is not down. */
  Standing: store.component({ on: Uint8Array }),

  /** What a unit is trying to do. The player, the bot and the AI all write these, and one set of systems obeys. */
  Controls: store.component({
    moveX: Float64Array,
    moveY: Float64Array,
    /** A position, heeded while `aiming`. */
    aimX: Float64Array,
    aimY: Float64Array,
    aiming: Uint8Array,
    fire: Uint8Array,
    sprint: Uint8Array,
    dodge: Uint8Array,
    reload: Uint8Array,
    melee: Uint8Array,
    heal: Uint8Array,
    throw: Uint8Array,
    use: Uint8Array,
  }),
});
