import type { Piece } from '../../content/furniture/piece.ts';
import { TILE } from '../../content/tiles.ts';
import { someCell, suits } from '../../level/furniture.ts';
import { hash, TAU } from '../maths.ts';
import { type Easel, inTiles } from '../terrain/shapes.ts';
import { forEachCell, type Site } from '../terrain/site.ts';
import type { Item } from './items.ts';
import { bitmapOf } from './pictures.ts';

/** How far a piece's shadow falls, in tiles, by what it is on. */
const HEIGHTS: Readonly<Record<Piece['on'], number>> = { floor: 0, water: 0.05, cover: 0.09, crate: 0.17, wall: 0.22 };
const SHADOW = '#14161d70';
/** Under this many pixels a tile, shadows are not worth their time. */
const LEAST_SHADED = 14;

/** Fills a shape with a ground's picture, which repeats from the item's corner. */
export function fillWithGround(easel: Easel, item: Pick<Item, 'kind' | 'piece' | 'turns' | 'x' | 'y'>, shape: Path2D) {
  const { canvas, detail } = bitmapOf(item, easel.pen.scale);
  inTiles(easel, (context) => {
    const pattern = context.createPattern(canvas, 'repeat') as CanvasPattern;
    pattern.setTransform({ a: 1 / detail, d: 1 / detail, e: item.x - 0.5, f: item.y - 0.5 });
    context.fillStyle = pattern;
    context.fill(shape);
  });
}

function paintGround(easel: Easel, site: Site, item: Item): void {
  const { x, y, width, height, piece } = item;
  const shape = new Path2D();
  forEachCell(site.area, item, (column, row) => {
    // A floor also runs on under walls, which may have round corners or be drawn as trees.
    if (piece.on === 'water' && site.tiles.at(column, row) !== TILE.water) return;
    shape.rect(column - 0.5, row - 0.5, 1, 1);
    const isInside = column > x && row > y && column < x + width - 1 && row < y + height - 1;
    if (!piece.ragged || isInside) return;
    for (const salt of [0, 3, 6]) {
      const [across, down, size] = [0, 1, 2].map((part) => hash(column, row, site.seed + salt + part));
      const radius = 0.3 + size * 0.3;
      const [middleX, middleY] = [column + across * 0.7 - 0.35, row + down * 0.7 - 0.35];
      shape.moveTo(middleX + radius, middleY);
      shape.arc(middleX, middleY, radius, 0, TAU);
    }
  });
  fillWithGround(easel, item, shape);
}

/** A piece loses each cell whose tile has been broken. */
export function paintItem(easel: Easel, site: Site, item: Item): void {
  const { piece, x, y, width, height } = item;
  if (piece.ground) {
    paintGround(easel, site, item);
    return;
  }
  const { scale } = easel.pen;
  const { canvas, detail } = bitmapOf(item, scale);
  const isGone = (column: number, row: number) => !suits(piece, site.tiles.at(column, row));
  inTiles(easel, (context) => {
    const fall = HEIGHTS[piece.on] * scale * (piece.mounted ? 0.4 : 1);
    if (fall > 0 && scale >= LEAST_SHADED)
      Object.assign(context, { shadowColor: SHADOW, shadowBlur: fall, shadowOffsetX: fall * 0.8, shadowOffsetY: fall });
    if (!someCell(item, isGone)) return context.drawImage(canvas, x - 0.5, y - 0.5, width, height);
    forEachCell(site.area, item, (column, row) => {
      const [left, top] = [(column - x) * detail, (row - y) * detail];
      if (!isGone(column, row)) context.drawImage(canvas, left, top, detail, detail, column - 0.5, row - 0.5, 1, 1);
    });
  });
}
