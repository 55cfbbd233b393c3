// What is over a unit's head: an icon for each status, in a ring that shows the time left, and a brawler's health.

import { toTicks } from '../../content/vocabulary.ts';
import { healthReading, perceptionTier } from '../../ui/diagram/mappings.ts';
import { isSpent } from '../figures/weight.ts';
import { TAU } from '../maths.ts';
import type { Pen } from '../paint/pen.ts';
import { art, artIn } from '../paint/sprites.ts';
import { COLORS, mix, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Actor } from '../visibleEntities.ts';

const MARKS = artIn('marks', ['dial', 'dial-half', 'bar']);
const MAX_ICONS = 5;
const ICON_SIZE = 0.46;
/** The ring is full while this much is left. */
const DIAL_TICKS = toTicks(10);
const BAR = { width: 0.72, height: 0.5, edge: 0.035 };

/** A monster's card is above it, so its marks are below. */
const rowOf = ({ y, unit }: Actor, size: number, out: number) =>
  unit.monster ? y + unit.radius + (out + 0.15) * size : y - unit.radius - out * size;

/** Half a ring, and a second half that lengthens it or covers its end. */
function drawDial(pen: Pen, x: number, y: number, size: number, alpha: number, share: number, color: number): void {
  const half = MARKS['dial-half'];
  pen.sprite(MARKS.dial, x, y, 0, size, alpha);
  pen.sprite(half, x, y, 0, size, alpha, color);
  if (share > 0.5) pen.sprite(half, x, y, (share - 0.5) * TAU, size, alpha, color);
  else pen.sprite(half, x, y, share * TAU, size, alpha, COLORS.ink);
}

/** Returns whether it has any. */
export function drawStatuses(context: RenderContext, actor: Actor, isCrowd: boolean): boolean {
  const { pen, markSize } = context;
  const { x, unit, presence, statusLooks } = actor;
  const count = Math.min(MAX_ICONS, statusLooks.marks.length);
  const size = markSize * (isCrowd ? 0.7 : 0.8);
  const y = rowOf(actor, markSize, isCrowd ? 0.34 : 0.6);
  for (let index = 0; index < count; index++) {
    const spec = statusLooks.marks[index];
    const center = x + (index - (count - 1) / 2) * (isCrowd ? 0.46 : 0.62) * size;
    const color = NAMED_COLORS[spec.color];
    const left = Math.min(1, (unit.statuses[spec.kind] ?? 0) / DIAL_TICKS);
    if (!isCrowd) drawDial(pen, center, y, size, presence, left, mix(color, COLORS.white, 0.5));
    const own = context.picture(spec.picture, ICON_SIZE);
    // An icon must fit its ring, whatever size the level gives the picture.
    if (own) pen.sprite(own, center, y, 0, (size * ICON_SIZE) / Math.max(own.width, own.height), presence);
    else pen.sprite(art(`marks/${spec.look}`), center, y, 0, size, presence, color);
  }
  return count > 0;
}

/** For each brawler who is hurt, as well as the steered survivor can read it. */
export function drawHealthBars({ pen, markSize, visible }: RenderContext, standing: readonly Actor[]): void {
  const tier = perceptionTier(visible.steered?.perception ?? 0);
  for (const actor of standing) {
    const { x, unit, presence, statusLooks } = actor;
    const share = statusLooks.aura === null || actor.health >= 1 ? null : healthReading(actor.health, 1, tier);
    if (share === null) continue;
    const y = rowOf(actor, markSize, 0.26);
    const [width, height] = [(BAR.width + (unit.monster ? unit.radius : 0)) * markSize, BAR.height * markSize];
    const edge = BAR.edge * 2 * markSize;
    const color = isSpent(actor) ? COLORS.danger : COLORS.white;
    pen.stretched(MARKS.bar, x, y, 0, width + edge, height + edge / MARKS.bar.height, presence, COLORS.ink);
    pen.stretched(MARKS.bar, x - (width * (1 - share)) / 2, y, 0, width * share, height, presence, color);
  }
}
