import type { Store } from '../core/store.ts';

export const grenadeComponents = (store: Store, kinds: number) => ({
  /** The grenades that a unit carries. `ready` and `inHand` hold a kind's index in the catalog plus one; 0 is none. */
  Pouch: store.component({
    counts: [Int32Array, kinds],
    ready: Int32Array,
    inHand: Int32Array,
    /** When the one in hand goes off; 0 if it has no fuse. */
    burstsAt: Int32Array,
    /** Set until Throw is let go, so that one press pulls one pin. */
    mustLetGo: Uint8Array,
    nextThrowAt: Int32Array,
  }),

  /** A thrown grenade. While it moves, its matter-js body is in `world.flights`. */
  Grenade: store.component({
    kind: Int32Array,
    thrower: Int32Array,
    side: Uint8Array,
    /** 0 for one that bursts on impact. */
    burstsAt: Int32Array,
    velocityX: Float64Array,
    velocityY: Float64Array,
    flown: Float64Array,
  }),

  /** Something about to go off, a grenade or a lit prop: where it will, and with which grenade's effect. */
  Hazard: store.component({
    x: Float64Array,
    y: Float64Array,
    effect: Int32Array,
    /** The first tick after it last landed audibly. */
    clatteredAt: Int32Array,
  }),

  Cloud: store.component({ radius: Float64Array, bornAt: Int32Array, endsAt: Int32Array }),
});
