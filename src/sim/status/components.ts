import { REFERENCE, type Store } from '../core/store.ts';

export const statusComponents = (store: Store, statuses: readonly string[]) => ({
  /** The statuses that a unit is under. */
  StatusEffects: store.component({
    /** A bit for each of the catalog's statuses that is on, and for each `TRAIT` that any of those has. */
    active: Int32Array,
    traits: Uint8Array,
    /** The tick at which each ends. */
    endsAt: [Int32Array, statuses],
    /** Who gave it the latest status that does something each turn. */
    givenBy: REFERENCE,
    /** When its last knock-down ended. */
    stoodUpAt: Int32Array,
  }),

  /** Whom a unit has turned on, for as long as it is gassed or holds a grudge. */
  Aggression: store.component({
    grudge: REFERENCE,
    /** The one that the gas has set it on. */
    prey: REFERENCE,
    /** When it next searches for prey. Without prey, it fights its usual foes until then. */
    nextHuntAt: Int32Array,
  }),

  /** Gas and grudges can turn it on its own side, and the gassed go for it. */
  Provokable: store.tag(),

  /** Keeps the gas out, until a head wound breaks it. */
  GasMask: store.tag(),

  /** A flash blinds and stuns it for only a part of the time. */
  Hardened: store.tag(),
});
