import { PARTS, SEVERITIES, ZONES } from '../../content/vocabulary.ts';
import { REFERENCE, type Store } from '../core/store.ts';

/** What `Controls.heal` asks for: a medkit if there is one, or a binding that saves it. */
export const HEAL = { nothing: 0, best: 1, binding: 2 } as const;

export const TASK = { medkit: 0, binding: 1, reviving: 2, aiding: 3 } as const;

const WOUND_KINDS = ZONES.flatMap((zone) => SEVERITIES.map((severity) => `${severity} ${zone}`));

export const bodyComponents = (store: Store) => ({
  /** A unit's hit points, and who hit it last. */
  Health: store.component({
    hp: Float64Array,
    max: Float64Array,
    lastHitBy: REFERENCE,
    /** The first tick after that hit; 0 if it was never hit. */
    hurtAt: Int32Array,
  }),

  /** What each zone stops of a hit, and has stopped so far. */
  Armor: store.component({ value: [Float64Array, ZONES], absorbed: [Float64Array, ZONES] }),

  /** A unit's wounds, and what they leave it with. */
  WoundEffects: store.component({
    counts: [Int32Array, WOUND_KINDS],
    // These follow from `counts`, and are worked out whenever that changes.
    skill: Float64Array,
    perception: Float64Array,
    move: Float64Array,
    noRun: Uint8Array,
    noTwoHands: Uint8Array,
  }),

  /** The HP that its torso wounds cost each turn. */
  Bleeding: store.component({ perTurn: Float64Array }),

  /** It has one wound a zone, which follows from all the damage there instead of from single hits. */
  WearsDown: store.component({ damage: [Float64Array, ZONES] }),

  /** Wounds from monsters on each part, and a bit for each part where a severe injury lasts. */
  Pips: store.component({ count: [Int32Array, PARTS], injured: Uint8Array }),

  /** It has more armor to the front: a shield, or a plated face. */
  Guarded: store.tag(),

  /** A monster that has left this zone open, to hits from one of `ASPECTS`. */
  Opening: store.component({ zone: Uint8Array, from: Uint8Array }),

  /** How a survivor has been moving, for monsters to read: its average velocity, where and when it last stopped, and since when it has moved evenly. */
  Stride: store.component({
    x: Float64Array,
    y: Float64Array,
    /** The same, ahead and to the right of the way that it faces. */
    ahead: Float64Array,
    right: Float64Array,
    stillX: Float64Array,
    stillY: Float64Array,
    stillSince: Int32Array,
    evenSince: Int32Array,
  }),

  /** The shock of wounds that its morale has yet to answer to. */
  Morale: store.component({ freshShock: Float64Array }),

  /** It holds something that a hit can strike instead of its body. */
  HoldsWeapon: store.tag(),

  /** What multiplies its speed while it fires; its weapon sets this. */
  Gait: store.component({ firingFactor: Float64Array }),

  /** It can dodge: when the last dodge ends, when the next is ready, and its direction. */
  Dodge: store.component({ endsAt: Int32Array, readyAt: Int32Array, x: Float64Array, y: Float64Array }),

  /** Its sprint can be heard. */
  NoisySprint: store.tag(),

  /** It can heal itself and revive others. */
  Care: store.component({
    medkits: Int32Array,
    /** Set once a medkit is begun, so that one long press never uses two. */
    healHeld: Uint8Array,
  }),

  /** It is in the middle of one of `TASK`. */
  Treating: store.component({
    task: Uint8Array,
    /** From 0 to 1. */
    progress: Float64Array,
    patient: REFERENCE,
  }),

  /** It can call a shot: on whom and where its next hit lands, and when it can call again. */
  CalledShot: store.component({ target: REFERENCE, zone: Uint8Array, readyAt: Int32Array }),
});
