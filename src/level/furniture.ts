import * as z from 'zod';
import { count, kindName } from '../content/fields.ts';
import type { Piece } from '../content/furniture/piece.ts';
import { TILE } from '../content/tiles.ts';
import { LIMITS } from './limits.ts';

const cell = z.int().min(-100_000).max(100_000);
const side = z.int().min(1).max(LIMITS.side);

export const placedPieceSchema = z.object({
  kind: kindName('furniture', 'A piece of furniture, or a ground.'),
  at: z.tuple([cell, cell]).describe('[column, row] of its top left cell, after turning.'),
  turn: count(0, 270, 'Degrees clockwise: 0, 90, 180 or 270.').optional(),
  size: z.tuple([side, side]).describe('[columns, rows] that a ground covers.').optional(),
});

export type PlacedPiece = z.infer<typeof placedPieceSchema>;

export interface Footprint {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const quarterTurns = ({ turn = 0 }: PlacedPiece): number => Math.round(turn / 90);

export function footprintOf(placed: PlacedPiece, piece: Piece): Footprint {
  const [across, down] = piece.size;
  const turned = quarterTurns(placed) % 2 ? [down, across] : [across, down];
  const [width, height] = (piece.ground && placed.size) || turned;
  return { x: placed.at[0], y: placed.at[1], width, height };
}

export function someCell({ x, y, width, height }: Footprint, test: (column: number, row: number) => boolean): boolean {
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) if (test(column, row)) return true;
  return false;
}

/** Ground for floors also runs on under doors, glass, crates and cover. */
export const suits = ({ on, ground }: Piece, tile: number): boolean =>
  ground && on === 'floor' ? tile !== TILE.wall && tile !== TILE.water : tile === TILE[on];
