import { REFERENCE, type Store } from './store.ts';

export const coreComponents = (store: Store) => ({
  /** A unit, prop, pickup or exit: what the outside knows by an id. */
  Identity: store.component({
    /** What it was made from, in `world.templates`. */
    template: Int32Array,
    /** Its place among all that have appeared. */
    order: Int32Array,
    /** The number after the `#` in its id; 0 for none. */
    suffix: Int32Array,
  }),

  /** A survivor, soldier or monster. Its numbers that never change are in `world.specs`. */
  Unit: store.component({ spec: Int32Array }),

  /** A unit that is not down. */
  Standing: store.tag(),

  /** A unit that went down in this tick, and who downed it. */
  JustFell: store.component({ by: REFERENCE }),

  /** A member of the squad: it can be steered and revived. */
  Survivor: store.tag(),

  /** Whom a unit fights for, or a grenade was thrown for, in `world.factions`. */
  Faction: store.component({ index: Uint8Array }),

  /** A survivor that this one of `world.players` steers. */
  PlayerControlled: store.component({ player: Uint8Array }),

  /** What a unit is trying to do. Players and the AI write these, and one set of systems obeys. */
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
    /** One of `HEAL`. */
    heal: Uint8Array,
    throw: Uint8Array,
    use: Uint8Array,
    /** These two are cleared once obeyed. The second is a kind's index plus one. */
    switchWeapon: Uint8Array,
    readyGrenade: Int32Array,
  }),

  /** The tick at which a grenade, held or thrown, or a lit prop goes off. */
  Fuse: store.component({ burstsAt: Int32Array }),

  /** The tick at which a cloud or a dropped gun is removed. */
  Expires: store.component({ at: Int32Array }),
});
