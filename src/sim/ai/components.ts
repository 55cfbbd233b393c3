import { REFERENCE, type Store } from '../core/store.ts';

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
  /** A civilian that runs from a fight, or has stopped running. */
  panicking: 9,
  cowering: 10,
  /** A soldier whose nerve has broken, and one that has left the fight to see to a wound. */
  routed: 11,
  recovering: 12,
  /** A medic on its way to an ally, or with one. */
  aiding: 13,
} as const;

/** How many live grenades a unit can keep in mind. */
export const HAZARD_SLOTS = 3;

export const aiComponents = (store: Store) => ({
  /** How far a unit sees, and while calm the cosine of half its view cone. */
  Eyes: store.component({ range: Float64Array, halfCone: Float64Array }),

  /** It is drawn by noises and told by shouts, one at a time. */
  Ears: store.component({ busyUntil: Int32Array }),

  /** What a unit knows of its foe. It acts on this, never on where the foe really is. */
  Senses: store.component({
    mood: Uint8Array,
    target: REFERENCE,
    /** Whether it saw that foe when it last looked. */
    sees: Uint8Array,
    /** The first tick after it last saw a foe; 0 if it never has. */
    seenAt: Int32Array,
    /** Where and when it last saw, heard or was told of something. */
    knownX: Float64Array,
    knownY: Float64Array,
    knownAt: Int32Array,
    reactAt: Int32Array,
  }),

  /** It picks its own foes, and calls out what it finds. */
  Lookout: store.component({
    mustShout: Uint8Array,
    /** The `Health.hurtAt` that it has already reacted to. */
    hurtNoticed: Int32Array,
  }),

  /** Once roused, it keeps its eye on its foe however far off, so that no gun outranges it. */
  Tracker: store.tag(),

  /** It runs from the live grenades that it has noticed, starting at `fleeAt`. */
  FleesGrenades: store.component({ hazards: [REFERENCE, HAZARD_SLOTS], fleeAt: Int32Array }),

  /** It knows what each grenade really does, and steps out of a monster's marked ground. */
  ReadsDanger: store.tag(),

  /** What a unit that nobody steers is doing: one of `MODE`. */
  Mind: store.component({
    mode: Uint8Array,
    modeUntil: Int32Array,
    /** A share of its walking speed; over 1 it sprints. */
    pace: Float64Array,
    /** Whether it looks at what it knows of, rather than where it walks. */
    watching: Uint8Array,
  }),

  /** It fights where it stands. */
  Stationary: store.tag(),

  /** Where it stands and which way it faces when all is calm. */
  Post: store.component({ x: Float64Array, y: Float64Array, facingX: Float64Array, facingY: Float64Array }),

  /** When all is calm it walks the stops that its template lists, and this one is next. */
  Patrol: store.component({ stop: Int32Array }),

  /** It makes its post wherever it gave up a hunt, so that it never wanders back under the guns that it hid from. */
  MovesLair: store.tag(),

  /** Sent after the squad: it is told again whenever it loses the trail. */
  Relentless: store.tag(),

  /** It closes in, flanks and backs off as a soldier does. */
  Soldier: store.component({ nextManeuverAt: Int32Array }),

  /** A soldier that has had a shock, which fades, and when it may next leave the fight to see to a wound. */
  Shaken: store.component({ shock: Float64Array, recoverAt: Int32Array }),

  /** A soldier that treats wounded allies, and the one that it is going to. */
  Medic: store.component({ patient: REFERENCE }),

  /** It steadies the allies near it. */
  Officer: store.tag(),

  /** It has masks to hand out: how many it has given, and when it can give the next. */
  HandsOutMasks: store.component({ given: Int32Array, nextAt: Int32Array }),

  /** It carries a mask, and has been alert for this many ticks. */
  CarriesMask: store.component({ alertFor: Int32Array }),

  /** A body that none of its allies has seen yet. */
  Undiscovered: store.tag(),

  /** It is unarmed, and runs or cowers at any sign of a fight. */
  Civilian: store.tag(),

  /** A neutral that follows the squad once a survivor comes near. */
  WaitsForSquad: store.tag(),

  /** A soldier that fights and reloads from cover. */
  TakesCover: store.tag(),

  /** It works its weapon against the foe in sight. */
  Attacker: store.component({
    shotsFired: Int32Array,
    nextAttackAt: Int32Array,
    /** How much of its foe's motion it allows for in this burst. */
    lead: Float64Array,
  }),

  /** It shows a laser before each burst, until this tick; 0 while the laser is off. */
  Sniper: store.component({ laserEndsAt: Int32Array }),

  /** It throws grenades of its own accord. */
  Grenadier: store.component({ nextThrowAt: Int32Array }),

  /** A grenadier in its wind-up: when it lets go, and at what. */
  PlannedThrow: store.component({ releaseAt: Int32Array, x: Float64Array, y: Float64Array }),

  /** A survivor that fights and looks after itself while no player steers it. */
  Mate: store.tag(),

  /** A survivor under orders to keep with this one, or a neutral that has joined them. */
  Follows: store.component({ leader: REFERENCE }),

  /** A survivor under orders to hold a place, or if `going` to walk there first. */
  OrderedTo: store.component({ x: Float64Array, y: Float64Array, going: Uint8Array }),
});
