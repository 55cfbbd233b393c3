import { BADGES } from '../../content/looks.ts';
import type { Insignia } from '../insignia.ts';
import type { Pen } from '../paint/pen.ts';
import { artIn } from '../paint/sprites.ts';
import { NAMED_COLORS } from '../palette.ts';

const SHAPES = artIn(
  'marks',
  BADGES.map((badge) => `badge-${badge}` as const),
);

export function drawBadge(pen: Pen, { badge, color }: Insignia, x: number, y: number, size: number, alpha = 1): void {
  pen.sprite(SHAPES[`badge-${badge}`], x, y, 0, size, alpha, NAMED_COLORS[color]);
}
