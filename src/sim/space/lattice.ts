import { STOPS, TILE_KINDS } from '../../content/tiles.ts';
import { length, tileOf } from '../core/math.ts';
import type { TileMap } from './tileMap.ts';

export const NO_NODE = -1;
/** How far from a place that a walker cannot stand on it will settle for. */
const NEAR_ENOUGH = 2.1;

/**
 * The places where a walker of one size can stand. A node is a square of `size` tiles, named by its top left tile's
 * index, so a monster two tiles wide walks along the lines between tiles.
 */
export class Lattice {
  /** The cost of entering each node, in tiles; 0 where there is no room. */
  readonly costs: Uint8Array;
  /** A union-find forest of the nodes that are joined, which tells at once that a search would fail. */
  private readonly regions: Int32Array;
  private readonly offset: number;

  constructor(
    readonly tiles: TileMap,
    readonly size: number,
    readonly mask: number,
    /** One for the same tiles, to copy instead of surveying them. */
    twin?: Lattice,
  ) {
    this.offset = (size - 1) / 2;
    this.costs = twin?.costs.slice() ?? new Uint8Array(tiles.kinds.length);
    this.regions = twin?.regions.slice() ?? new Int32Array(tiles.kinds.length).map((_, node) => node);
    if (twin) return;
    for (let row = 0; row < tiles.height; row++)
      for (let column = 0; column < tiles.width; column++) this.survey(column, row);
  }

  private survey(column: number, row: number): void {
    const { tiles, size, costs } = this;
    let cost = 1;
    for (let y = row; y < row + size; y++)
      for (let x = column; x < column + size; x++) {
        const { stops, speed } = TILE_KINDS[tiles.at(x, y)];
        if (stops & this.mask) return;
        cost = Math.max(cost, Math.round(1 / speed));
      }
    const node = tiles.indexOf(column, row);
    costs[node] = cost;
    this.join(node, node - 1);
    this.join(node, node + 1);
    this.join(node, node - tiles.stride);
    this.join(node, node + tiles.stride);
  }

  private join(node: number, other: number): void {
    if (this.costs[other]) this.regions[this.regionOf(node)] = this.regionOf(other);
  }

  /** Regions can merge, but not split: when a tile closes, the lattice must be made anew. */
  tileOpened(index: number): void {
    for (let up = 0; up < this.size; up++)
      for (let left = 0; left < this.size; left++)
        this.survey(this.tiles.columnOf(index) - left, this.tiles.rowOf(index) - up);
  }

  regionOf(start: number): number {
    const { regions } = this;
    let node = start;
    while (regions[node] !== node) node = regions[node] = regions[regions[node]];
    return node;
  }

  xOf(node: number): number {
    return this.tiles.columnOf(node) + this.offset;
  }

  yOf(node: number): number {
    return this.tiles.rowOf(node) + this.offset;
  }

  /** The node that a position falls in, whether or not there is room on it. */
  nodeAt(x: number, y: number): number {
    const column = tileOf(x - this.offset);
    const row = tileOf(y - this.offset);
    return this.tiles.contains(column, row) ? this.tiles.indexOf(column, row) : NO_NODE;
  }

  /** The open node at a position or close by in plain sight of it; with `joinedTo`, one that can be walked to from there. */
  nodeNear(x: number, y: number, joinedTo = NO_NODE, within = NEAR_ENOUGH + this.offset): number {
    const region = joinedTo === NO_NODE ? NO_NODE : this.regionOf(joinedTo);
    const here = this.nodeAt(x, y);
    if (this.suits(here, region)) return here;
    let best = NO_NODE;
    let bestDistance = Math.min(within, NEAR_ENOUGH + this.offset);
    for (let down = -3; down <= 3; down++)
      for (let across = -3; across <= 3; across++) {
        const node = this.nodeAt(x + across, y + down);
        if (!this.suits(node, region)) continue;
        const distance = length(this.xOf(node) - x, this.yOf(node) - y);
        if (distance >= bestDistance || !this.tiles.isClear(x, y, this.xOf(node), this.yOf(node), STOPS.gas)) continue;
        best = node;
        bestDistance = distance;
      }
    return best;
  }

  private suits(node: number, region: number): boolean {
    return node !== NO_NODE && this.costs[node] > 0 && (region === NO_NODE || this.regionOf(node) === region);
  }
}
