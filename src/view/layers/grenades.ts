import type { GrenadeSpec } from '../../content/catalog.ts';
import { TICKS_PER_SECOND, toTicks } from '../../content/vocabulary.ts';
import type { GrenadeView } from '../../sim/frame/frame.ts';
import { stopsOf } from '../bursts.ts';
import { arcPoints, clamp, isNear, lerp, mostCentral, TAU, xOf, yOf } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS, colorOfEffect } from '../palette.ts';
import { itemSprite, type RenderContext } from '../renderContext.ts';
import { circleAt, rimOf } from '../sight/reach.ts';

const EFFECTS = artIn('effects', ['shadow', 'glow', 'dot']);
const MARKS = artIn('marks', ['ring', 'warning']);
const DOT_SPACING = 0.42;
/** Past this many, danger areas are outlined and not filled. */
const MAX_FILLED = 3;
/** Each costs hundreds of rays, and more outlines than this could not be told apart. */
const MAX_OUTLINED = 24;

/** Whether a fuse's light is on. It blinks faster as the ticks run out. */
export const blinks = (ticksLeft: number) => Math.sin(Math.sqrt(ticksLeft / TICKS_PER_SECOND) * 30) > 0;

function drawReach(
  { pen, frame, bounds }: RenderContext,
  effect: GrenadeSpec,
  x: number,
  y: number,
  fill: number,
): void {
  if (!isNear(bounds, x, y, effect.radius)) return;
  const color = colorOfEffect(effect, frame.catalog);
  const rim = rimOf(frame.tiles, circleAt(x, y, effect.radius, stopsOf(effect)), bounds);
  if (fill > 0) pen.fan(x, y, rim, color, fill);
  pen.path(rim, 0.07, color, 0.9);
}

/** The ground that live grenades, lit props and the player's next throw will reach. */
export function drawDangerAreas(context: RenderContext): void {
  const { visible, options, flashes, bounds } = context;
  const dangers = [
    ...visible.grenades.map(({ spec, landing: [x, y], fuse }) => ({ effect: spec, x, y, ticksLeft: fuse })),
    ...visible.things.flatMap(({ lit, x, y }) => (lit ? { effect: lit.effect, x, y, ticksLeft: lit.ticksLeft } : [])),
  ].filter(({ effect, x, y }) => isNear(bounds, x, y, effect.radius));
  for (const [index, { effect, x, y, ticksLeft }] of mostCentral(dangers, bounds, MAX_OUTLINED).entries()) {
    const isBright = flashes && ticksLeft !== null && blinks(ticksLeft);
    drawReach(context, effect, x, y, index < MAX_FILLED ? (isBright ? 0.17 : 0.13) : 0);
  }
  const burst = options.preview?.path.at(-1);
  if (options.preview && burst) drawReach(context, options.preview.spec, ...burst, 0.15);
}

function drawGrenade(context: RenderContext, grenade: GrenadeView): void {
  const { pen, frame, options, markSize, flashes } = context;
  const { spec, fuse, landing } = grenade;
  const [x, y] = [xOf(grenade, options.blend), yOf(grenade, options.blend)];
  const toGo = Math.hypot(landing[0] - x, landing[1] - y);
  const lift = Math.min(0.3, toGo * 0.08);
  const color = colorOfEffect(spec, frame.catalog);
  pen.sprite(EFFECTS.shadow, x + lift / 2, y + 0.08 + lift, 0, 0.6);
  if (fuse === null || !flashes || blinks(fuse)) pen.sprite(EFFECTS.glow, x, y, 0, 1.7, 0.95, color);
  pen.sprite(itemSprite(context, spec), x, y, grenade.key + toGo * 2.2, 0.95 + lift);
  if (fuse === null) return;
  pen.edgedPath(
    arcPoints(x, y, 0.44 * markSize, -TAU / 4, clamp(fuse / toTicks(spec.fuseSeconds)) * TAU),
    0.07,
    color,
    1,
  );
}

export function drawGrenades(context: RenderContext): void {
  for (const grenade of context.visible.grenades) {
    if (isNear(context.bounds, grenade.x, grenade.y, 1)) drawGrenade(context, grenade);
  }
}

export function drawThrowPreview(context: RenderContext): void {
  const { pen, markSize, label } = context;
  const { preview } = context.options;
  const burst = preview?.path.at(-1);
  if (!preview || !burst) return;
  const { path, spec, endangersSquad } = preview;
  const color = endangersSquad ? COLORS.danger : COLORS.white;
  let along = 0.8;
  for (let leg = 1; leg < path.length; leg++) {
    const [[fromX, fromY], [toX, toY]] = [path[leg - 1], path[leg]];
    const length = Math.hypot(toX - fromX, toY - fromY);
    for (; along < length; along += DOT_SPACING * markSize) {
      const [x, y] = [lerp(fromX, toX, along / length), lerp(fromY, toY, along / length)];
      pen.sprite(EFFECTS.dot, x, y, 0, 0.95 * markSize, 0.6, COLORS.ink);
      pen.sprite(EFFECTS.dot, x, y, 0, 0.62 * markSize, 1, color);
    }
    along -= length;
    pen.sprite(MARKS.ring, toX, toY, 0, (leg < path.length - 1 ? 0.4 : 0.95) * markSize, 1, color);
  }
  pen.sprite(itemSprite(context, spec), ...burst, 0, markSize, 0.9);
  if (!endangersSquad) return;
  pen.sprite(MARKS.warning, burst[0], burst[1] - 1.5 * markSize, 0, 1.2 * markSize);
  pen.sprite(label('SQUAD IN RANGE'), burst[0], burst[1] - 0.9 * markSize, 0, markSize, 1, 0xff8a7a);
}
