import type { Store } from '../core/store.ts';

/** Corners kept of a path. A longer one is planned again from the last. */
export const ROUTE_CORNERS = 12;

export const spaceComponents = (store: Store) => ({
  /** In tiles; whole numbers are tile centers. The previous position is for interpolation. */
  Position: store.component({ x: Float64Array, y: Float64Array, previousX: Float64Array, previousY: Float64Array }),

  /** A unit vector. */
  Facing: store.component({ x: Float64Array, y: Float64Array }),

  /** A standing unit or a prop: a circle that walls stop and bullets strike. Speeds are in tiles a tick. */
  Solid: store.component({
    radius: Float64Array,
    /** The inverse of weight: 0 is never pushed. */
    lightness: Float64Array,
    /** Its own motion. */
    velocityX: Float64Array,
    velocityY: Float64Array,
    /** From a blast or a blow; dies away. */
    shoveX: Float64Array,
    shoveY: Float64Array,
    /** For a monster, the one of `STOPS` that it cannot break by walking into it; else 0. */
    smashes: Uint8Array,
    /** In mid-leap, over low cover. */
    airborne: Uint8Array,
    /** In a leap or a lunge, it neither pushes nor is pushed. */
    passesBodies: Uint8Array,
  }),

  /** A prop's health, a reference to whoever last damaged it, and the grenade whose effect it has when destroyed. */
  Fragile: store.component({ hp: Float64Array, by: Int32Array, effect: Int32Array }),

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
});
