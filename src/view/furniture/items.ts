import type { Lamp } from '../../content/atmosphere.ts';
import { FURNITURE } from '../../content/furniture/index.ts';
import type { Piece } from '../../content/furniture/piece.ts';
import { TILE } from '../../content/tiles.ts';
import { type Footprint, footprintOf, quarterTurns, someCell, suits } from '../../level/furniture.ts';
import type { LevelDocument } from '../../level/schema.ts';
import type { Rect } from '../../sim/frame/frame.ts';
import { tileIn } from '../terrain/rooms.ts';

/** A piece in its place. */
export interface Item extends Footprint {
  readonly kind: string;
  readonly piece: Piece;
  readonly turns: number;
  /** It is on wall tiles, but is drawn in place of the wall, on the floor: a tree, say, but not a chimney. */
  readonly standsFree?: boolean;
  /** A ground on walls that covers the whole level, and so goes on beyond its edge. */
  readonly isEndless?: boolean;
}

export type Furnished = Pick<LevelDocument, 'furniture' | 'theme' | 'scenery'> & { readonly grid: readonly string[] };

export const touches = ({ x, y, width, height, isEndless }: Item, area: Rect): boolean =>
  isEndless || (x <= area.right && x + width > area.left && y <= area.bottom && y + height > area.top);

/** The cells along the top, right, bottom and left of a footprint. */
export const sidesOf = ({ x, y, width, height }: Footprint): Footprint[] => [
  { x, y: y - 1, width, height: 1 },
  { x: x + width, y, width: 1, height },
  { x, y: y + height, width, height: 1 },
  { x: x - 1, y, width: 1, height },
];

export function sumOver(footprint: Footprint, score: (column: number, row: number) => number | boolean): number {
  let sum = 0;
  someCell(footprint, (column, row) => {
    sum += Number(score(column, row));
    return false;
  });
  return sum;
}

const mayStandFree = ({ piece }: Item) => piece.on === 'wall' && !piece.ground && !piece.mounted;

/** The pieces that a level names, less those on the wrong tiles. */
export function namedItems({ grid, furniture = [] }: Furnished): Item[] {
  const items = furniture.flatMap((placed): Item[] => {
    const piece = FURNITURE.get(placed.kind);
    if (!piece) return [];
    const item = { ...footprintOf(placed, piece), kind: placed.kind, piece, turns: quarterTurns(placed) };
    const isEndless = piece.ground && piece.on === 'wall' && item.width >= grid[0].length && item.height >= grid.length;
    const fits = piece.ground || !someCell(item, (column, row) => !suits(piece, tileIn(grid, column, row)));
    return fits ? [{ ...item, isEndless }] : [];
  });
  const taken = new Set<string>();
  for (const item of items.filter(mayStandFree)) someCell(item, (column, row) => !taken.add(`${column} ${row}`));
  // It stands free if there is more open ground around it than bare wall.
  const openness = (column: number, row: number) =>
    tileIn(grid, column, row) !== TILE.wall ? 1 : taken.has(`${column} ${row}`) ? 0 : -1;
  return items.map((item) =>
    mayStandFree(item)
      ? { ...item, standsFree: sidesOf(item).reduce((sum, side) => sum + sumOver(side, openness), 0) > 0 }
      : item,
  );
}

/** The lamps among a level's furniture. One on a crate names it as `on`, and should go out when that tile breaks. */
export const furnitureLamps = (level: Furnished): (Required<Lamp> & Pick<Piece, 'on'>)[] =>
  namedItems(level).flatMap(({ piece: { light, on }, x, y, width, height }) =>
    light ? [{ ...light, on, at: [x + (width - 1) / 2, y + (height - 1) / 2] }] : [],
  );
