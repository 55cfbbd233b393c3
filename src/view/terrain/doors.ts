import { TAU } from '../maths.ts';
import type { Pen } from '../paint/pen.ts';
import type { ThemeArt } from './themes.ts';

export function drawDoor(pen: Pen, { door }: ThemeArt, x: number, y: number, upright: boolean, tint?: number): void {
  if (upright) pen.stretched(door, x, y - 0.48, TAU / 4, 1.09, 1.8, 1, tint);
  else pen.stretched(door, x - 0.48, y, 0, 1.09, 1.8, 1, tint);
}

/** It stands against its frame. */
export function drawOpenDoor(pen: Pen, { door }: ThemeArt, x: number, y: number, upright: boolean): void {
  if (upright) pen.sprite(door, x, y - 0.42, -0.12, 0.85);
  else pen.sprite(door, x - 0.42, y, TAU / 4 + 0.12, 0.85);
}
