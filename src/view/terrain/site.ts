import type { Time } from '../../content/atmosphere.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { suits } from '../../level/furniture.ts';
import type { Rect, TileView } from '../../sim/frame/frame.ts';
import type { Furnishing } from '../furniture/furnishing.ts';
import type { Item } from '../furniture/items.ts';
import { hasPicture } from '../furniture/pictures.ts';
import { grown } from '../maths.ts';
import type { Rooms } from './rooms.ts';
import type { ThemeArt } from './themes.ts';

/** What the theme draws of a tile over a map's own art: nothing, only what stands on the ground, or the ground too. */
export type ThemeShare = 'none' | 'fixture' | 'whole';

/** All that says how a level's ground looks. */
export interface Land {
  readonly tiles: Pick<TileView, 'width' | 'height' | 'at'>;
  readonly rooms: Rooms;
  readonly theme: ThemeArt;
  readonly time?: Time;
  readonly seed: number;
  readonly furnishing: Furnishing;
  /** Set where the level has art of its own. */
  readonly share?: (column: number, row: number) => ThemeShare;
}

/** The patch of a level that is being painted. */
export interface Site extends Land {
  /** Whole columns and rows, both ends included. */
  readonly area: Rect;
  /** The furniture there that has its picture, the lowest first. */
  readonly items: readonly Item[];
  /** The piece that is drawn in place of a wall, crate or cover. */
  pieceAt(column: number, row: number): Item | undefined;
  /** Whether a ground lies on a wall. */
  isSurfaced(column: number, row: number): boolean;
}

/** How a tile is drawn depends on the tiles this far from it. */
export const NEIGHBORHOOD = 2;

export function forEachCell(area: Rect, item: Item, visit: (column: number, row: number) => void): void {
  const { x, y, width, height } = item.isEndless ? { x: -1e6, y: -1e6, width: 2e6, height: 2e6 } : item;
  for (let row = Math.max(y, area.top); row <= Math.min(y + height - 1, area.bottom); row++)
    for (let column = Math.max(x, area.left); column <= Math.min(x + width - 1, area.right); column++)
      visit(column, row);
}

export function siteOf(land: Land, area: Rect): Site {
  const known = grown(area, NEIGHBORHOOD);
  const items = land.furnishing(known).filter(({ kind }) => hasPicture(kind));
  const indexOf = (column: number, row: number) => (row - known.top) * 4096 + column - known.left;
  const pieces = new Map<number, Item>();
  const surfaced = new Set<number>();
  for (const item of items) {
    const { piece } = item;
    const replaces = item.standsFree || piece.on === 'cover' || piece.on === 'crate';
    if (!replaces && !(piece.ground && piece.on === 'wall')) continue;
    forEachCell(known, item, (column, row) => {
      if (!suits(piece, land.tiles.at(column, row))) return;
      if (replaces) pieces.set(indexOf(column, row), item);
      else surfaced.add(indexOf(column, row));
    });
  }
  return {
    ...land,
    area,
    items,
    pieceAt: (column, row) => pieces.get(indexOf(column, row)),
    isSurfaced: (column, row) => surfaced.has(indexOf(column, row)),
  };
}

export const isOnGrid = ({ tiles }: Pick<Land, 'tiles'>, column: number, row: number): boolean =>
  column >= 0 && row >= 0 && column < tiles.width && row < tiles.height;

/** Whether this is a wall that no piece stands in for. */
export const isWall = (site: Site, column: number, row: number): boolean =>
  site.tiles.at(column, row) === TILE.wall && !site.pieceAt(column, row);

/** Each that the theme draws. */
export function forEachTile({ area, share }: Site, visit: (column: number, row: number) => void): void {
  for (let row = area.top; row <= area.bottom; row++) {
    for (let column = area.left; column <= area.right; column++)
      if (share?.(column, row) !== 'none') visit(column, row);
  }
}

export function cellsWhere(site: Site, test: (column: number, row: number) => boolean): Point[] {
  const cells: Point[] = [];
  forEachTile(site, (column, row) => test(column, row) && cells.push([column, row]));
  return cells;
}
