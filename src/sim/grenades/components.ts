import { LIST, REFERENCE, type Store } from '../core/store.ts';

export const grenadeComponents = (store: Store) => ({
  /** The grenades that a unit carries. */
  Pouch: store.component({
    /** The kinds in stock, by their rising index in the catalog, and how many of each. */
    kinds: LIST,
    counts: LIST,
    /** The kind that was picked, plus one. */
    ready: Int32Array,
    /** Set until Throw is let go, so that one press pulls one pin. */
    mustLetGo: Uint8Array,
    nextThrowAt: Int32Array,
  }),

  /** It has pulled the pin of this kind. Unless that bursts on impact, the unit also has a `Fuse`. */
  HoldsGrenade: store.component({ kind: Int32Array }),

  /** A thrown grenade, and how many tiles it has flown. */
  Grenade: store.component({ flown: Float64Array }),

  /** A grenade that bursts on the first thing that it strikes, or where it stops. */
  BurstsOnImpact: store.tag(),

  /** A grenade or a prop: the kind of grenade whose effect it has, and who is to blame for it. */
  Explosive: store.component({ effect: Int32Array, by: REFERENCE }),

  /** An explosive that is about to go off, and where it will. */
  Hazard: store.component({
    x: Float64Array,
    y: Float64Array,
    /** The first tick after it last landed audibly. */
    clatteredAt: Int32Array,
  }),

  /** A cloud of one of the catalog's kinds, standing at full size, and who is to blame for it. */
  Cloud: store.component({ kind: Uint8Array, radius: Float64Array, bornAt: Int32Array, by: REFERENCE }),

  /** A cloud that is feared or blocks sight, and so is on the `CloudMap`. */
  Mapped: store.tag(),

  /** A cloud that spreads to crates and sets off props. */
  Ignites: store.tag(),
});
