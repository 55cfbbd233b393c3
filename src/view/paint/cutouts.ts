import { blankContext } from './atlas.ts';

/** About 48 MB. */
const MAX_PIXELS = 12_000_000;

/** Finished drawings that a canvas can copy as they are, which is many times quicker than turning their parts. */
export class Cutouts {
  /** Pixels for each tile. */
  scale = 0;
  private readonly canvases = new Map<string, HTMLCanvasElement>();
  private pixels = 0;

  /** They are made at the size that a tile has at a zoom of 1. */
  resize(scale: number): void {
    if (scale === this.scale) return;
    this.scale = scale;
    this.clear();
  }

  find(key: string): HTMLCanvasElement | undefined {
    return this.canvases.get(key);
  }

  /** A blank square that holds `radius` tiles around its middle. */
  add(key: string, radius: number): CanvasRenderingContext2D {
    const side = Math.ceil(radius * this.scale) * 2;
    if (this.pixels + side * side > MAX_PIXELS) this.clear();
    const context = blankContext(side, side);
    this.pixels += side * side;
    this.canvases.set(key, context.canvas);
    return context;
  }

  clear(): void {
    this.canvases.clear();
    this.pixels = 0;
  }
}
