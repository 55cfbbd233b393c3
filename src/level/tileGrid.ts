import { STOPS, TILE, TILE_KINDS, TILE_OF_SYMBOL } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';

export const isStandable = (tile: number): boolean => (TILE_KINDS[tile].stops & STOPS.walking) === 0;

/** Doors open, and crates and glass break. */
export const isPassable = (tile: number): boolean => isStandable(tile) || TILE_KINDS[tile].breakable;

/** A rectangle of tiles, each an index in `TILE_KINDS`. A cell is `row * width + column`. */
export class TileGrid {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;

  constructor(width: number, height: number, fill: number = TILE.floor) {
    this.width = width;
    this.height = height;
    this.tiles = new Uint8Array(width * height).fill(fill);
  }

  /** From rows of tile symbols, all of one length. */
  static of(rows: readonly string[]): TileGrid {
    const map = new TileGrid(rows[0]?.length ?? 0, rows.length);
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) map.tiles[y * map.width + x] = TILE_OF_SYMBOL.get(row[x]) ?? TILE.wall;
    });
    return map;
  }

  /** The cell that holds a position, or undefined off the grid. */
  cellAt([x, y]: Point): number | undefined {
    const column = Math.round(x);
    const row = Math.round(y);
    return column >= 0 && column < this.width && row >= 0 && row < this.height ? row * this.width + column : undefined;
  }

  tileAt(at: Point): number {
    const cell = this.cellAt(at);
    return cell === undefined ? TILE.wall : this.tiles[cell];
  }

  centerOf(cell: number): [number, number] {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  rows(): string[] {
    const codes = TILE_KINDS.map(({ symbol }) => symbol.charCodeAt(0));
    return Array.from({ length: this.height }, (_, y) =>
      String.fromCharCode(...this.tiles.subarray(y * this.width, (y + 1) * this.width).map((tile) => codes[tile])),
    );
  }

  /** Spreads from some cells to their four neighbors, breadth first, into each cell that `enter` accepts. */
  spread(starts: readonly number[], enter: (cell: number, from: number) => boolean): number[] {
    const { width, tiles } = this;
    const queue = [...starts];
    for (const cell of queue) {
      const column = cell % width;
      if (column > 0 && enter(cell - 1, cell)) queue.push(cell - 1);
      if (column < width - 1 && enter(cell + 1, cell)) queue.push(cell + 1);
      if (cell >= width && enter(cell - width, cell)) queue.push(cell - width);
      if (cell + width < tiles.length && enter(cell + width, cell)) queue.push(cell + width);
    }
    return queue;
  }

  /** Marks with 1 each cell that can be walked to from some places, given some cells that triggers open. */
  reachableFrom(places: readonly Point[], opened: ReadonlySet<number> = new Set()): Uint8Array {
    const reached = new Uint8Array(this.tiles.length);
    const starts = places.flatMap((at) => this.cellAt(at) ?? []);
    for (const cell of starts) reached[cell] = 1;
    this.spread(starts, (cell) => {
      if (reached[cell] || !(isPassable(this.tiles[cell]) || opened.has(cell))) return false;
      reached[cell] = 1;
      return true;
    });
    return reached;
  }
}
