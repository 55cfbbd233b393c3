/** Room for the results of a search. Each caller owns one, so that no search overwrites another's. */
export class Found {
  ids = new Int32Array(64);
  count = 0;

  /** Empties it, and makes room for this many. */
  reset(most: number): void {
    this.count = 0;
    if (this.ids.length < most) this.ids = new Int32Array(most * 2);
  }

  /** A view that lasts until the next search. */
  all(): Int32Array {
    return this.ids.subarray(0, this.count);
  }
}

/** Entities by square cell, as linked lists. Clearing costs only as much as filling did, however large the map. */
export class NeighborGrid {
  private readonly columns: number;
  private readonly rows: number;
  private readonly perTile: number;
  private readonly heads: Int32Array;
  private next = new Int32Array(256);
  private usedCells = new Int32Array(256);
  private usedCount = 0;
  /** How many entities it holds. */
  size = 0;

  constructor(width: number, height: number, cellSize: number) {
    this.perTile = 1 / cellSize;
    this.columns = Math.ceil((width + 1) / cellSize);
    this.rows = Math.ceil((height + 1) / cellSize);
    this.heads = new Int32Array(this.columns * this.rows);
  }

  /** Empties the grid, and makes room for ids up to `highest`. */
  reset(highest: number): void {
    for (let used = 0; used < this.usedCount; used++) this.heads[this.usedCells[used]] = 0;
    this.usedCount = this.size = 0;
    if (highest < this.next.length) return;
    this.next = new Int32Array(highest * 2);
    this.usedCells = new Int32Array(highest * 2);
  }

  /** Add in rising order of id: `collect` relies on it. */
  add(eid: number, x: number, y: number): void {
    const cell = this.cellOf(y, this.rows) * this.columns + this.cellOf(x, this.columns);
    if (this.heads[cell] === 0) this.usedCells[this.usedCount++] = cell;
    this.next[eid] = this.heads[cell];
    this.heads[cell] = eid;
    this.size++;
  }

  private cellOf(coordinate: number, cells: number): number {
    const cell = ((coordinate + 0.5) * this.perTile) | 0;
    return cell < 0 ? 0 : cell < cells ? cell : cells - 1;
  }

  /** Adds to `found` the ids over `above` in the cells that a square touches, and at most `most` of them. */
  collect(x: number, y: number, reach: number, found: Found, above = 0, most = this.size): void {
    const { ids } = found;
    const limit = found.count + most;
    const { heads, next, columns, rows } = this;
    const left = this.cellOf(x - reach, columns);
    const right = this.cellOf(x + reach, columns);
    const bottom = this.cellOf(y + reach, rows);
    let total = found.count;
    for (let row = this.cellOf(y - reach, rows); row <= bottom; row++)
      for (let cell = row * columns + left, last = row * columns + right; cell <= last; cell++)
        for (let eid = heads[cell]; eid > above && total < limit; eid = next[eid]) ids[total++] = eid;
    found.count = total;
  }
}
