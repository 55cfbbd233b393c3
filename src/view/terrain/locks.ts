import type { Insignia } from '../insignia.ts';
import { drawBadge } from '../layers/badges.ts';
import { TAU } from '../maths.ts';
import type { Pen } from '../paint/pen.ts';
import { art, artIn } from '../paint/sprites.ts';
import { COLORS, NAMED_COLORS } from '../palette.ts';

const PARTS = artIn('tiles', ['locked-door', 'lock-bars']);
const PADLOCK = art('marks/padlock');

/** Steel, in the color and with the badge of its key. One that no key opens has a red bar and a plain padlock. */
export function drawLockedDoor(
  pen: Pen,
  x: number,
  y: number,
  upright: boolean,
  key: Insignia | undefined,
  tint: number = COLORS.white,
): void {
  const turn = upright ? TAU / 4 : 0;
  const color = key ? NAMED_COLORS[key.color] : COLORS.danger;
  pen.stretched(PARTS['locked-door'], x, y, turn, 1, 1.2, 1, tint);
  pen.sprite(PARTS['lock-bars'], x, y, turn, 1, 1, color);
  if (!key) {
    pen.sprite(PADLOCK, x, y, 0, 1.1);
    return;
  }
  pen.sprite(PADLOCK, x, y - 0.08, 0, 1.6, 1, NAMED_COLORS.gray);
  drawBadge(pen, key, x, y + 0.07, 0.9);
}
