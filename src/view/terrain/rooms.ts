import { TILE, TILE_OF_SYMBOL } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';

/** An enclosed space with more tiles than this is a yard. */
const LARGEST_ROOM = 190;
const UNKNOWN = 0;
const OUTDOORS = 1;
const FIRST_ROOM = 2;
const ROOM_STYLES = 250;
/** How far from a wall tile its room is looked for. */
const WIDEST_PIECE = 6;

export const tileIn = (grid: readonly string[], column: number, row: number): number =>
  TILE_OF_SYMBOL.get(grid[row]?.[column] ?? ' ') ?? TILE.wall;

export interface Enclosure {
  /** A number from which its floor and its use are picked. */
  readonly style: number;
  readonly cells: readonly Point[];
}

/** The level as it was laid out, and which parts of it are rooms. Rooms are found as they come into view. */
export class Rooms {
  private readonly width: number;
  private readonly marks: Uint32Array;
  private readonly found: Enclosure[] = [];

  constructor(private readonly grid: readonly string[]) {
    this.width = grid[0].length;
    this.marks = new Uint32Array(this.width * grid.length);
  }

  has(column: number, row: number): boolean {
    return this.grid[row]?.[column] !== undefined;
  }

  original(column: number, row: number): number {
    return tileIn(this.grid, column, row);
  }

  /** Null outdoors and in walls. Doorways and windows join a room beside them. */
  at(column: number, row: number): Enclosure | null {
    const tile = this.original(column, row);
    if (tile === TILE.wall) return null;
    if (tile !== TILE.door && tile !== TILE.glass) return this.inside(column, row);
    return (
      this.inside(column, row - 1) ??
      this.inside(column - 1, row) ??
      this.inside(column, row + 1) ??
      this.inside(column + 1, row)
    );
  }

  /** For a wall, such as a pillar, the room of the nearest open tile. */
  around(column: number, row: number): Enclosure | null {
    for (let far = 0; far <= WIDEST_PIECE; far++) {
      const open = [
        [column - far, row],
        [column + far, row],
        [column, row - far],
        [column, row + far],
      ].find(([x, y]) => this.original(x, y) !== TILE.wall);
      if (open) return this.at(open[0], open[1]);
    }
    return null;
  }

  private encloses(column: number, row: number): boolean {
    const tile = this.original(column, row);
    return tile === TILE.wall || tile === TILE.door || tile === TILE.glass;
  }

  private inside(column: number, row: number): Enclosure | null {
    if (this.encloses(column, row)) return null;
    const index = row * this.width + column;
    if (this.marks[index] === UNKNOWN) this.flood(index);
    return this.marks[index] === OUTDOORS ? null : this.found[this.marks[index] - FIRST_ROOM];
  }

  private flood(start: number): void {
    const { width, marks } = this;
    const cellOf = (index: number): Point => [index % width, Math.floor(index / width)];
    const found = new Set([start]);
    let isOutdoors = false;
    for (const index of found) {
      isOutdoors = marks[index] === OUTDOORS || found.size > LARGEST_ROOM;
      if (isOutdoors) break;
      const [column, row] = cellOf(index);
      if (!this.encloses(column - 1, row)) found.add(index - 1);
      if (!this.encloses(column + 1, row)) found.add(index + 1);
      if (!this.encloses(column, row - 1)) found.add(index - width);
      if (!this.encloses(column, row + 1)) found.add(index + width);
    }
    for (const index of found) marks[index] = isOutdoors ? OUTDOORS : FIRST_ROOM + this.found.length;
    if (!isOutdoors)
      this.found.push({ style: FIRST_ROOM + (Math.min(...found) % ROOM_STYLES), cells: [...found].map(cellOf) });
  }
}
