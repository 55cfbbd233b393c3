import type { Point } from '../content/vocabulary.ts';
import { clamp } from '../view/maths.ts';
import type { Box } from './model/grid.ts';

const SMALLEST_TILE = 0.2;
const LARGEST_TILE = 128;
const LARGEST_FITTED_TILE = 56;
const READABLE_TILE = 24;
const MARGIN = 28;

/** What part of the level the map shows. Its pixels are CSS pixels from the map's top left. */
export class Camera {
  center: Point = [0, 0];
  /** Pixels for each tile. */
  scale = 32;
  width = 800;
  height = 600;

  get view(): Box {
    const [[left, top], [right, bottom]] = [this.toLevel([0, 0]), this.toLevel([this.width, this.height])];
    return { left, top, right, bottom };
  }

  toLevel([x, y]: Point): Point {
    return [this.center[0] + (x - this.width / 2) / this.scale, this.center[1] + (y - this.height / 2) / this.scale];
  }

  toPixels([x, y]: Point): Point {
    return [(x - this.center[0]) * this.scale + this.width / 2, (y - this.center[1]) * this.scale + this.height / 2];
  }

  /** Drags the map by some pixels. */
  pan(dx: number, dy: number): void {
    this.center = [this.center[0] - dx / this.scale, this.center[1] - dy / this.scale];
  }

  /** Whatever is under `pixel` stays there. */
  zoom(factor: number, pixel: Point = [this.width / 2, this.height / 2]): void {
    const held = this.toLevel(pixel);
    this.scale = clamp(this.scale * factor, SMALLEST_TILE, LARGEST_TILE);
    const [x, y] = this.toPixels(held);
    this.pan(pixel[0] - x, pixel[1] - y);
  }

  fit({ left, top, right, bottom }: Box): void {
    const across = (this.width - MARGIN * 2) / (right - left + 1);
    const down = (this.height - MARGIN * 2) / (bottom - top + 1);
    this.center = [(left + right) / 2, (top + bottom) / 2];
    this.scale = clamp(Math.min(across, down), SMALLEST_TILE, LARGEST_FITTED_TILE);
  }

  goTo(place: Point): void {
    this.center = place;
    this.scale = Math.max(this.scale, READABLE_TILE);
  }
}
