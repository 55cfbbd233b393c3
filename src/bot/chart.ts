import { STOPS, TILE, TILE_KINDS } from '../content/tiles.ts';
import { TileGrid } from '../level/tileGrid.ts';
import { isWithin, tileOf } from '../sim/core/math.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { TileMap } from '../sim/space/tileMap.ts';
import type { Spot } from './geometry.ts';
import { REFLEXES, WALKING } from './habits.ts';

const UNKNOWN = 0;
/** Unknown, but beside a tile that can be seen through: the only kind worth a look. */
const NEXT = 1;
const KNOWN = 2;
/** From a tile's center to just outside its edge. */
const FACE = 0.55;
/** Tiles this near are known even to a blinded survivor. */
const TOUCH = 1 + FACE / 2;

const isOpaque = (kind: number) => (TILE_KINDS[kind].stops & STOPS.sight) !== 0;

/** The tiles as the squad last saw them. What it has not seen counts as wall. A cell is an index in `tiles`. */
export class Chart {
  readonly tiles: TileMap;
  /** Each cell whose tile has changed, in order, for whoever keeps something by tile. */
  readonly changes: number[] = [];
  private readonly knowledge: Uint8Array;
  /** The number of the last search of known ground that covered each cell. */
  private readonly swept: Uint32Array;
  private sweep = 1;

  constructor(width: number, height: number) {
    this.tiles = new TileMap(new TileGrid(width, height, TILE.wall));
    // The map's border of wall is known from the start.
    this.knowledge = new Uint8Array(this.tiles.kinds.length).fill(KNOWN);
    this.swept = new Uint32Array(this.tiles.kinds.length);
    for (let row = 0; row < height; row++)
      this.knowledge.fill(UNKNOWN, this.tiles.indexOf(0, row), this.tiles.indexOf(width, row));
  }

  cellOf({ x, y }: Spot): number {
    return this.tiles.indexOf(tileOf(x), tileOf(y));
  }

  spotOf(cell: number): Spot {
    return { x: this.tiles.columnOf(cell), y: this.tiles.rowOf(cell) };
  }

  isClear(from: Spot, to: Spot, stops: number = STOPS.sight): boolean {
    return this.tiles.isClear(from.x, from.y, to.x, to.y, stops);
  }

  isWideClear(from: Spot, to: Spot, radius: number, stops: number): boolean {
    return this.tiles.isWideClear(from.x, from.y, to.x, to.y, radius, stops);
  }

  isKnown(place: Spot): boolean {
    return this.knowledge[this.cellOf(place)] === KNOWN;
  }

  /** Takes each locked door to have been unlocked, until it is seen again. */
  doubtLocks(): void {
    for (const cell of new Set(this.changes)) if (this.tiles.kinds[cell] === TILE.lockedDoor) this.set(cell, TILE.door);
  }

  private set(cell: number, kind: number): void {
    this.tiles.set(cell, kind);
    this.changes.push(cell);
  }

  bordersUnknown(cell: number): boolean {
    const { knowledge, tiles } = this;
    const { stride } = tiles;
    return (
      Math.min(knowledge[cell - 1], knowledge[cell + 1], knowledge[cell - stride], knowledge[cell + stride]) < KNOWN
    );
  }

  private forEachNear(center: Spot, range: number, visit: (cell: number, column: number, row: number) => void): void {
    const { tiles } = this;
    const right = Math.min(tiles.width - 1, tileOf(center.x + range));
    const bottom = Math.min(tiles.height - 1, tileOf(center.y + range));
    for (let row = Math.max(0, tileOf(center.y - range)); row <= bottom; row++)
      for (let column = Math.max(0, tileOf(center.x - range)); column <= right; column++)
        visit(tiles.indexOf(column, row), column, row);
  }

  private isInView(frame: Frame, viewer: Spot, cell: number): boolean {
    const { x, y } = this.spotOf(cell);
    if (frame.squadSees(x, y)) return true;
    if (isWithin(x - viewer.x, y - viewer.y, TOUCH) && frame.tiles.isClear(viewer.x, viewer.y, x, y, STOPS.sight))
      return true;
    // A change in a known tile shows at its near faces, even if its center is hidden.
    return (
      this.knowledge[cell] === KNOWN &&
      (frame.squadSees(x + Math.sign(viewer.x - x) * FACE, y) || frame.squadSees(x, y + Math.sign(viewer.y - y) * FACE))
    );
  }

  /** Adds what has come into view, and what has changed in view. */
  survey(frame: Frame, viewer: Spot): void {
    const { tiles, knowledge } = this;
    const queue: number[] = [];
    const note = (cell: number, kind: number) => {
      knowledge[cell] = KNOWN;
      if (tiles.kinds[cell] !== kind) this.set(cell, kind);
    };
    // A wall is seen by the ground before it.
    const noteNeighbor = (cell: number, column: number, row: number) => {
      const kind = frame.tiles.at(column, row);
      if (knowledge[cell] === KNOWN) return;
      if (isOpaque(kind)) note(cell, kind);
      else if (knowledge[cell] === UNKNOWN) queue.push(cell);
      knowledge[cell] ||= NEXT;
    };
    const underfoot = this.cellOf(viewer);
    if (knowledge[underfoot] !== KNOWN) queue.push(underfoot);
    this.forEachNear(viewer, REFLEXES.viewRange, (cell, column, row) => {
      if (knowledge[cell] === UNKNOWN) return;
      if (knowledge[cell] === NEXT || tiles.kinds[cell] !== frame.tiles.at(column, row)) queue.push(cell);
    });
    // The queue grows as it is walked: each tile seen brings in its neighbors.
    for (const cell of queue) {
      if (!this.isInView(frame, viewer, cell)) continue;
      const spot = this.spotOf(cell);
      note(cell, frame.tiles.at(spot.x, spot.y));
      this.forEachNear(spot, 1, noteNeighbor);
    }
  }

  isUnswept(cell: number): boolean {
    return (
      this.swept[cell] !== this.sweep && this.tiles.kinds[cell] !== TILE.crate && this.tiles.kinds[cell] !== TILE.glass
    );
  }

  /** Counts the ground in view as searched. */
  sweepFrom(viewer: Spot): void {
    const range = WALKING.sweepRanges[(this.sweep - 1) % WALKING.sweepRanges.length];
    this.forEachNear(viewer, range, (cell, x, y) => {
      if (this.isUnswept(cell) && this.isClear(viewer, { x, y })) this.swept[cell] = this.sweep;
    });
  }

  startNewSweep(): void {
    this.sweep++;
  }
}
