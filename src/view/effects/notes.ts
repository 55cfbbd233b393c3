import { drawLabel } from '../layers/labels.ts';
import { fading } from '../maths.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';

export const NOTE_MS = 1800;

/** A few words on what just befell a unit. */
export interface Note {
  readonly unit: string;
  readonly text: string;
  readonly born: number;
}

/** Under the target, since its marks and its card are above it. A monster's statuses come between. */
export function drawNote(context: RenderContext, { unit, text, born }: Note): void {
  const target = context.visible.actor(unit);
  if (!target?.presence) return;
  const bottom = target.y + target.unit.radius + (target.unit.monster ? 1.7 : 1) * context.markSize;
  const alpha = fading(context.time - born, NOTE_MS) * 5;
  drawLabel(context, [text.toUpperCase()], target.x, bottom, alpha, COLORS.caution);
}
