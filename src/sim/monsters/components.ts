import { LIST, REFERENCE, type Store } from '../core/store.ts';

/** Where a monster is in playing its card. */
export const PHASE = {
  /** The card is spent, or there is none. */
  idle: 0,
  /** Walking: closing in to attack, stalking or retreating. The AI steers it. */
  moving: 1,
  /** Its area is marked, until it strikes. */
  windingUp: 2,
  /** Gathering itself for a charge or a leap. */
  crouching: 3,
  charging: 4,
  leaping: 5,
  /** It stands open after its card. */
  recovering: 6,
} as const;

export const monsterComponents = (store: Store) => ({
  /** A monster's cards. */
  Deck: store.component({
    /** Which of its spec's `decks` it plays, the cards left to draw from that, and this turn's. */
    which: Uint8Array,
    pile: LIST,
    card: Int32Array,
    /** Whether that card is one of its reactions instead. */
    isReaction: Uint8Array,
    /** The card that it will draw next, plus one. */
    next: Int32Array,
    drawnAt: Int32Array,
    nextDrawAt: Int32Array,
    /** The foe that the card picked. */
    target: REFERENCE,
  }),

  /** How far a monster is with this turn's card: one of `PHASE`. */
  CardPlay: store.component({
    phase: Uint8Array,
    beganAt: Int32Array,
    endsAt: Int32Array,
    /** Where the marked area starts or a leap lands, and the way that an area or a charge points. */
    markX: Float64Array,
    markY: Float64Array,
    directionX: Float64Array,
    directionY: Float64Array,
  }),

  /** It plays cards out of turn: the HP that it had at its last reaction, and when it can have another. */
  Reacts: store.component({ hp: Float64Array, readyAt: Int32Array }),

  /** It goes for the last noise that it heard, instead of for a foe. */
  HuntsBySound: store.tag(),

  /** It moves with its cards: it charges, leaps and lunges. */
  Dashes: store.tag(),

  /** Hatched by this monster. */
  Brood: store.component({ mother: REFERENCE }),
});
