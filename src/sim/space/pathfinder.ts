import FlatQueue from 'flatqueue';

import { Lattice, NO_NODE } from './lattice.ts';
import type { TileMap } from './tileMap.ts';

/** One search gives up after this many nodes, with the best that it found: a 256 × 256 maze fits. */
const MAX_NODES = 70_000;
/** Overestimating a little makes A* run straight across open ground, for paths hardly longer. */
const GREED = 1.15;
const STEPS_X = [1, -1, 0, 0, 1, 1, -1, -1];
const STEPS_Y = [0, 0, 1, -1, 1, -1, 1, -1];

/** Best-first searches over a lattice. It keeps nothing between them but scratch space. */
export class Pathfinder {
  /** Nodes visited by the last search, for callers that keep a budget. */
  visited = 0;
  private readonly lattices = new Map<number, Lattice>();
  private readonly queue = new FlatQueue<number>();
  private readonly walked: Float64Array;
  private readonly parents: Int32Array;
  /** `search` for a node that is queued, and one more once it is done, so that nothing needs clearing. */
  private readonly marks: Int32Array;
  private search = 0;

  constructor(private readonly tiles: TileMap) {
    this.walked = new Float64Array(tiles.kinds.length);
    this.parents = new Int32Array(tiles.kinds.length);
    this.marks = new Int32Array(tiles.kinds.length);
  }

  latticeFor(radius: number, mask: number): Lattice {
    const size = Math.ceil(radius * 2);
    const key = (size << 8) | mask;
    let lattice = this.lattices.get(key);
    if (!lattice) {
      lattice = new Lattice(this.tiles, size, mask);
      this.lattices.set(key, lattice);
    }
    return lattice;
  }

  tileOpened(index: number): void {
    for (const lattice of this.lattices.values()) lattice.tileOpened(index);
  }

  /** A*. Returns `goal`, or the node nearest to it if the search ran out. */
  findPath(lattice: Lattice, start: number, goal: number): number {
    this.begin(start);
    let best = start;
    let bestEstimate = Infinity;
    for (let node = this.next(); node !== NO_NODE; node = this.next()) {
      if (node === goal) return goal;
      const estimate = this.estimate(node, goal);
      if (estimate < bestEstimate) {
        best = node;
        bestEstimate = estimate;
      }
      this.expand(lattice, node, goal, Infinity);
    }
    return best;
  }

  /** The nearest node within `maxWalk` tiles' walk that `isGoal` accepts. `toll` makes some nodes dearer to cross. */
  findNearest(
    lattice: Lattice,
    start: number,
    maxWalk: number,
    isGoal: (node: number) => boolean,
    toll?: (node: number) => number,
  ): number {
    this.begin(start);
    for (let node = this.next(); node !== NO_NODE; node = this.next()) {
      if (isGoal(node)) return node;
      if (toll) this.walked[node] += toll(node);
      this.expand(lattice, node, NO_NODE, maxWalk);
    }
    return NO_NODE;
  }

  /** The corners of the last search's way to `end`, without its start, in walking order. */
  cornersTo(end: number): number[] {
    const { parents } = this;
    const corners = [end];
    for (
      let ahead = end, node = parents[end];
      node !== NO_NODE && parents[node] !== NO_NODE;
      ahead = node, node = parents[node]
    )
      if (ahead - node !== node - parents[node]) corners.push(node);
    return corners.reverse();
  }

  private begin(start: number): void {
    this.search += 2;
    this.visited = 0;
    this.queue.clear();
    this.queue.push(start, 0);
    this.walked[start] = 0;
    this.parents[start] = NO_NODE;
    this.marks[start] = this.search;
  }

  private next(): number {
    if (this.visited >= MAX_NODES) return NO_NODE;
    for (let node = this.queue.pop(); node !== undefined; node = this.queue.pop()) {
      if (this.marks[node] !== this.search) continue;
      this.marks[node]++;
      this.visited++;
      return node;
    }
    return NO_NODE;
  }

  private estimate(node: number, goal: number): number {
    const { stride } = this.tiles;
    const across = Math.abs((node % stride) - (goal % stride));
    const down = Math.abs(((node / stride) | 0) - ((goal / stride) | 0));
    return (Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down)) * GREED;
  }

  private expand({ costs }: Lattice, node: number, goal: number, maxWalk: number): void {
    const { walked, marks, search } = this;
    for (let step = 0; step < 8; step++) {
      const across = STEPS_X[step];
      const down = STEPS_Y[step] * this.tiles.stride;
      const next = node + across + down;
      if (!costs[next] || marks[next] > search) continue;
      const diagonal = step >= 4;
      if (diagonal && !(costs[node + across] && costs[node + down])) continue;
      const total = walked[node] + costs[next] * (diagonal ? Math.SQRT2 : 1);
      if (total > maxWalk || (marks[next] === search && total >= walked[next])) continue;
      marks[next] = search;
      walked[next] = total;
      this.parents[next] = node;
      this.queue.push(next, goal === NO_NODE ? total : total + this.estimate(next, goal));
    }
  }
}
