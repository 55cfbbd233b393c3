// What all tools have in common. Positions are in tiles.

import type { Named } from '../content/fields.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Editor } from './editor.ts';
import { entityAt, nearestOf } from './model/cast.ts';
import { tileUnder } from './model/grid.ts';
import { type Offer, offersOf } from './model/ids.ts';

export interface Press {
  readonly at: Point;
  /** The right button, which erases. */
  readonly erases?: boolean;
  /** Shift, which adds to the selection. */
  readonly adds?: boolean;
  /** Alt, which takes up the tile or kind under the pointer. */
  readonly samples?: boolean;
}

export interface Gesture {
  move(to: Point): void;
  end?(): void;
}

export const CLICK: Gesture = { move: () => undefined };

/** Entities can be clicked within this many pixels, however far the map is zoomed out. */
const REACH = 6;

export const entityUnder = ({ level, camera }: Editor, at: Point) => entityAt(level, at, REACH / camera.scale);

/** What a field could name at a place: one of the cast, or one that a trigger spawns. */
export function offerUnder({ level, camera }: Editor, named: Named, at: Point): Offer | undefined {
  const offers = offersOf(level, named);
  const entities = offers.flatMap(({ entity }) => entity ?? []);
  return offers[nearestOf(level, entities, at, REACH / camera.scale) ?? -1];
}

export function stepsBetween(from: Point, to: Point): Point {
  const [[x1, y1], [x2, y2]] = [tileUnder(from), tileUnder(to)];
  return [x2 - x1, y2 - y1];
}
