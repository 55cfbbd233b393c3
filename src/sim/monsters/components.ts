import type { Store } from '../core/store.ts';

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
} as const;

export const monsterComponents = (store: Store) => ({
  /** The cards left to draw are in `world.drawPiles`. */
  Monster: store.component({
    /** Which of its spec's `decks` it plays, and this turn's card in that. */
    deck: Uint8Array,
    card: Int32Array,
    drawnAt: Int32Array,
    nextDrawAt: Int32Array,
    /** A reference to the foe that the card picked. */
    target: Int32Array,
    phase: Uint8Array,
    phaseBeganAt: Int32Array,
    phaseEndsAt: Int32Array,
    /** Where the marked area starts or a leap lands, and the way that an area or a charge points. */
    markX: Float64Array,
    markY: Float64Array,
    directionX: Float64Array,
    directionY: Float64Array,
  }),

  /** Hatched by the monster that `mother` refers to. */
  Brood: store.component({ mother: Int32Array }),
});
