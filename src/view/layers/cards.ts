// The card over each monster's head.
import type { Aspect } from '../../content/vocabulary.ts';
import type { CardView } from '../../sim/frame/frame.ts';
import { TICK_MS } from '../clock.ts';
import { clamp, easeOut, isNear, lerp } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Actor } from '../visibleEntities.ts';
import { drawLabel } from './labels.ts';
import { drawNumber } from './numbers.ts';

const MARKS = artIn('marks', [
  ...(['card-back', 'card-attack', 'card-move', 'card-open'] as const),
  ...(['die', 'reaction', 'bolt', 'chain', 'ear'] as const),
]);
const FLIP_MS = 280;
const MAX_CARDS = 12;
const SPENT_ALPHA = 0.45;
const OPEN_FROM: Readonly<Record<Aspect, string>> = {
  front: 'OPEN IN FRONT',
  flank: 'OPEN AT THE SIDES',
  rear: 'OPEN FROM BEHIND',
  all: 'OPEN ALL ROUND',
};

function captionOf({ name, type, damage, isReaction, chains }: CardView): string[] {
  const title = `${isReaction ? 'REACTION: ' : ''}${name.toUpperCase()}`;
  if (type !== 'attack') return [title];
  return [title, `${damage} ${damage === 1 ? 'wound' : 'wounds'} a hit${chains ? ', then another card' : ''}`];
}

/** Clear of the plates and marks around the body, and on screen. */
const topOf = ({ bounds }: RenderContext, { y, unit }: Actor, size: number) =>
  Math.max(bounds.top + 1.8 * size, y - unit.radius * 2 - 1.15 * size);

function drawOpenCard(context: RenderContext, card: CardView, actor: Actor, from: Aspect): void {
  const size = context.markSize * 0.7;
  const top = topOf(context, actor, size);
  context.pen.sprite(MARKS['card-open'], actor.x, top, 0, size);
  // A move card opens as it is drawn, so its name has not been read yet.
  const lines = [...(card.type === 'move' ? captionOf(card) : []), OPEN_FROM[from]];
  drawLabel(context, lines, actor.x, top - 0.66 * size, 1, COLORS.opening);
}

function drawCard(context: RenderContext, card: CardView, actor: Actor): void {
  const { pen, options, markSize, reducedMotion } = context;
  const { x } = actor;
  const turned = reducedMotion ? 1 : clamp(((card.age + options.blend) * TICK_MS) / FLIP_MS);
  const size = markSize * lerp(0.6, 0.95, easeOut(turned));
  const top = topOf(context, actor, size);
  const width = size * Math.abs(Math.cos(turned * Math.PI));
  const face = turned < 0.5 ? MARKS['card-back'] : MARKS[`card-${card.type}`];
  if (card.isSpent && !card.chains && turned === 1) {
    pen.sprite(face, x, top, 0, size * 0.6, SPENT_ALPHA);
    return;
  }
  if (card.chains) pen.sprite(MARKS['card-back'], x + 0.62 * size, top + 0.1 * size, 0.25, size * 0.85);
  if (card.isReaction) pen.stretched(MARKS.reaction, x, top, 0, width, size);
  pen.stretched(face, x, top, 0, width, size);
  drawLabel(context, captionOf(card), x, top - (card.isReaction ? 0.78 : 0.66) * size);
  if (turned < 1) return;
  if (card.chains) pen.sprite(MARKS.chain, x + 0.52 * size, top, 0, size);
  if (card.isReaction) pen.sprite(MARKS.bolt, x - 0.5 * size, top - 0.4 * size, 0, size);
  if (card.type !== 'attack') return;
  drawNumber(pen, card.dice, x - 0.18 * size, top + 0.38 * size, 1.15 * size, 1, COLORS.ink);
  pen.sprite(MARKS.die, x + 0.17 * size, top + 0.38 * size, 0, 0.55 * size, 1, COLORS.danger);
}

function drawListening(context: RenderContext, actor: Actor): void {
  const { pen, markSize } = context;
  const top = topOf(context, actor, markSize * 0.5);
  pen.sprite(MARKS.ear, actor.x, top, 0, markSize * 1.3, actor.presence);
  drawLabel(context, ['BLIND: GOES FOR NOISES'], actor.x, top - 0.4 * markSize, actor.presence, COLORS.noise);
}

export function drawCards(context: RenderContext): void {
  const { visible, bounds } = context;
  const cards = new Map(visible.cards.map((card) => [card.unit, card]));
  const players = visible.notable.filter(
    ({ unit, x, y, presence }) =>
      (cards.has(unit.id) || unit.hearing) && presence > 0 && !unit.down && isNear(bounds, x, y, 1),
  );
  for (const actor of players.slice(0, MAX_CARDS)) {
    const card = cards.get(actor.unit.id);
    if (!card) drawListening(context, actor);
    else if (actor.unit.opening) drawOpenCard(context, card, actor, actor.unit.opening.from);
    else drawCard(context, card, actor);
  }
}
