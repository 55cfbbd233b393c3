import type { AttackArea, CardView } from '../../sim/frame/frame.ts';
import { TICK_MS } from '../clock.ts';
import { clamp, easeOut, isNear, lerp, mostCentral } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import { itemSprite, type RenderContext } from '../renderContext.ts';
import { rimOf } from '../sight/reach.ts';
import type { Actor } from '../visibleEntities.ts';
import { drawLabel } from './labels.ts';
import { drawNumber } from './numbers.ts';

const MARKS = artIn('marks', ['card-back', 'card-attack', 'card-move', 'die']);
const EFFECTS = artIn('effects', ['shadow', 'stone', 'acid']);
const FLIP_MS = 280;
/** The share of a wind-up that passes before a thrown thing leaves the monster. */
const RELEASE = 0.45;
const MAX_CARDS = 12;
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

function drawThrown(
  context: RenderContext,
  card: CardView,
  area: AttackArea,
  from: Pick<Actor, 'x' | 'y'>,
  isAcid: boolean,
): void {
  const { pen } = context;
  const flown = clamp((card.progress - RELEASE) / (1 - RELEASE));
  if (flown === 0) return;
  const height = Math.sin(flown * Math.PI);
  const [x, y] = [lerp(from.x, area.x, flown), lerp(from.y, area.y, flown)];
  const top = y - height * 1.8;
  pen.sprite(EFFECTS.shadow, x, y, 0, 1.1 - height * 0.4);
  if (card.thrown?.prop) pen.sprite(itemSprite(context, card.thrown.prop), x, top, flown * 8, 1 + height * 0.5);
  else if (isAcid) pen.sprite(EFFECTS.acid, x, top, Math.atan2(area.y - from.y, area.x - from.x), 1.3 + height * 0.5);
  else {
    for (let stone = 0; stone < 4; stone++) {
      const [dx, dy] = [Math.cos(stone * 1.7) * flown * 0.7, Math.sin(stone * 1.7) * flown * 0.7];
      pen.sprite(EFFECTS.stone, x + dx, top + dy, flown * 9 + stone, 0.8 + stone * 0.15);
    }
  }
}

function drawCard(context: RenderContext, card: CardView, { x, y, unit }: Actor): void {
  const { pen, options, markSize, reducedMotion, bounds } = context;
  const turned = reducedMotion ? 1 : clamp(((card.age + options.blend) * TICK_MS) / FLIP_MS);
  const size = markSize * lerp(0.6, 0.95, easeOut(turned));
  const top = Math.max(bounds.top + 1.8 * size, y - unit.radius * 1.5 - 1.1 * size);
  const face = turned < 0.5 ? MARKS['card-back'] : MARKS[`card-${card.type}`];
  pen.stretched(face, x, top, 0, size * Math.abs(Math.cos(turned * Math.PI)), size);
  if (turned < 1) return;
  const wounds = card.type === 'attack' ? [`${card.damage} ${card.damage === 1 ? 'wound' : 'wounds'} a hit`] : [];
  drawLabel(context, [card.name.toUpperCase(), ...wounds], x, top - 0.66 * size);
  if (card.type !== 'attack') return;
  drawNumber(pen, card.dice, x - 0.18 * size, top + 0.38 * size, 1.15 * size, 1, COLORS.ink);
  pen.sprite(MARKS.die, x + 0.17 * size, top + 0.38 * size, 0, 0.55 * size, 1, COLORS.danger);
}

export function drawCards(context: RenderContext): void {
  const { visible, frame, bounds } = context;
  let shown = 0;
  for (const card of visible.cards) {
    const actor = visible.actor(card.unit);
    if (card.area && card.thrown) {
      const thrower = frame.unit(card.unit);
      if (thrower) drawThrown(context, card, card.area, actor ?? thrower, thrower.look === 'broodmother');
    }
    if (!actor?.presence || actor.unit.down || !isNear(bounds, actor.x, actor.y, 1)) continue;
    if (shown++ < MAX_CARDS) drawCard(context, card, actor);
  }
}
