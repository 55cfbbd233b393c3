import { USUAL_LAMP } from '../../content/atmosphere.ts';
import type { Piece } from '../../content/furniture/piece.ts';
import { STOPS, TILE, TILE_KINDS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { Level } from '../../level/schema.ts';
import type { TileView } from '../../sim/frame/frame.ts';
import { furnitureLamps } from '../furniture/items.ts';

export interface Lamp {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly color: number;
  /** Set for a piece of furniture: the tile that it stands on. */
  readonly on?: Piece['on'];
}

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const STEP = 0.1;
/** A lamp deeper in a wall than this lights only the wall. */
const DEEPEST = 3;
/** A lamp in a wall shines from its nearest face, and from those no more than this much farther. */
const FACE_SLACK = 0.55;

/** A level's own lamps, and those that its furniture gives. */
export const lampsOf = (level: Level): Lamp[] =>
  [...(level.lamps ?? []), ...furnitureLamps(level)].map(
    ({ at: [x, y], radius = USUAL_LAMP.radius, color = USUAL_LAMP.color, ...piece }) => ({
      ...piece,
      x,
      y,
      radius,
      color: Number.parseInt(color.slice(1), 16),
    }),
  );

const blocks = (tiles: TileView, x: number, y: number) =>
  (TILE_KINDS[tiles.at(Math.round(x), Math.round(y))].stops & STOPS.sight) !== 0;

/** One on a crate goes out when that is broken. */
export const isOn = (tiles: TileView, { x, y, on }: Lamp): boolean =>
  on !== 'crate' || tiles.at(Math.round(x), Math.round(y)) === TILE.crate;

/** Where a lamp's rays start: at the lamp, or just outside the wall or crate that it is on. */
export function originsOf(tiles: TileView, { x, y }: Lamp): Point[] {
  if (!blocks(tiles, x, y)) return [[x, y]];
  const depths = DIRECTIONS.map(([dx, dy]) => {
    let depth = STEP / 2;
    while (depth < DEEPEST && blocks(tiles, x + dx * depth, y + dy * depth)) depth += STEP;
    return depth;
  });
  const deepest = Math.min(DEEPEST, Math.min(...depths) + FACE_SLACK);
  return DIRECTIONS.flatMap(([dx, dy], side) => {
    const out = depths[side] + STEP * 2;
    return depths[side] < deepest ? [[x + dx * out, y + dy * out] as const] : [];
  });
}

/** A number that changes when a tile within a lamp's reach begins or ceases to stop light. */
export function surroundingsOf(tiles: TileView, { x, y, radius }: Lamp): number {
  let sum = 0;
  for (let row = Math.floor(y - radius); row <= Math.ceil(y + radius); row++)
    for (let column = Math.floor(x - radius); column <= Math.ceil(x + radius); column++)
      sum = (Math.imul(sum, 31) + Number(blocks(tiles, column, row))) | 0;
  return sum;
}
