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
  /** By entity: the cell that it is filed in. */
  private cells = new Int32Array(256);
  private members = new Int32Array(256);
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
    for (let index = 0; index < this.size; index++) this.heads[this.cells[this.members[index]]] = 0;
    this.size = 0;
    if (highest < this.next.length) return;
    this.next = new Int32Array(highest * 2);
    this.cells = new Int32Array(highest * 2);
    this.members = new Int32Array(highest * 2);
  }

  add(eid: number, x: number, y: number): void {
    this.members[this.size++] = eid;
    this.link(eid, this.cellAt(x, y));
  }

  /** Files each entity where it is now, as adding them all anew would. In a heap, where that is quicker, it gives up. */
  follow(xs: Float64Array, ys: Float64Array): boolean {
    const { members, cells } = this;
    let steps = 0;
    for (let index = 0; index < this.size; index++) {
      const eid = members[index];
      const cell = this.cellAt(xs[eid], ys[eid]);
      if (cell === cells[eid]) continue;
      steps += this.unlink(eid) + this.link(eid, cell);
      if (steps > this.size) return false;
    }
    return true;
  }

  /** Keeps a cell's list in falling order of id, which `collect` relies on. Returns the steps taken along it. */
  private link(eid: number, cell: number): number {
    const { heads, next } = this;
    let steps = 0;
    let before = 0;
    let after = heads[cell];
    for (; after > eid; after = next[after], steps++) before = after;
    if (before === 0) heads[cell] = eid;
    else next[before] = eid;
    next[eid] = after;
    this.cells[eid] = cell;
    return steps;
  }

  private unlink(eid: number): number {
    const { heads, next } = this;
    const cell = this.cells[eid];
    let steps = 0;
    let before = 0;
    for (let other = heads[cell]; other !== eid; other = next[other], steps++) before = other;
    if (before === 0) heads[cell] = next[eid];
    else next[before] = next[eid];
    return steps;
  }

  private cellAt(x: number, y: number): number {
    return this.cellOf(y, this.rows) * this.columns + this.cellOf(x, this.columns);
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
