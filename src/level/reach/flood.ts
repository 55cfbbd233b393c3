import { TILE_KINDS } from '../../content/tiles.ts';
import { isPassable, type TileGrid } from '../tileGrid.ts';
import type { Fact, Facts } from './facts.ts';

/** Whole tiles of the grid. `right` and `bottom` are just past it. */
export type Area = readonly [left: number, top: number, right: number, bottom: number];

const PASSABLE = TILE_KINDS.map((_, tile) => isPassable(tile));
const [AWAITED, REACHED] = [1, 2];

/** Past this many blocks that are waited for, an area counts as reached, so that no file can exhaust memory. */
const MOST_WAITS = 1_000_000;

/** The border of wall around a grid gives each of its cells four. */
export const neighborsOf = ({ stride }: TileGrid, cell: number): number[] => [
  cell - 1,
  cell + 1,
  cell - stride,
  cell + stride,
];

/** The few nodes of a segment tree with `size` leaves that make up a range. */
function nodesOver(from: number, to: number, size: number): number[] {
  const nodes = [];
  for (let low = from + size, high = to + size; low < high; low >>= 1, high >>= 1) {
    if (low & 1) nodes.push(low++);
    if (high & 1) nodes.push(--high);
  }
  return nodes;
}

/**
 * The ground that can be walked to from some cells, which grows as tiles open. It is kept as a segment tree in two
 * dimensions, so that an area of any size is a few blocks to wait for, and each block is marked once.
 */
export class Flood {
  private readonly cells: Uint8Array;
  private readonly blocks: Uint8Array;
  private readonly awaited = new Map<number, Fact>();
  private waits = 0;

  constructor(
    private readonly map: TileGrid,
    private readonly facts: Facts,
  ) {
    this.cells = new Uint8Array(map.kinds.length);
    this.blocks = new Uint8Array(4 * map.width * map.height);
  }

  has(cell: number): boolean {
    return this.cells[cell] === 1;
  }

  startAt(cell: number): void {
    if (this.enter(cell)) this.map.spread([cell], (next) => this.enter(next));
  }

  /** Flows on through a tile that has opened, if it has got that far. */
  flowInto(cell: number): void {
    if (neighborsOf(this.map, cell).some((next) => this.has(next))) this.startAt(cell);
  }

  reaches(cell: number): Fact {
    const { map } = this;
    return this.reachesBlock(this.blockAt(map.width + map.columnOf(cell), map.height + map.rowOf(cell)));
  }

  reachesArea([left, top, right, bottom]: Area): Fact {
    const [columns, rows] = [nodesOver(left, right, this.map.width), nodesOver(top, bottom, this.map.height)];
    if (this.waits > MOST_WAITS) return this.facts.always;
    const blocks = rows.flatMap((row) => columns.map((column) => this.blockAt(column, row)));
    if (blocks.some((block) => this.blocks[block] === REACHED)) return this.facts.always;
    this.waits += blocks.length;
    return this.facts.anyOf(blocks.map((block) => this.reachesBlock(block)));
  }

  private blockAt(column: number, row: number): number {
    return row * 2 * this.map.width + column;
  }

  private reachesBlock(block: number): Fact {
    if (this.blocks[block] === REACHED) return this.facts.always;
    if (this.blocks[block] !== AWAITED) this.awaited.set(block, this.facts.create());
    this.blocks[block] = AWAITED;
    return this.awaited.get(block) as Fact;
  }

  private enter(cell: number): boolean {
    const { map, blocks } = this;
    if (this.cells[cell] || !PASSABLE[map.kinds[cell]]) return false;
    this.cells[cell] = 1;
    const leaf = map.width + map.columnOf(cell);
    for (let row = map.height + map.rowOf(cell); row > 0 && blocks[this.blockAt(leaf, row)] !== REACHED; row >>= 1)
      for (let column = leaf; column > 0 && blocks[this.blockAt(column, row)] !== REACHED; column >>= 1) {
        const block = this.blockAt(column, row);
        if (blocks[block] === AWAITED) this.awaited.get(block)?.prove();
        blocks[block] = REACHED;
      }
    return true;
  }
}
