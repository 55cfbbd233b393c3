import type { GameEvent } from '../../sim/events.ts';
import { drawNumber } from '../layers/numbers.ts';
import { easeOut, fading, hash } from '../maths.ts';
import { art } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';

const DIE = art('marks/die');
const TUMBLE_MS = 260;
export const DICE_MS = 1900;
const PER_ROW = 6;

/** A monster's hit rolls against one unit. */
export interface Throw {
  readonly maul: Extract<GameEvent, { type: 'maul' }>;
  readonly born: number;
}

/** The dice tumble under the victim, and those that hit turn red. */
export function drawDice({ pen, visible, time, markSize, reducedMotion }: RenderContext, { maul, born }: Throw): void {
  const victim = visible.actor(maul.unit);
  if (!victim?.presence) return;
  const age = time - born;
  const tumbling = reducedMotion ? 0 : fading(age, TUMBLE_MS);
  const alpha = Math.min(1, fading(age, DICE_MS) * 6);
  const spacing = 0.72 * markSize * easeOut(1 - tumbling);
  const across = Math.min(PER_ROW, maul.rolls.length);
  for (const [index, roll] of maul.rolls.entries()) {
    const x = victim.x + ((index % PER_ROW) - (across - 1) / 2) * spacing;
    const y = victim.y + victim.unit.radius + (Math.floor(index / PER_ROW) + 1) * spacing;
    const hits = tumbling === 0 && roll + maul.accuracy > maul.evasion;
    const face = tumbling > 0 ? 1 + Math.floor(hash(index, age / 50, 0) * 10) : roll;
    pen.sprite(DIE, x, y, tumbling * 7, markSize * 1.15, alpha, hits ? COLORS.danger : COLORS.white);
    drawNumber(pen, face, x, y, markSize, alpha, hits ? COLORS.white : COLORS.ink);
  }
}
