// Where a monster is about to go, and the noise that a blind one is after.
import type { Point } from '../../content/vocabulary.ts';
import type { CardView, UnitView } from '../../sim/frame/frame.ts';
import { TICK_MS } from '../clock.ts';
import { arcPoints, fading, isNear, lerp, mostCentral, TAU } from '../maths.ts';
import { spreadOver } from '../openings.ts';
import { art, artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { drawLabel } from './labels.ts';

const MARKS = artIn('marks', ['chevron', 'dashed-ring', 'ring', 'ear']);
const EFFECTS = artIn('effects', ['dot', 'wave']);
const SHADOW = art('effects/shadow');
const MAX_COURSES = 12;
const RIPPLE_MS = 600;

type Mover = Pick<UnitView, 'x' | 'y' | 'radius'>;

/** Places `gap` apart that creep from the edge of a body toward a place, for at most `reach` tiles. */
function stepsToward({ flickerTime }: RenderContext, from: Mover, [x, y]: Point, gap: number, reach = 30) {
  const angle = Math.atan2(y - from.y, x - from.x);
  const length = Math.hypot(x - from.x, y - from.y);
  const steps = [];
  for (let out = from.radius * 2.2 + ((flickerTime / 400) % 1) * gap; out < Math.min(length, reach); out += gap)
    steps.push({ x: from.x + Math.cos(angle) * out, y: from.y + Math.sin(angle) * out, angle, share: out / length });
  return steps;
}

function drawCharge(context: RenderContext, from: Mover, to: Point): void {
  const { pen } = context;
  const angle = Math.atan2(to[1] - from.y, to[0] - from.x);
  const [dx, dy] = [-Math.sin(angle) * from.radius, Math.cos(angle) * from.radius];
  const lane = [from.x + dx, from.y + dy, to[0] + dx, to[1] + dy, to[0] - dx, to[1] - dy, from.x - dx, from.y - dy];
  pen.quads(lane, COLORS.move, 0.2);
  pen.edgedPath(lane, 0.05, COLORS.move, 0.9);
  for (const { x, y } of stepsToward(context, from, to, 1.1))
    pen.sprite(MARKS.chevron, x, y, angle, from.radius * 2, 0.9, COLORS.move);
}

function drawLeap(context: RenderContext, from: Mover, to: Point): void {
  const { pen } = context;
  pen.sprite(SHADOW, ...to, 0, from.radius * 3);
  pen.sprite(MARKS['dashed-ring'], ...to, 0, from.radius * 2.6, 1, COLORS.move);
  for (const turn of spreadOver({ middle: 0, width: TAU }, TAU / 4)) {
    const [x, y] = [to[0] - Math.cos(turn) * from.radius * 0.6, to[1] - Math.sin(turn) * from.radius * 0.6];
    pen.sprite(MARKS.chevron, x, y, turn, 0.8, 1, COLORS.move);
  }
  for (const { x, y, share } of stepsToward(context, from, to, 0.5))
    pen.sprite(EFFECTS.dot, x, y - Math.sin(share * Math.PI) * 1.2, 0, 1.2, 1, COLORS.move);
}

function drawCourse(context: RenderContext, from: Mover, { style, to }: NonNullable<CardView['course']>): void {
  if (style === 'charge') drawCharge(context, from, to);
  else if (style === 'leap') drawLeap(context, from, to);
  else {
    const toward: Point = style === 'retreat' ? [lerp(to[0], from.x, 9), lerp(to[1], from.y, 9)] : to;
    for (const { x, y, angle } of stepsToward(context, from, toward, 0.7, from.radius * 2.2 + 2.1))
      context.pen.sprite(MARKS.chevron, x, y, angle, 0.8, 0.9, COLORS.move);
  }
}

/** A dash shows even out of sight, like an attack's area. */
export function drawCourses(context: RenderContext): void {
  const { visible, frame, bounds } = context;
  const shown = visible.cards.flatMap(({ unit: id, course }) => {
    if (!course) return [];
    const actor = visible.actor(id);
    const isDash = course.style === 'charge' || course.style === 'leap';
    const unit = actor?.presence || (isDash && isNear(bounds, ...course.to, 8)) ? frame.unit(id) : undefined;
    return unit ? { x: (actor ?? unit).x, y: (actor ?? unit).y, radius: unit.radius, course } : [];
  });
  for (const mover of mostCentral(shown, bounds, MAX_COURSES)) drawCourse(context, mover, mover.course);
}

/** Sound runs from the last noise to whoever hunts by it, and a ring shows how near it feels. */
export function drawHearing(context: RenderContext): void {
  const { pen, visible, bounds, markSize } = context;
  const hunters = visible.notable.filter(({ unit, presence }) => unit.hearing && !unit.down && presence > 0);
  for (const { x, y, unit, presence } of mostCentral(hunters, bounds, MAX_COURSES)) {
    if (!unit.hearing) continue;
    const { feels, noise } = unit.hearing;
    for (const turn of spreadOver({ middle: 0, width: TAU }, 0.2))
      pen.path(arcPoints(x, y, feels, turn, 0.07), 0.06, COLORS.noise, presence * 0.8);
    if (!noise || !isNear(bounds, ...noise.at, 1)) continue;
    const [noiseX, noiseY] = noise.at;
    const fresh = fading(noise.age * TICK_MS, RIPPLE_MS);
    for (const step of stepsToward(context, { x: noiseX, y: noiseY, radius: 0.4 }, [x, y], 1.2))
      pen.sprite(EFFECTS.wave, step.x, step.y, step.angle, 0.45, presence * (0.35 + fresh * 0.6), COLORS.noise);
    pen.sprite(MARKS.ring, noiseX, noiseY, 0, lerp(3, 1.2, fresh), fresh, COLORS.noise);
    pen.sprite(MARKS['dashed-ring'], noiseX, noiseY, 0, 1.5, presence, COLORS.noise);
    pen.sprite(MARKS.ear, noiseX, noiseY + 0.8, 0, markSize, presence);
    drawLabel(context, ['HEARD'], noiseX, noiseY + 0.8 + 0.75 * markSize, presence, COLORS.noise);
  }
}
