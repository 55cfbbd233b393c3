import type { Pen } from '../paint/pen.ts';
import { art } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';

const DIGITS = Array.from({ length: 10 }, (_, digit) => art(`marks/digit-${digit}`));
const ADVANCE = 0.19;

/** A whole number, centered on a place. */
export function drawNumber(
  pen: Pen,
  value: number,
  x: number,
  y: number,
  size: number,
  alpha = 1,
  color: number = COLORS.white,
): void {
  const text = String(value);
  for (let place = 0; place < text.length; place++) {
    const offset = (place - (text.length - 1) / 2) * ADVANCE * size;
    pen.sprite(DIGITS[Number(text[place])], x + offset, y, 0, size, alpha, color);
  }
}
