// How a sound in the world reaches the steered survivor. Distances are in tiles.
import { STOPS } from '../content/tiles.ts';
import { type Point, toTicks } from '../content/vocabulary.ts';
import type { Frame, TileView } from '../sim/frame/frame.ts';
import { blindTicksOf } from '../view/statusLooks.ts';

export interface Ears {
  readonly x: number;
  readonly y: number;
  /** 1 after a flashbang, falling to 0 as sight returns. */
  readonly deafness: number;
  readonly tiles: TileView;
}

export interface Heard {
  readonly volume: number;
  /** From -1, left, to 1. */
  readonly pan: number;
  readonly muffled: boolean;
}

export const UNPLACED: Heard = { volume: 1, pan: 0, muffled: false };

const HALF_VOLUME_DISTANCE = 12;
const FULL_PAN_DISTANCE = 10;
/** Short of 1, since a sound in one ear alone is tiring on headphones. */
const WIDEST_PAN = 0.8;
/** These two multiply the volume. */
const THROUGH_WALL = 0.6;
const WHILE_DEAF = 0.45;
const RECOVERY_TICKS = toTicks(1.5);
const MUFFLING_DEAFNESS = 0.3;
/** A bullet's impact or an opened door lies in the wall itself, so the line to a sound stops this short of it. */
const WALL_DEPTH = 0.75;

export function earsOf(frame: Frame): Ears | null {
  const unit = frame.unit(frame.steered);
  if (!unit) return null;
  return {
    x: unit.x,
    y: unit.y,
    deafness: Math.min(1, blindTicksOf(frame.catalog, unit) / RECOVERY_TICKS),
    tiles: frame.tiles,
  };
}

/** From 1 at the ears to 0 at `range`. */
export function fade(distance: number, range: number): number {
  return distance >= range ? 0 : (1 - (distance / range) ** 2) / (1 + distance / HALF_VOLUME_DISTANCE);
}

export const distanceTo = (ears: Ears, [x, y]: Point): number => Math.sqrt((x - ears.x) ** 2 + (y - ears.y) ** 2);

/** Casts a ray, so it is for sounds that will be played. `radius` is how far the source itself spreads. */
export function hear(ears: Ears, at: Point, range: number, radius = 0): Heard {
  const [east, south] = [at[0] - ears.x, at[1] - ears.y];
  const distance = distanceTo(ears, at);
  const share = 1 - WALL_DEPTH / distance;
  const walled =
    share > 0 && !ears.tiles.isClear(ears.x, ears.y, ears.x + east * share, ears.y + south * share, STOPS.sight);
  const dulling = (walled ? THROUGH_WALL : 1) * (1 - ears.deafness * (1 - WHILE_DEAF));
  return {
    volume: fade(Math.max(0, distance - radius), range) * dulling,
    pan: WIDEST_PAN * Math.max(-1, Math.min(1, east / FULL_PAN_DISTANCE)),
    muffled: walled || ears.deafness > MUFFLING_DEAFNESS,
  };
}
