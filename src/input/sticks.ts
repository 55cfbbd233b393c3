import type { Point } from '../content/vocabulary.ts';
import type { Direction } from './focus.ts';

export const CENTERED: Point = [0, 0];
/** Few sticks reach a full 1 in every direction. */
const RIM = 0.95;

export const lengthOf = ([x, y]: Point): number => Math.hypot(x, y);
export const scaled = ([x, y]: Point, factor: number): Point => [x * factor, y * factor];

/** A radial dead zone: the direction is kept, and the length runs from 0 at the zone's edge to 1 at the rim. */
export function pastDeadZone(stick: Point, deadZone: number): Point {
  const length = lengthOf(stick);
  return length > deadZone ? scaled(stick, Math.min(1, (length - deadZone) / (RIM - deadZone)) / length) : CENTERED;
}

/** The way that a stick is clearly pushed, if it is. */
export function directionOf([x, y]: Point): Direction | undefined {
  if (Math.hypot(x, y) < 0.5) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}
