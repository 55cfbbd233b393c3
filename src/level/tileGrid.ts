import { STOPS, TILE, TILE_KINDS, TILE_OF_SYMBOL } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';

export const isStandable = (tile: number): boolean => (TILE_KINDS[tile].stops & STOPS.walking) === 0;

/** Doors open, and crates and glass break. */
export const isPassable = (tile: number): boolean => isStandable(tile) || TILE_KINDS[tile].breakable;

/**
 * A rectangle of tiles, each an index in `TILE_KINDS`. A cell is an index in `kinds`, which also holds a border of wall,
 * so that rays and searches need no bounds checks.
 */
export class TileGrid {
  /** The step between rows. */
  readonly stride: number;
  readonly kinds: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    fill: number = TILE.floor,
  ) {
    this.stride = width + 2;
    this.kinds = new Uint8Array(this.stride * (height + 2)).fill(TILE.wall);
    if (fill === TILE.wall) return;
    for (let row = 0; row < height; row++) this.kinds.fill(fill, this.indexOf(0, row), this.indexOf(width, row));
  }

  /** From rows of tile symbols. Short rows end in wall. */
  static of(rows: readonly string[]): TileGrid {
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    const grid = new TileGrid(width, rows.length, TILE.wall);
    rows.forEach((symbols, row) => {
      for (let column = 0; column < symbols.length; column++)
        grid.kinds[grid.indexOf(column, row)] = TILE_OF_SYMBOL.get(symbols[column]) ?? TILE.wall;
    });
    return grid;
  }

  indexOf(column: number, row: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  columnOf(cell: number): number {
    return (cell % this.stride) - 1;
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.stride) - 1;
  }

  contains(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.width && row < this.height;
  }

  at(column: number, row: number): number {
    return this.contains(column, row) ? this.kinds[this.indexOf(column, row)] : TILE.wall;
  }

  /** The cell that holds a position, or undefined off the grid. */
  cellAt([x, y]: Point): number | undefined {
    const column = Math.round(x);
    const row = Math.round(y);
    return this.contains(column, row) ? this.indexOf(column, row) : undefined;
  }

  tileAt([x, y]: Point): number {
    return this.at(Math.round(x), Math.round(y));
  }

  centerOf(cell: number): [number, number] {
    return [this.columnOf(cell), this.rowOf(cell)];
  }

  rows(): string[] {
    const codes = TILE_KINDS.map(({ symbol }) => symbol.charCodeAt(0));
    return Array.from({ length: this.height }, (_, row) => {
      const kinds = this.kinds.subarray(this.indexOf(0, row), this.indexOf(this.width, row));
      return String.fromCharCode(...kinds.map((kind) => codes[kind]));
    });
  }

  /** Locks the doors at some places. A place with no door is left as it is. */
  lock(places: readonly Point[]): void {
    for (const at of places) if (this.tileAt(at) === TILE.door) this.set(this.cellAt(at) as number, TILE.lockedDoor);
  }

  set(cell: number, kind: number): void {
    this.kinds[cell] = kind;
  }

  /** Spreads from some cells to their four neighbors, breadth first, into each that `enter` accepts. Never into the border. */
  spread(starts: readonly number[], enter: (cell: number, from: number) => boolean): number[] {
    const { width, stride } = this;
    const [secondRow, lastRow] = [this.indexOf(0, 1), this.indexOf(0, this.height - 1)];
    const queue = [...starts];
    for (const cell of queue) {
      const column = this.columnOf(cell);
      if (column > 0 && enter(cell - 1, cell)) queue.push(cell - 1);
      if (column < width - 1 && enter(cell + 1, cell)) queue.push(cell + 1);
      if (cell >= secondRow && enter(cell - stride, cell)) queue.push(cell - stride);
      if (cell < lastRow && enter(cell + stride, cell)) queue.push(cell + stride);
    }
    return queue;
  }

  /** Marks with 1 each cell that can be walked to from some places, given some cells that triggers open. */
  reachableFrom(places: readonly Point[], opened: ReadonlySet<number> = new Set()): Uint8Array {
    const reached = new Uint8Array(this.kinds.length);
    const starts = places.flatMap((at) => this.cellAt(at) ?? []);
    for (const cell of starts) reached[cell] = 1;
    this.spread(starts, (cell) => {
      if (reached[cell] || !(isPassable(this.kinds[cell]) || opened.has(cell))) return false;
      reached[cell] = 1;
      return true;
    });
    return reached;
  }
}
