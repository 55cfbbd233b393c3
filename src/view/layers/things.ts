import type { ThingView } from '../../sim/frame/frame.ts';
import { burstLook } from '../bursts.ts';
import { hash, isNear, mostCentral, xOf, yOf } from '../maths.ts';
import { art, artIn, bleached } from '../paint/sprites.ts';
import { COLORS, colorOfEffect, NAMED_COLORS } from '../palette.ts';
import { itemSprite, type RenderContext } from '../renderContext.ts';
import { drawBadge } from './badges.ts';
import { drawFlames } from './flames.ts';
import { drawNumber } from './numbers.ts';

const EFFECTS = artIn('effects', ['shadow', 'glow', 'dart', 'puff', 'tracer']);
const RING = art('marks/ring');
const TRACER_LENGTH = 2.2;
/** Of more lit props than this, the farther ones only shudder. */
const MAX_BURNING = 40;

function drawProp(context: RenderContext, prop: ThingView, x: number, y: number): void {
  const { pen, time } = context;
  const shudder = prop.lit ? Math.sin(time / 22) * 0.03 : 0;
  const sprite = itemSprite(context, prop);
  // A level's own picture lies as it was drawn.
  const askew = prop.picture === prop.look ? (hash(prop.key, 0, 0) - 0.5) * 0.6 : 0;
  pen.sprite(EFFECTS.shadow, x + 0.08, y + 0.12, 0, 1.2);
  pen.sprite(sprite, x + shudder, y, askew, 1.08 + shudder);
}

function drawLit(context: RenderContext, prop: ThingView): void {
  const { pen, frame, flickerTime, options } = context;
  const { lit } = prop;
  if (!lit) return;
  const [x, y] = [xOf(prop, options.blend), yOf(prop, options.blend)];
  const look = burstLook(frame.catalog, lit.effect);
  const leaks = look === 'gas' || look === 'smoke';
  const color = leaks ? colorOfEffect(lit.effect, frame.catalog) : COLORS.fire;
  pen.sprite(EFFECTS.glow, x, y, 0, 2.2, 0.6, color);
  if (!leaks) drawFlames(context, [{ x, y, size: 0.9, color, seed: prop.key }]);
  for (let puff = 0; leaks && puff < 4; puff++) {
    const rise = (flickerTime / 420 + puff / 4) % 1;
    pen.sprite(EFFECTS.puff, x + Math.sin(puff * 2.4) * 0.16, y - rise * 0.75, puff, 0.6 * (1 - rise * 0.8), 1, color);
  }
}

function drawPickup(context: RenderContext, pickup: ThingView, x: number, y: number): void {
  const { pen, time, visible } = context;
  const { id, key, look, count, wanted, category } = pickup;
  const bob = Math.sin(time / 380 + key);
  const insignia = visible.keys.get(id);
  const color = insignia ? NAMED_COLORS[insignia.color] : wanted ? COLORS.caution : COLORS.white;
  pen.sprite(EFFECTS.shadow, x, y + 0.04, 0, 1.15, 0.8);
  pen.sprite(RING, x, y, 0, 0.86 + bob * 0.03, wanted ? 1 : 0.45, color);
  if (wanted) pen.sprite(EFFECTS.glow, x, y, 0, 2, 0.5 + bob * 0.15, color);
  const sprite = itemSprite(context, pickup);
  const shown = insignia ? bleached(sprite) : sprite;
  const tilt = category === 'weapon' || look === 'key' ? -0.35 : 0;
  pen.sprite(shown, x, y + bob * 0.03, tilt, 1.05, 1, shown === sprite ? COLORS.white : color);
  if (insignia) drawBadge(pen, insignia, x + 0.36, y + 0.34, 0.85);
  else if (count > 1) drawNumber(pen, count, x + 0.36, y + 0.3, 0.9);
}

export function drawThings(context: RenderContext, things: readonly ThingView[]): void {
  const { pen, visible, options, bounds, time } = context;
  for (const { category, x, y } of things) {
    if (category !== 'exit') continue;
    const pulse = (time / 1500) % 1;
    pen.sprite(art('items/exit'), x, y, 0, 0.85);
    pen.sprite(RING, x, y, 0, 1.2 + pulse * 1.1, (1 - pulse) * 0.7, COLORS.squad);
  }
  for (const thing of things) {
    if (thing.category === 'exit' || !isNear(bounds, thing.x, thing.y, 1 + visible.overhang)) continue;
    const draw = thing.category === 'prop' ? drawProp : drawPickup;
    draw(context, thing, xOf(thing, options.blend), yOf(thing, options.blend));
  }
  const burning = things.filter(({ lit, x, y }) => lit && isNear(bounds, x, y, 1));
  for (const prop of mostCentral(burning, bounds, MAX_BURNING)) drawLit(context, prop);
}

export function drawProjectiles({ pen, visible, options, frame }: RenderContext): void {
  // Once the ticks stop, bullets would hang in the air.
  if (frame.outcome !== 'running') return;
  for (const bullet of visible.projectiles) {
    const { directionX, directionY, weapon, ricochets } = bullet;
    // Back along its present line, since a straight blend would cut the corner of a ricochet.
    const step = Math.hypot(bullet.x - bullet.previousX, bullet.y - bullet.previousY);
    const behind = Math.min(bullet.straight, step * (1 - options.blend));
    const longest = weapon ? (TRACER_LENGTH * weapon.bulletSpeed) / 48 / Math.min(2, weapon.pellets) : 0.8;
    const length = Math.min(longest, bullet.straight - behind + 0.05);
    const width = weapon && weapon.damage >= 30 ? 1.7 : 1.15;
    const color = bullet.side === 'squad' ? 0xfff6d0 : 0xff9a50;
    const [x, y] = [bullet.x - directionX * behind, bullet.y - directionY * behind];
    const angle = Math.atan2(directionY, directionX);
    const isDart = weapon?.look === 'dart-gun';
    pen.stretched(EFFECTS.tracer, x, y, angle, length, width, 0.62 ** ricochets * (isDart ? 0.35 : 1), color);
    if (isDart) pen.sprite(EFFECTS.dart, x, y, angle, 1.5);
  }
}
