import type { Rect, TileView } from '../../sim/frame/frame.ts';
import { isNear } from '../maths.ts';
import type { Pen } from '../paint/pen.ts';
import type { Sprite } from '../paint/sprites.ts';
import type { Rooms } from './rooms.ts';
import type { ThemeArt } from './themes.ts';

/** What the theme draws of a tile over a map's own art: nothing, only what stands on the ground, or the ground too. */
export type ThemeShare = 'none' | 'fixture' | 'whole';

/** The patch of a level that is being sketched. */
export interface Site {
  readonly tiles: TileView;
  readonly rooms: Rooms;
  readonly theme: ThemeArt;
  readonly seed: number;
  /** Whole columns and rows, both ends included. */
  readonly area: Rect;
  /** Set where the level has art of its own. */
  readonly share?: (column: number, row: number) => ThemeShare;
}

export const isOnGrid = ({ tiles }: Site, column: number, row: number): boolean =>
  column >= 0 && row >= 0 && column < tiles.width && row < tiles.height;

/** Each that the theme draws. */
export function forEachTile({ area, share }: Site, visit: (column: number, row: number) => void): void {
  for (let row = area.top; row <= area.bottom; row++) {
    for (let column = area.left; column <= area.right; column++)
      if (share?.(column, row) !== 'none') visit(column, row);
  }
}

interface Block {
  x: number;
  y: number;
  width: number;
  height: number;
  color: number;
  alpha: number;
}

/** Scenery that is worked out once and drawn on many frames: rectangles in passes, then sprites. */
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

  draw(pen: Pen, bounds: Rect): void {
    for (const pass of this.passes) {
      for (const { x, y, width, height, color, alpha } of pass) {
        const isShown = x < bounds.right && x + width > bounds.left && y < bounds.bottom && y + height > bounds.top;
        if (isShown) pen.rect(x, y, width, height, color, alpha);
      }
    }
    for (const { sprite, x, y, angle, size } of this.sprites) {
      if (isNear(bounds, x, y, 1)) pen.sprite(sprite, x, y, angle, size);
    }
  }
}
