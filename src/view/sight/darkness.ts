import { STOPS } from '../../content/tiles.ts';
import { grown, xOf, yOf } from '../maths.ts';
import type { Points } from '../paint/pen.ts';
import type { RenderContext } from '../renderContext.ts';
import { showsAll } from '../view.ts';
import { circleAt, rimOf } from './reach.ts';
import { uncovered } from './uncovered.ts';

const NIGHT = 0x0d1022;
const DEPTH = 0.46;
/** In a huge squad only the nearest survivors light the ground. Enemies show by what all of them see. */
const MAX_VIEWERS = 12;
const MAX_SIGHT = 60;

/** Darkens what no standing survivor sees and no cloud covers. */
export function drawDarkness({ pen, frame, options, bounds }: RenderContext, clouds: readonly Points[]): void {
  if (showsAll(options)) return;
  const centerX = (bounds.left + bounds.right) / 2;
  const centerY = (bounds.top + bounds.bottom) / 2;
  const distanceOf = (unit: { x: number; y: number }) => Math.hypot(unit.x - centerX, unit.y - centerY);
  const views = frame.squad
    .flatMap((id) => frame.unit(id) ?? [])
    .filter((unit) => !unit.down && !unit.statuses.blind && distanceOf(unit) < MAX_SIGHT * 2)
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .slice(0, MAX_VIEWERS)
    .map((unit) => {
      const sight = frame.detail(unit.id)?.sight ?? MAX_SIGHT;
      return rimOf(
        frame.tiles,
        circleAt(xOf(unit, options.blend), yOf(unit, options.blend), sight, STOPS.sight),
        bounds,
      );
    });
  pen.quads(uncovered(grown(bounds, 1), [...views, ...clouds]), NIGHT, DEPTH);
}
