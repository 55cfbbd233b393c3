import type { Rect } from '../../sim/frame/frame.ts';
import { COLORS } from '../palette.ts';
import type { Sprite } from './sprites.ts';

/** Where a sprite's pivot goes, where its two axes point, and how it is colored. */
export interface Stamp {
  x: number;
  y: number;
  a: number;
  b: number;
  c: number;
  d: number;
  alpha: number;
  /** Multiplies its colors. */
  tint: number;
  /** Is added to its colors. */
  glow: number;
}

export const createStamp = (): Stamp => ({ x: 0, y: 0, a: 1, b: 0, c: 0, d: 1, alpha: 1, tint: COLORS.white, glow: 0 });

export interface Stamper {
  stamp(sprite: Sprite, stamp: Readonly<Stamp>): void;
}

/** Something that looks the same for the same `key`, and reaches `reach` tiles from its place. */
export interface Repeatable {
  key(): string;
  reach(): number;
  paint(pen: Pen, x: number, y: number): void;
}

/** A list of points, as `x, y, x, y…`. */
export type Points = readonly number[];

/**
 * Draws at once, in tiles, in the order of the calls. Nothing is kept between frames, so nothing can leak or go stale.
 * Flat shapes are far cheaper for each pixel than sprites, but changing between the two costs a draw call.
 */
export abstract class Pen implements Stamper {
  /** Canvas pixels for each tile, and the canvas position of `[0, 0]`. */
  scale = 1;
  originX = 0;
  originY = 0;
  private readonly scratch = createStamp();

  abstract stamp(sprite: Sprite, stamp: Readonly<Stamp>): void;
  abstract rect(x: number, y: number, width: number, height: number, color: number, alpha: number): void;
  /** Fills the triangles between a center and its rim. With `fadeAt`, the fill thins to nothing at that radius. */
  abstract fan(x: number, y: number, rim: Points, color: number, alpha: number, fadeAt?: number): void;
  /** Fills a convex shape for each four points. */
  abstract quads(corners: Points, color: number, alpha: number): void;
  abstract path(points: Points, width: number, color: number, alpha: number): void;

  sprite(sprite: Sprite, x: number, y: number, angle = 0, size = 1, alpha = 1, tint: number = COLORS.white): void {
    this.stretched(sprite, x, y, angle, size, size, alpha, tint);
  }

  stretched(
    sprite: Sprite,
    x: number,
    y: number,
    angle: number,
    long: number,
    wide: number,
    alpha = 1,
    tint: number = COLORS.white,
  ): void {
    const cos = angle === 0 ? 1 : Math.cos(angle);
    const sin = angle === 0 ? 0 : Math.sin(angle);
    const stamp = this.scratch;
    stamp.x = x;
    stamp.y = y;
    stamp.a = cos * long;
    stamp.b = sin * long;
    stamp.c = -sin * wide;
    stamp.d = cos * wide;
    stamp.alpha = Math.min(1, alpha);
    stamp.tint = tint;
    if (alpha > 0) this.stamp(sprite, stamp);
  }

  repeated(drawing: Repeatable, x: number, y: number): void {
    drawing.paint(this, x, y);
  }

  /** Shows what another pen shows, with one pixel for each `coarseness` of that one's. */
  follow({ scale, originX, originY }: Pen, coarseness: number): this {
    this.scale = scale / coarseness;
    this.originX = originX / coarseness;
    this.originY = originY / coarseness;
    return this;
  }

  /** The edges of an area on the canvas, in whole pixels. */
  protected pixelsOf({ left, top, right, bottom }: Rect): Rect {
    const across = (x: number) => Math.round(x * this.scale + this.originX);
    const down = (y: number) => Math.round(y * this.scale + this.originY);
    return { left: across(left), top: down(top), right: across(right), bottom: down(bottom) };
  }

  /** A line with a dark edge, which reads on any ground. */
  edgedPath(points: Points, width: number, color: number, alpha: number): void {
    this.path(points, width + 0.07, COLORS.ink, alpha * 0.75);
    this.path(points, width, color, alpha);
  }
}
