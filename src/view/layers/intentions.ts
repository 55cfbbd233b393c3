// Who is about to hurt whom.
import type { Point } from '../../content/vocabulary.ts';
import { arcPoints } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Actor } from '../visibleEntities.ts';
import { CROWD, mostTelling } from './mostTelling.ts';

const MARKS = artIn('marks', ['trail', 'tether']);
const ARROW_SPACING = 0.5;
const MAX_ARROWS = 24;
const MARCH_MS = 550;

/** Arrows that march, unlike a tracer, from a brawler to its target. In a crowd it is one plain wedge. */
function drawTrail(context: RenderContext, { x, y, unit }: Actor, target: Point, isCrowd: boolean): void {
  const { pen, time, reducedMotion, markSize } = context;
  const [dx, dy] = [target[0] - x, target[1] - y];
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length < 0.9) return;
  const angle = Math.atan2(dy, dx);
  // Each keeps to its own side, so that two who fight each other show two trails.
  const [fromX, fromY] = [x - (dy / length) * 0.17, y + (dx / length) * 0.17];
  if (isCrowd) {
    pen.stretched(MARKS.tether, fromX, fromY, angle, length - 0.4, 1, 0.8, COLORS.gasBright);
    return;
  }
  const [start, end] = [unit.radius + 0.2, length - 0.45];
  const spacing = Math.max(ARROW_SPACING, length / MAX_ARROWS);
  const march = reducedMotion ? 0.5 : (time / MARCH_MS) % 1;
  for (let along = start + march * spacing; along < end; along += spacing) {
    const share = along / length;
    const alpha = Math.min(0.55 + share * 0.45, (along - start) * 5, (end - along) * 5);
    const size = markSize * (0.8 + share * 0.35);
    pen.sprite(MARKS.trail, fromX + dx * share, fromY + dy * share, angle, size, alpha);
  }
}

/** The arc that a raised blade will cover, and a trail from each brawler to its target. */
export function drawIntentions(context: RenderContext): void {
  const { pen, visible } = context;
  const telling = mostTelling(visible.standing, context, CROWD * 2);
  for (const { x, y, angle, unit } of telling) {
    if (unit.activity !== 'swinging' || unit.side === 'squad' || unit.weapon?.type !== 'melee') continue;
    const rim = arcPoints(x, y, unit.radius + unit.weapon.range + 0.2, angle - 0.9, 1.8);
    pen.fan(x, y, rim, COLORS.danger, 0.15 + unit.progress * 0.35);
  }
  const isCrowd = telling.length > (context.lowQuality ? CROWD / 4 : CROWD / 2);
  for (const actor of telling) if (actor.unit.brawlTarget) drawTrail(context, actor, actor.unit.brawlTarget, isCrowd);
}
