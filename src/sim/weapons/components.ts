import { REFERENCE, type Store } from '../core/store.ts';

/** The main weapon, then the sidearm. */
export const SLOTS = 2;
export const MAIN = 0;
export const SIDEARM = 1;
/** Spare ammunition that never runs out. */
export const ENDLESS = -1;

const BY_SLOT = [Int32Array, ['main', 'sidearm']] as const;

export const weaponComponents = (store: Store) => ({
  /** What a unit carries, each weapon as its index in the catalog plus one, and the state of the one in hand. */
  Weapons: store.component({
    carried: BY_SLOT,
    loaded: BY_SLOT,
    spare: BY_SLOT,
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

  /** It reloads, but never runs dry. */
  EndlessAmmo: store.tag(),

  /** Its two-handed gun can be knocked away, and is left on the ground when it falls. */
  DropsGun: store.tag(),

  /** A bullet or a shard in flight. */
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
    shooter: REFERENCE,
  }),

  /** A projectile from this weapon. */
  Bullet: store.component({
    weapon: Int32Array,
    /** It passes through the friends of this faction, given plus one; 0 spares nobody. */
    firedFor: Uint8Array,
    /** A mate's bullet passes through bystanders too, so that no mission is lost to one. */
    sparesBystanders: Uint8Array,
  }),

  /** A projectile from this kind of grenade. It hurts everyone, and ricochets at any angle. */
  Shard: store.component({ grenade: Int32Array }),
});
