// A document's grid stays as its author typed it, with short rows, spaces and the legend's characters.
import { TILE, TILE_KINDS, TILE_OF_SYMBOL } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { tileOf } from '../../level/grid.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { TileGrid } from '../../level/tileGrid.ts';
import { clamp } from '../../view/maths.ts';
import { remembered } from './remembered.ts';

export const WALL = TILE_KINDS[TILE.wall].symbol;
export const FLOOR = TILE_KINDS[TILE.floor].symbol;

/** Whole columns and rows, both ends included. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const boxBetween = ([x1, y1]: Point, [x2, y2]: Point): Box => ({
  left: Math.min(x1, x2),
  top: Math.min(y1, y2),
  right: Math.max(x1, x2),
  bottom: Math.max(y1, y2),
});

/** Adding 0 turns -0 into 0. */
export const tileUnder = ([x, y]: Point): [number, number] => [Math.round(x) + 0, Math.round(y) + 0];

/** An emoji in a legend is one tile but two UTF-16 units. */
const lengthOf = (row: string) => (/[\ud800-\udbff]/.test(row) ? [...row].length : row.length);

export const sizeOf = remembered((grid: readonly string[]) => ({
  width: Math.max(0, ...grid.map(lengthOf)),
  height: grid.length,
}));

export function boxOf({ grid }: LevelDocument): Box {
  const { width, height } = sizeOf(grid);
  return { left: 0, top: 0, right: width - 1, bottom: height - 1 };
}

/** The legend's entries that the reader accepts, by character. */
export const legendOf = remembered((legend: LevelDocument['legend']) => {
  const entries = Object.entries(legend ?? {}).map(([key, entry]) => [key.trim(), entry] as const);
  return new Map(entries.filter(([key]) => lengthOf(key) === 1 && key !== WALL && key !== FLOOR));
});

const plainRowsOf = remembered((grid: readonly string[], legend: LevelDocument['legend']) => {
  const { width } = sizeOf(grid);
  const entries = legendOf(legend);
  const plain = (symbol: string) => {
    if (entries.has(symbol)) return FLOOR;
    return TILE_KINDS[tileOf(symbol) ?? TILE.floor].symbol;
  };
  const takesTiles = [...entries.keys()].some((symbol) => TILE_OF_SYMBOL.has(symbol));
  const odd = takesTiles ? /[^.#]/gu : /[^.#+x%=~]/gu;
  return grid.map((row) => row.replace(odd, plain).padEnd(width, WALL));
});

/** The grid as a rectangle of nothing but tile symbols. */
export const plainRows = ({ grid, legend }: LevelDocument): readonly string[] => plainRowsOf(grid, legend);

export const tileAt = (level: LevelDocument, [x, y]: Point): number | undefined =>
  TILE_OF_SYMBOL.get(plainRows(level)[y]?.[x]);

/** Fills boxes with a tile, as far as they are on the grid. The legend's characters are entities, so they stay. */
export function paint(level: LevelDocument, boxes: Iterable<Box>, tile: number): LevelDocument {
  const { width, height } = sizeOf(level.grid);
  const legend = legendOf(level.legend);
  const { symbol } = TILE_KINDS[tile];
  if (legend.has(symbol)) return level;
  const opened = new Map<number, string[]>();
  for (const { left, top, right, bottom } of boxes) {
    const [from, to] = [Math.max(0, left), Math.min(width - 1, right)];
    for (let y = Math.max(0, top); y <= Math.min(height - 1, bottom) && from <= to; y++) {
      const cells = opened.get(y) ?? [...level.grid[y]];
      opened.set(y, cells);
      while (cells.length <= to) cells.push(WALL);
      for (let x = from; x <= to; x++) if (legend.size === 0 || !legend.has(cells[x])) cells[x] = symbol;
    }
  }
  const grid = level.grid.map((row, y) => {
    const painted = opened.get(y)?.join('') ?? row;
    // An equal row stays the same string, which the history's steps then share.
    return painted === row ? row : painted;
  });
  return grid.every((row, y) => row === level.grid[y]) ? level : { ...level, grid };
}

export function dab([x, y]: Point, size: number): Box {
  const [left, top] = [x - Math.floor((size - 1) / 2), y - Math.floor((size - 1) / 2)];
  return { left, top, right: left + size - 1, bottom: top + size - 1 };
}

/** Steps only along columns and rows, so that a slanting corridor can be walked. */
export function line([x, y]: Point, [toX, toY]: Point, size: number): Box[] {
  const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
  const [stepX, stepY] = [Math.sign(toX - x), Math.sign(toY - y)];
  const boxes = [dab([x, y], size)];
  for (let columns = 0, rows = 0; columns < across || rows < down; ) {
    if ((1 + 2 * columns) * down < (1 + 2 * rows) * across) columns++;
    else rows++;
    boxes.push(dab([x + columns * stepX, y + rows * stepY], size));
  }
  return boxes;
}

export const outline = (box: Box): Box[] => [
  { ...box, bottom: box.top },
  { ...box, top: box.bottom },
  { ...box, right: box.left },
  { ...box, left: box.right },
];

/** The tiles of one sort that touch the one at `start`, as runs along rows. */
export function region(level: LevelDocument, start: Point): Box[] {
  const map = TileGrid.of(plainRows(level));
  const first = map.cellAt(start);
  if (first === undefined) return [];
  const { kinds: tiles, width, height } = map;
  const [tile, found] = [tiles[first], TILE_KINDS.length];
  tiles[first] = found;
  map.spread([first], (cell) => {
    if (tiles[cell] !== tile) return false;
    tiles[cell] = found;
    return true;
  });
  const runs: Box[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const left = x;
      while (x < width && map.at(x, y) === found) x++;
      if (x > left) runs.push({ left, top: y, right: x - 1, bottom: y });
    }
  }
  return runs;
}

const SEARCHED_TILES = 40;

/** The nearest tile of one sort, or else the nearest of any sort. */
export function nearestTile(level: LevelDocument, place: Point, wanted: number): [number, number] {
  const { right, bottom } = boxOf(level);
  const [x, y] = tileUnder([clamp(place[0], 0, right), clamp(place[1], 0, bottom)]);
  for (let far = 0; far <= SEARCHED_TILES; far++) {
    for (let row = y - far; row <= y + far; row++) {
      const aside = far - Math.abs(row - y);
      for (const column of [x - aside, x + aside]) if (tileAt(level, [column, row]) === wanted) return [column, row];
    }
  }
  return [x, y];
}
