import type { Pen } from '../paint/pen.ts';
import type { Sprite } from '../paint/sprites.ts';

interface Block {
  x: number;
  y: number;
  width: number;
  height: number;
  color: number;
  alpha: number;
}

/** Scenery that is listed tile by tile, and drawn in order: rectangles in passes, then sprites. */
export class Sketch {
  private readonly passes: Block[][] = [];
  private readonly sprites: { sprite: Sprite; x: number; y: number; angle: number; size: number }[] = [];

  /** A rectangle that continues the last one of its pass joins it. */
  rect(pass: number, x: number, y: number, width: number, height: number, color: number, alpha = 1): void {
    while (this.passes.length <= pass) this.passes.push([]);
    const last = this.passes[pass].at(-1);
    const isAlike = last?.y === y && last.height === height && last.color === color && last.alpha === alpha;
    if (isAlike && Math.abs(last.x + last.width - x) < 1e-6) last.width += width;
    else this.passes[pass].push({ x, y, width, height, color, alpha });
  }

  sprite(sprite: Sprite, x: number, y: number, angle = 0, size = 1): void {
    this.sprites.push({ sprite, x, y, angle, size });
  }

  draw(pen: Pen): void {
    for (const { x, y, width, height, color, alpha } of this.passes.flat()) pen.rect(x, y, width, height, color, alpha);
    for (const { sprite, x, y, angle, size } of this.sprites) pen.sprite(sprite, x, y, angle, size);
  }
}
