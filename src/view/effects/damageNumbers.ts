import { drawNumber } from '../layers/numbers.ts';
import { easeOut, fading } from '../maths.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';

export const NUMBER_MS = 900;
const OUTLINE = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/** HP lost through an opening, or to an effect, which has no bullet or blow to tell of it. */
export interface DamageNumber {
  readonly unit: string;
  readonly hpLost: number;
  readonly born: number;
}

export function drawDamageNumber(
  { pen, visible, time, markSize }: RenderContext,
  { unit, hpLost, born }: DamageNumber,
): void {
  const actor = visible.actor(unit);
  if (!actor?.presence) return;
  const x = actor.x + actor.unit.radius + 0.45 * markSize;
  const y = actor.y + 0.1 - easeOut((time - born) / NUMBER_MS) * 0.5;
  const [value, size, alpha] = [Math.ceil(hpLost), markSize * 1.35, fading(time - born, NUMBER_MS) * 3];
  for (const [dx, dy] of OUTLINE)
    drawNumber(pen, value, x + dx * 0.025 * size, y + dy * 0.025 * size, size, alpha, COLORS.ink);
  drawNumber(pen, value, x, y, size, alpha, actor.unit.side === 'squad' ? 0xff8a7a : COLORS.white);
}
