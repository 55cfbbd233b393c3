import { STOPS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { type CloudView, type Frame, hasStatusThat, type Rect } from '../../sim/frame/frame.ts';
import { grown, xOf, yOf } from '../maths.ts';
import type { Points } from '../paint/pen.ts';
import type { RenderContext } from '../renderContext.ts';
import { showsAll } from '../view.ts';
import { circleAt, type Haze, rimOf } from './reach.ts';
import { uncovered } from './uncovered.ts';

const NIGHT = 0x0d1022;
/** In a huge squad only the nearest survivors light the ground. Enemies show by what all of them see. */
const MAX_VIEWERS = 12;
const MAX_SIGHT = 60;
/** Halvings of a ray, to find where the smoke gets too thick. */
const SMOKE_STEPS = 6;

/** Asks the simulation only about the rays that meet a cloud's circle, and only within that circle. */
function smokeFrom(frame: Frame, smoke: readonly CloudView[], x: number, y: number): Haze {
  return (angle, length) => {
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    let [clear, hidden] = [length, 0];
    for (const cloud of smoke) {
      const along = (cloud.x - x) * dx + (cloud.y - y) * dy;
      // Smoke fills whole tiles, so it reaches a little past its radius.
      const reach = cloud.radius + 1;
      if (Math.abs((cloud.x - x) * dy - (cloud.y - y) * dx) > reach || along < -reach) continue;
      clear = Math.min(clear, Math.max(0, along - reach));
      hidden = Math.max(hidden, Math.min(length, along + reach));
    }
    const isHidden = (distance: number) => frame.isBehindSmoke(x, y, x + dx * distance, y + dy * distance);
    if (hidden <= clear || !isHidden(hidden)) return length;
    for (let step = 0; step < SMOKE_STEPS; step++) {
      const middle = (clear + hidden) / 2;
      if (isHidden(middle)) hidden = middle;
      else clear = middle;
    }
    return hidden;
  };
}

/** The edge of what someone at a place sees, past walls and smoke. */
export function viewFrom(
  frame: Frame,
  smoke: readonly CloudView[],
  [x, y]: Point,
  sight: number,
  focus?: Rect,
): Points {
  const haze = smoke.length > 0 ? smokeFrom(frame, smoke, x, y) : undefined;
  return rimOf(frame.tiles, circleAt(x, y, sight, STOPS.sight), focus, haze);
}

/** Darkens what no standing survivor sees and no cloud reveals. */
export function drawDarkness(
  { pen, frame, options, bounds, visible }: RenderContext,
  revealed: readonly Points[],
  depth: number,
): void {
  if (showsAll(options)) return;
  const centerX = (bounds.left + bounds.right) / 2;
  const centerY = (bounds.top + bounds.bottom) / 2;
  const distanceOf = (unit: { x: number; y: number }) => Math.hypot(unit.x - centerX, unit.y - centerY);
  const smoke = visible.clouds.filter(({ spec }) => spec.blocksSight);
  const views = frame.squad
    .flatMap((id) => frame.unit(id) ?? [])
    .filter((unit) => !unit.down && !hasStatusThat(frame.catalog, unit, 'blind') && distanceOf(unit) < MAX_SIGHT * 2)
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .slice(0, MAX_VIEWERS)
    .map((unit) => {
      const sight = frame.detail(unit.id)?.sight ?? MAX_SIGHT;
      return viewFrom(frame, smoke, [xOf(unit, options.blend), yOf(unit, options.blend)], sight, bounds);
    });
  pen.quads(uncovered(grown(bounds, 1), [...views, ...revealed]), NIGHT, depth);
}
