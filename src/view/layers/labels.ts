import { clamp } from '../maths.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';

/** A label's letters are 0.7 of its height, so this keeps them at 12 px on a phone. */
const LEAST_HEIGHT_PX = 17.5;

/** Lines of text that stand on a place, and are moved as needed to stay on screen. */
export function drawLabel(
  { pen, label, markSize, bounds }: RenderContext,
  lines: readonly string[],
  x: number,
  bottom: number,
  alpha = 1,
  color: number = COLORS.white,
): void {
  const sprites = lines.map((line) => label(line));
  const tilesPerPixel = (bounds.right - bounds.left) / innerWidth;
  const size = Math.max(markSize, (LEAST_HEIGHT_PX * tilesPerPixel) / sprites[0].height);
  const step = sprites[0].height * size * 0.8;
  const top = Math.max(bounds.top, bottom - step * lines.length);
  for (const [row, sprite] of sprites.entries()) {
    const half = (sprite.width * size) / 2;
    pen.sprite(
      sprite,
      clamp(x, bounds.left + half, bounds.right - half),
      top + (row + 0.5) * step,
      0,
      size,
      alpha,
      color,
    );
  }
}
