import type { ThingView } from '../../sim/frame/frame.ts';
import { hash, isNear, mostCentral, xOf, yOf } from '../maths.ts';
import { art, artIn } from '../paint/sprites.ts';
import { COLORS, colorOfEffect } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { drawNumber } from './numbers.ts';

const EFFECTS = artIn('effects', ['shadow', 'glow', 'fire', 'puff', 'tracer']);
const RING = art('marks/ring');
const TRACER_LENGTH = 2.2;
/** Of more lit props than this, the farther ones only shudder. */
const MAX_BURNING = 40;

function drawProp({ pen, time }: RenderContext, { key, look, lit }: ThingView, x: number, y: number): void {
  const shudder = lit ? Math.sin(time / 22) * 0.03 : 0;
  pen.sprite(EFFECTS.shadow, x + 0.08, y + 0.12, 0, 1.2);
  pen.sprite(art(`items/${look}`), x + shudder, y, (hash(key, 0, 0) - 0.5) * 0.6, 1.08 + shudder);
}

function drawFlames({ pen, time, options }: RenderContext, prop: ThingView): void {
  const { lit } = prop;
  if (!lit) return;
  const [x, y] = [xOf(prop, options.blend), yOf(prop, options.blend)];
  const leaksGas = colorOfEffect(lit.effect) === COLORS.gas;
  pen.sprite(EFFECTS.glow, x, y, 0, 2.2, 0.6, leaksGas ? COLORS.gas : COLORS.fire);
  for (let tongue = 0; tongue < 4; tongue++) {
    const rise = (time / 420 + tongue / 4) % 1;
    const [sprite, tint] = leaksGas ? [EFFECTS.puff, COLORS.gas] : [EFFECTS.fire, COLORS.white];
    pen.sprite(sprite, x + Math.sin(tongue * 2.4) * 0.16, y - rise * 0.75, tongue, 0.6 * (1 - rise * 0.8), 1, tint);
  }
}

function drawPickup(
  { pen, time }: RenderContext,
  { key, look, count, wanted, category }: ThingView,
  x: number,
  y: number,
): void {
  const bob = Math.sin(time / 380 + key);
  const color = wanted ? COLORS.caution : COLORS.white;
  pen.sprite(EFFECTS.shadow, x, y + 0.04, 0, 1.15, 0.8);
  pen.sprite(RING, x, y, 0, 0.86 + bob * 0.03, wanted ? 1 : 0.45, color);
  if (wanted) pen.sprite(EFFECTS.glow, x, y, 0, 2, 0.5 + bob * 0.15, color);
  pen.sprite(art(`items/${look}`), x, y + bob * 0.03, category === 'weapon' ? -0.35 : 0, 1.05);
  if (count > 1) drawNumber(pen, count, x + 0.36, y + 0.3, 0.9);
}

export function drawThings(context: RenderContext): void {
  const { pen, visible, options, bounds, time } = context;
  for (const { category, x, y } of visible.things) {
    if (category !== 'exit') continue;
    const pulse = (time / 1500) % 1;
    pen.sprite(art('items/exit'), x, y, 0, 0.85);
    pen.sprite(RING, x, y, 0, 1.2 + pulse * 1.1, (1 - pulse) * 0.7, COLORS.squad);
  }
  for (const thing of visible.things) {
    if (thing.category === 'exit' || !isNear(bounds, thing.x, thing.y, 1)) continue;
    const draw = thing.category === 'prop' ? drawProp : drawPickup;
    draw(context, thing, xOf(thing, options.blend), yOf(thing, options.blend));
  }
  const burning = visible.things.filter(({ lit, x, y }) => lit && isNear(bounds, x, y, 1));
  for (const prop of mostCentral(burning, bounds, MAX_BURNING)) drawFlames(context, prop);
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
    pen.stretched(EFFECTS.tracer, x, y, Math.atan2(directionY, directionX), length, width, 0.62 ** ricochets, color);
  }
}
