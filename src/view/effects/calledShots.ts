import type { Zone } from '../../content/vocabulary.ts';
import { drawLabel } from '../layers/labels.ts';
import { fading } from '../maths.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';

export const CALLED_SHOT_MS = 1800;

export interface LandedCall {
  readonly unit: string;
  readonly zone: Zone | 'weapon';
  readonly born: number;
}

/** Under the target, since its marks and its card are above it. A monster's statuses come between. */
export function drawLandedCall(context: RenderContext, { unit, zone, born }: LandedCall): void {
  const target = context.visible.actor(unit);
  if (!target?.presence) return;
  const bottom = target.y + target.unit.radius + (target.unit.monster ? 1.7 : 1) * context.markSize;
  const alpha = fading(context.time - born, CALLED_SHOT_MS) * 5;
  drawLabel(context, [`CALLED SHOT: ${zone.toUpperCase()}`], target.x, bottom, alpha, COLORS.caution);
}
