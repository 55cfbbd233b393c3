import type { Store } from '../core/store.ts';

/** The main weapon, then the sidearm. */
export const SLOTS = 2;
export const MAIN = 0;
export const SIDEARM = 1;
/** Spare ammunition that never runs out. */
export const ENDLESS = -1;
/** The `passes` of a projectile that hurts everyone. */
export const NO_SIDE = 2;

export const weaponComponents = (store: Store) => ({
  /** Weapons are stored as their index in the catalog plus one, so that 0 is none. */
  Weapons: store.component({
    carried: [Int32Array, SLOTS],
    loaded: [Int32Array, SLOTS],
    spare: [Int32Array, SLOTS],
    slot: Uint8Array,
    /** The tick, with its fraction, from which it can attack again. */
    readyAt: Float64Array,
    /** 0 when not reloading. */
    reloadEndsAt: Int32Array,
    recoil: Float64Array,
    triggerDown: Uint8Array,
    /** The last tick at which the latest pull of the trigger can still fire. */
    pullGoodUntil: Int32Array,
    /** The blow under way, and when it lands. */
    swinging: Int32Array,
    swingLandsAt: Int32Array,
    /** Before this tick, another hit on its weapon spoils nothing. */
    steadyUntil: Int32Array,
  }),

  /** A bullet or a shard. */
  Projectile: store.component({
    directionX: Float64Array,
    directionY: Float64Array,
    /** Tiles a tick. */
    speed: Float64Array,
    damage: Float64Array,
    range: Float64Array,
    /** Tiles flown since the muzzle or the last ricochet. */
    straight: Float64Array,
    ricochets: Uint8Array,
    maxRicochets: Uint8Array,
    /** 0 for a shard, which has the index of its `grenade` instead. */
    weapon: Int32Array,
    grenade: Int32Array,
    shooter: Int32Array,
    /** The side that it passes through. */
    passes: Uint8Array,
  }),
});
