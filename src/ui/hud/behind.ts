import type { Point } from '../../content/vocabulary.ts';
import { isOutsider } from '../../input/commands.ts';
import type { Frame, Rect } from '../../sim/frame/frame.ts';
import { grown } from '../../view/maths.ts';

export type ToWorld = (page: Point) => Point;

/** In tiles. A figure is partly hidden before its center is. */
const MARGIN = 0.4;

/** Where in the world a thing would be hidden by a box on the page. */
export function areaBehind(box: Rect, toWorld: ToWorld): Rect {
  const [[left, top], [right, bottom]] = [toWorld([box.left, box.top]), toWorld([box.right, box.bottom])];
  return grown({ left, top, right, bottom }, MARGIN);
}

export const outsidersIn = (frame: Frame, area: Rect) =>
  frame.unitsIn(area).filter((unit) => isOutsider(unit) && unit.seen && !unit.down);
