import { REFERENCE, type Store } from '../core/store.ts';

/** Corners kept of a path. A longer one is planned again from the last. */
export const ROUTE_CORNERS = 12;

export const spaceComponents = (store: Store) => ({
  /** In tiles; whole numbers are tile centers. The previous position is for drawing between ticks. */
  Position: store.component({ x: Float64Array, y: Float64Array, previousX: Float64Array, previousY: Float64Array }),

  /** The way that a unit looks, as a unit vector. */
  Facing: store.component({ x: Float64Array, y: Float64Array }),

  /** The motion of a body or a grenade, in tiles a tick. */
  Velocity: store.component({ x: Float64Array, y: Float64Array }),

  /** A body: a standing unit or a prop, as a circle that walls stop and bullets strike. */
  Solid: store.component({
    radius: Float64Array,
    /** The inverse of weight: 0 is never pushed. */
    lightness: Float64Array,
  }),

  /** A body that a blast or a blow has set sliding, in tiles a tick. It dies away. */
  Shoved: store.component({ x: Float64Array, y: Float64Array }),

  /** Blasts and blows do not move it. */
  Immovable: store.tag(),

  /** Its allies give way to it, and never push it. */
  RightOfWay: store.tag(),

  /** It breaks the tiles that it walks into, but for those with this one of `STOPS`. */
  Smashes: store.component({ allBut: Uint8Array }),

  /** In mid-leap, over low cover. */
  Airborne: store.tag(),

  /** In a leap or a lunge: it neither pushes other bodies nor is pushed. */
  PassesBodies: store.tag(),

  /** A prop's health, and whoever last damaged it. */
  Fragile: store.component({ hp: Float64Array, by: REFERENCE }),

  /** A prop that walkers push: where it was when they began, and for how many ticks they have. */
  Pushed: store.component({ x: Float64Array, y: Float64Array, ticks: Int32Array }),

  /** A prop that pushing does not move, so that paths go around it. */
  Jammed: store.tag(),

  /** Where a unit is walking, and the way there. */
  Route: store.component({
    state: Uint8Array,
    goalX: Float64Array,
    goalY: Float64Array,
    /** Path nodes; see `Lattice`. */
    corners: [Int32Array, ROUTE_CORNERS],
    cornerCount: Uint8Array,
    nextCorner: Uint8Array,
    /** The point that it is heading for now. */
    stepX: Float64Array,
    stepY: Float64Array,
  }),

  /** It never waits its turn for a path search, because a player is watching it. */
  PathPriority: store.tag(),
});
