import type { Point } from '../../content/vocabulary.ts';
import { clamp } from '../../view/maths.ts';

/** A figure on the page, in pixels. */
export interface Disc {
  readonly at: Point;
  readonly radius: number;
}

/** Below, right and left. A monster's card is above it. */
const SIDES: readonly Point[] = [
  [0, 1],
  [1, 0],
  [-1, 0],
];

/**
 * Where the middle of a label of that size can be, on the screen and clear of both its subject and `other`. It stays on
 * its `side` for as long as that will do, since a label that hops about cannot be read.
 */
export function placeBeside(subject: Disc, other: Disc, size: Point, screen: Point, side = 0) {
  const placeOn = (side: number) => {
    const along = (axis: 0 | 1) => {
      const half = size[axis] / 2;
      return clamp(subject.at[axis] + SIDES[side][axis] * (subject.radius + half), half, screen[axis] - half);
    };
    return { side, at: [along(0), along(1)] satisfies Point };
  };
  const isClearOf = ({ at, radius }: Disc, middle: Point) =>
    [0, 1].some((axis) => Math.abs(middle[axis] - at[axis]) > radius + size[axis] / 2 - 1);
  const places = [side, ...SIDES.keys()].map(placeOn).filter(({ at }) => isClearOf(subject, at));
  return places.find(({ at }) => isClearOf(other, at)) ?? places[0] ?? placeOn(side);
}
