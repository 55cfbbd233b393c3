import type { Pen, Points } from './pen.ts';
import type { Sprite } from './sprites.ts';
import type { Blitter } from './surface.ts';

export type FullPen = Pen & Blitter & Compositor;

/** A sprite whose pivot is at the center of a rim. */
export interface Cone {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly size: number;
  readonly alpha: number;
  readonly tint: number;
}

/** What light needs of a pen. */
export interface Compositor {
  /** Whether a graphics card draws, so that one more pass over the whole screen is cheap. */
  readonly isAccelerated: boolean;
  /** Draws only as much of a sprite as lies between its pivot and `rim`, which must stay within its box. */
  clipped(sprite: Sprite, cone: Cone, rim: Points): void;
  /** Adds what `paint` draws to what is there. */
  added(paint: () => void): void;
  /** Multiplies what is there by what `paint` draws. */
  shaded(paint: () => void): void;
  /** Multiplies the screen by what `paint` draws on a texture with one pixel for each `coarseness` of the screen's. */
  multiplied(coarseness: number, paint: (pen: FullPen) => void): void;
}
