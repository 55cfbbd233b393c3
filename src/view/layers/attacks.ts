// The ground that a monster is about to strike, and what it throws there.
import type { AttackArea, CardView } from '../../sim/frame/frame.ts';
import { missileOf } from '../bursts.ts';
import { clamp, isNear, lerp, mostCentral } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import { itemSprite, type RenderContext } from '../renderContext.ts';
import { rimOf } from '../sight/reach.ts';
import type { Actor } from '../visibleEntities.ts';

const EFFECTS = artIn('effects', ['shadow', 'stone', 'acid', 'wave']);
/** The share of a wind-up that passes before a thrown thing leaves the monster. */
const RELEASE = 0.45;
/** Each costs hundreds of rays, and this many already paint the screen red. */
const MAX_AREAS = 40;

/** Attack areas show even out of sight: whoever stands in one must be able to leave it. */
export function drawAttackAreas({ pen, visible, frame, bounds }: RenderContext): void {
  const marked = visible.cards.flatMap(({ area, progress }) =>
    area && isNear(bounds, area.x, area.y, area.reach) ? { ...area, progress } : [],
  );
  for (const { progress, ...area } of mostCentral(marked, bounds, MAX_AREAS)) {
    const { x, y } = area;
    const rim = rimOf(frame.tiles, area, bounds);
    const filled = rimOf(frame.tiles, { ...area, reach: Math.max(0.01, area.reach * progress) }, bounds);
    pen.fan(x, y, rim, COLORS.danger, 0.22);
    pen.fan(x, y, filled, COLORS.danger, 0.42);
    pen.path(filled, 0.05, 0xffc0a0, 0.8);
    pen.edgedPath(area.arc < 360 ? [x, y, ...rim, x, y] : rim, 0.08, COLORS.danger, 1);
  }
}

/** Ripples run all the way from the throat, and widen to the area. */
function drawScream({ pen }: RenderContext, area: AttackArea, from: Pick<Actor, 'x' | 'y'>, flown: number): void {
  const angle = Math.atan2(area.y - from.y, area.x - from.x);
  for (let ripple = 0; ripple < 6; ripple++) {
    const share = flown * (1 - ripple * 0.11);
    const [x, y] = [lerp(from.x, area.x, share), lerp(from.y, area.y, share)];
    pen.sprite(EFFECTS.wave, x, y, angle, lerp(0.8, area.reach * 1.6, share), 1 - ripple * 0.14, COLORS.noise);
  }
}

function drawMissile(context: RenderContext, card: CardView, area: AttackArea): void {
  const { pen, frame, visible } = context;
  const flown = clamp((card.progress - RELEASE) / (1 - RELEASE));
  const thrower = flown > 0 && frame.unit(card.unit);
  if (!thrower) return;
  const from = visible.actor(card.unit) ?? thrower;
  const missile = missileOf(card, thrower.look);
  if (missile === 'scream') {
    drawScream(context, area, from, flown);
    return;
  }
  const height = Math.sin(flown * Math.PI);
  const [x, y] = [lerp(from.x, area.x, flown), lerp(from.y, area.y, flown)];
  const top = y - height * 1.8;
  pen.sprite(EFFECTS.shadow, x, y, 0, 1.1 - height * 0.4);
  if (card.thrown?.prop) pen.sprite(itemSprite(context, card.thrown.prop), x, top, flown * 8, 1 + height * 0.5);
  else if (missile === 'acid')
    pen.sprite(EFFECTS.acid, x, top, Math.atan2(area.y - from.y, area.x - from.x), 1.3 + height * 0.5);
  else {
    for (let stone = 0; stone < 4; stone++) {
      const [dx, dy] = [Math.cos(stone * 1.7) * flown * 0.7, Math.sin(stone * 1.7) * flown * 0.7];
      pen.sprite(EFFECTS.stone, x + dx, top + dy, flown * 9 + stone, 0.8 + stone * 0.15);
    }
  }
}

export function drawMissiles(context: RenderContext): void {
  for (const card of context.visible.cards) if (card.area && card.thrown) drawMissile(context, card, card.area);
}
