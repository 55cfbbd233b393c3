import FlatQueue from 'flatqueue';

import { Lattice, NO_NODE } from './lattice.ts';
import type { TileMap } from './tileMap.ts';

/** One search gives up after this many nodes, with the best that it found: a 256 × 256 maze fits. */
const MAX_NODES = 70_000;
/** Overestimating a little makes A* run straight across open ground, for paths hardly longer. */
const GREED = 1.15;
const STEPS_X = [1, -1, 0, 0, 1, 1, -1, -1];
const STEPS_Y = [0, 0, 1, -1, 1, -1, 1, -1];

/** What a search writes down, by node. One search runs at a time, so a game and its copies share this. */
interface Notes {
  readonly walked: Float64Array;
  readonly parents: Int32Array;
  /** `search` for a node that is queued, and one more once it is done, so that nothing needs clearing. */
  readonly marks: Int32Array;
  search: number;
}

/** Best-first searches over a lattice. It keeps nothing between them but scratch space. */
export class Pathfinder {
  /** Nodes visited by the last search, for callers that keep a budget. */
  visited = 0;
  private readonly lattices = new Map<number, Lattice>();
  private readonly queue = new FlatQueue<number>();
  private readonly notes: Notes;

  /** `twin` is one for the same tiles, whose lattices this copies. */
  constructor(
    private readonly tiles: TileMap,
    twin?: Pathfinder,
  ) {
    const nodes = tiles.kinds.length;
    this.notes = twin?.notes ?? {
      walked: new Float64Array(nodes),
      parents: new Int32Array(nodes),
      marks: new Int32Array(nodes),
      search: 0,
    };
    for (const [key, lattice] of twin?.lattices ?? [])
      this.lattices.set(key, new Lattice(tiles, lattice.size, lattice.mask, lattice));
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

  /** `before` is what the tile used to stop. */
  tileChanged(index: number, before: number): void {
    for (const [key, lattice] of this.lattices) {
      if (this.tiles.stops[index] & ~before & lattice.mask) this.lattices.delete(key);
      else lattice.tileOpened(index);
    }
  }

  /** A*. Returns `goal`, or the node nearest to it if the search ran out. `toll` makes some nodes dearer to enter. */
  findPath(lattice: Lattice, start: number, goal: number, toll?: (node: number) => number): number {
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
      this.expand(lattice, node, goal, Infinity, toll);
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
      if (toll) this.notes.walked[node] += toll(node);
      this.expand(lattice, node, NO_NODE, maxWalk);
    }
    return NO_NODE;
  }

  /** The corners of the last search's way to `end`, without its start, in walking order. */
  cornersTo(end: number): number[] {
    const { parents } = this.notes;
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
    this.notes.search += 2;
    this.visited = 0;
    this.queue.clear();
    this.queue.push(start, 0);
    this.notes.walked[start] = 0;
    this.notes.parents[start] = NO_NODE;
    this.notes.marks[start] = this.notes.search;
  }

  private next(): number {
    if (this.visited >= MAX_NODES) return NO_NODE;
    for (let node = this.queue.pop(); node !== undefined; node = this.queue.pop()) {
      if (this.notes.marks[node] !== this.notes.search) continue;
      this.notes.marks[node]++;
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

  private expand(
    { costs }: Lattice,
    node: number,
    goal: number,
    maxWalk: number,
    toll?: (node: number) => number,
  ): void {
    const { walked, marks, search } = this.notes;
    for (let step = 0; step < 8; step++) {
      const across = STEPS_X[step];
      const down = STEPS_Y[step] * this.tiles.stride;
      const next = node + across + down;
      if (!costs[next] || marks[next] > search) continue;
      const diagonal = step >= 4;
      if (diagonal && !(costs[node + across] && costs[node + down])) continue;
      const total = walked[node] + costs[next] * (diagonal ? Math.SQRT2 : 1) + (toll ? toll(next) : 0);
      if (total > maxWalk || (marks[next] === search && total >= walked[next])) continue;
      marks[next] = search;
      walked[next] = total;
      this.notes.parents[next] = node;
      this.queue.push(next, goal === NO_NODE ? total : total + this.estimate(next, goal));
    }
  }
}
