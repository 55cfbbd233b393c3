import { TILE, TILE_OF_SYMBOL } from '../../content/tiles.ts';

/** An enclosed space with more tiles than this is a yard. */
const LARGEST_ROOM = 190;
const UNKNOWN = 0;
const OUTDOORS = 1;
const ROOM_STYLES = 250;

/** The level as it was laid out, and which parts of it are rooms. Rooms are found as they come into view. */
export class Rooms {
  private readonly width: number;
  private readonly marks: Uint8Array;

  constructor(private readonly grid: readonly string[]) {
    this.width = grid[0].length;
    this.marks = new Uint8Array(this.width * grid.length);
  }

  original(column: number, row: number): number {
    return TILE_OF_SYMBOL.get(this.grid[row]?.[column] ?? ' ') ?? TILE.wall;
  }

  /** A number that all tiles of one room share; null outdoors and in walls. Doorways and windows join a room beside them. */
  at(column: number, row: number): number | null {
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

  private encloses(column: number, row: number): boolean {
    const tile = this.original(column, row);
    return tile === TILE.wall || tile === TILE.door || tile === TILE.glass;
  }

  private inside(column: number, row: number): number | null {
    if (this.encloses(column, row)) return null;
    const index = row * this.width + column;
    if (this.marks[index] === UNKNOWN) this.flood(index);
    return this.marks[index] === OUTDOORS ? null : this.marks[index];
  }

  private flood(start: number): void {
    const { width, marks } = this;
    const found = new Set([start]);
    let isOutdoors = false;
    for (const index of found) {
      isOutdoors = marks[index] === OUTDOORS || found.size > LARGEST_ROOM;
      if (isOutdoors) break;
      const [column, row] = [index % width, Math.floor(index / width)];
      if (!this.encloses(column - 1, row)) found.add(index - 1);
      if (!this.encloses(column + 1, row)) found.add(index + 1);
      if (!this.encloses(column, row - 1)) found.add(index - width);
      if (!this.encloses(column, row + 1)) found.add(index + width);
    }
    const mark = isOutdoors ? OUTDOORS : OUTDOORS + 1 + (Math.min(...found) % ROOM_STYLES);
    for (const index of found) marks[index] = mark;
  }
}
