import { PARTS, SEVERITIES, ZONES } from '../../content/vocabulary.ts';
import type { Store } from '../core/store.ts';

export const TASK = { none: 0, medkit: 1, binding: 2, reviving: 3 } as const;

export const bodyComponents = (store: Store) => ({
  Health: store.component({
    hp: Float64Array,
    /** A reference to whoever hit it last, and the first tick after that hit; 0 if never hit. */
    lastHitBy: Int32Array,
    hurtAt: Int32Array,
    /** The hardest blow to its weapon that the weapon system has yet to deal with; -1 for none. */
    weaponStruck: Float64Array,
  }),

  /** For each of `ZONES`. */
  Armor: store.component({ value: [Float64Array, ZONES.length], absorbed: [Float64Array, ZONES.length] }),

  WoundEffects: store.component({
    /** How many wounds of each severity each zone has. */
    counts: [Int32Array, ZONES.length * SEVERITIES.length],
    /** A monster's wounds follow from the damage that each zone has taken. */
    zoneDamage: [Float64Array, ZONES.length],
    /** Wounds from monsters on each of `PARTS`, and a bit for each where a severe injury lasts. */
    pips: [Int32Array, PARTS.length],
    injured: Uint8Array,
    // What the unit is left with. These follow from `counts`, and are worked out whenever that changes.
    skill: Float64Array,
    perception: Float64Array,
    move: Float64Array,
    bleed: Float64Array,
    noRun: Uint8Array,
    noTwoHands: Uint8Array,
  }),

  Gait: store.component({
    dodgeEndsAt: Int32Array,
    dodgeReadyAt: Int32Array,
    dodgeX: Float64Array,
    dodgeY: Float64Array,
    /** Multiplies its speed while it fires; its weapon sets this. */
    firingFactor: Float64Array,
  }),

  /** Healing oneself, and reviving a mate. */
  Care: store.component({
    medkits: Int32Array,
    task: Uint8Array,
    /** From 0 to 1. */
    progress: Float64Array,
    patient: Int32Array,
    /** Set once a medkit is begun, so that one long press never uses two. */
    healHeld: Uint8Array,
  }),

  CalledShot: store.component({ target: Int32Array, zone: Uint8Array, readyAt: Int32Array }),
});
