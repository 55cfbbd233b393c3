import type { Store } from '../core/store.ts';

export const MOOD = { calm: 0, suspicious: 1, alert: 2 } as const;

export const MODE = {
  /** At its post, or on its patrol. */
  routine: 0,
  returning: 1,
  pursuing: 2,
  searching: 3,
  fighting: 4,
  /** Moving to cover or a flank while it fights. */
  maneuvering: 5,
  hiding: 6,
  fleeing: 7,
  following: 8,
} as const;

export const ORDER = { follow: 0, hold: 1, go: 2 } as const;

/** How many live grenades a unit can keep in mind. */
export const HAZARD_SLOTS = 3;

export const aiComponents = (store: Store) => ({
  /** What a unit knows. It acts on this, never on where its foe really is. */
  Senses: store.component({
    mood: Uint8Array,
    /** A reference to its foe, and whether it saw that foe when it last looked. */
    target: Int32Array,
    sees: Uint8Array,
    /** The first tick after it last saw a foe; 0 if it never has. */
    seenAt: Int32Array,
    /** Where and when it last saw, heard or was told of something. */
    knownX: Float64Array,
    knownY: Float64Array,
    knownAt: Int32Array,
    reactAt: Int32Array,
    /** Set until it has called out what it found. */
    mustShout: Uint8Array,
    earsBusyUntil: Int32Array,
    /** The `Health.hurtAt` that it has already reacted to. */
    hurtNoticed: Int32Array,
    /** References to the live grenades that it has noticed, and when it starts to run. */
    hazards: [Int32Array, HAZARD_SLOTS],
    fleeAt: Int32Array,
  }),

  /** What it is doing about it. */
  Mind: store.component({
    mode: Uint8Array,
    modeUntil: Int32Array,
    /** A share of its walking speed; over 1 it sprints. */
    pace: Float64Array,
    /** Whether it looks at what it knows of, rather than where it walks. */
    watching: Uint8Array,
    postX: Float64Array,
    postY: Float64Array,
    postFacingX: Float64Array,
    postFacingY: Float64Array,
    patrolLeg: Int32Array,
    /** Sent after the squad: it is told again whenever it loses the trail. */
    relentless: Uint8Array,
    nextManeuverAt: Int32Array,
    shotsFired: Int32Array,
    nextAttackAt: Int32Array,
    /** How much of its foe's motion it allows for in this burst. */
    lead: Float64Array,
    /** 0 when no laser is on. */
    laserEndsAt: Int32Array,
    nextThrowAt: Int32Array,
    /** When it lets go of a grenade, and at what; 0 when it is not throwing. */
    releaseAt: Int32Array,
    throwX: Float64Array,
    throwY: Float64Array,
  }),

  /** A survivor's order, and the place that it names. */
  Orders: store.component({ order: Uint8Array, x: Float64Array, y: Float64Array }),
});
