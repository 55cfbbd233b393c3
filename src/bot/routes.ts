import FlatQueue from 'flatqueue';
import { STOPS, TILE, TILE_KINDS } from '../content/tiles.ts';
import type { Chart } from './chart.ts';
import type { Spot } from './geometry.ts';
import { WALKING } from './habits.ts';
import { canShoot, type Situation } from './situation.ts';

const COSTS = TILE_KINDS.map(({ name }) => WALKING.costs[name]);
const STEPS_X = [1, -1, 0, 0, 1, 1, -1, -1];
const STEPS_Y = [0, 0, 1, -1, 1, -1, 1, -1];

export const mustBeBroken = (kind: number): boolean => kind === TILE.crate || kind === TILE.glass;

export interface Search {
  readonly isGoal: (cell: number) => boolean;
  readonly maxWalk?: number;
  /** Keeps to open ground: no doors, and nothing to break. */
  readonly inHaste?: boolean;
}

/**
 * Finds the cheapest way over the chart to the nearest cell of some kind. The simulation's `Pathfinder` cannot serve:
 * it keeps one cost for each tile and counts on tiles only ever opening. Here a cost depends on the search, as a crate
 * is a way for someone with a gun and time to use it, and barrels are walked around.
 */
export class Routes {
  private readonly queue = new FlatQueue<number>();
  private readonly walked: Float64Array;
  private readonly parents: Int32Array;
  /** `search` for a cell that is queued, and one more once it is done, so that nothing needs clearing. */
  private readonly marks: Int32Array;
  private search = 0;

  constructor(private readonly chart: Chart) {
    const cells = chart.tiles.kinds.length;
    this.walked = new Float64Array(cells);
    this.parents = new Int32Array(cells);
    this.marks = new Int32Array(cells);
  }

  private pathTo(goal: number): Spot[] {
    const path = [];
    for (let cell = goal; cell >= 0; cell = this.parents[cell]) path.push(this.chart.spotOf(cell));
    return path.reverse();
  }

  private reach(cell: number, from: number, walk: number): void {
    const mark = this.marks[cell];
    if (mark > this.search || (mark === this.search && walk >= this.walked[cell])) return;
    this.marks[cell] = this.search;
    this.walked[cell] = walk;
    this.parents[cell] = from;
    this.queue.push(cell, walk);
  }

  /** Every tile from the one underfoot to the goal, or null. */
  find({ me, props }: Situation, { isGoal, maxWalk = Infinity, inHaste = false }: Search): Spot[] | null {
    const { chart, queue } = this;
    const { kinds, stops, stride } = chart.tiles;
    const unbreakable = me.weapons.some(canShoot) ? 0 : STOPS.route;
    const barred = inHaste ? STOPS.walking : unbreakable;
    const cluttered = new Set(props.map((prop) => chart.cellOf(prop)));
    this.search += 2;
    queue.clear();
    this.reach(chart.cellOf(me), -1, 0);
    for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
      if (this.marks[cell] > this.search) continue;
      this.marks[cell]++;
      if (isGoal(cell)) return this.pathTo(cell);
      for (let step = 0; step < STEPS_X.length; step++) {
        const across = cell + STEPS_X[step];
        const down = cell + STEPS_Y[step] * stride;
        const next = across + down - cell;
        const diagonal = STEPS_X[step] !== 0 && STEPS_Y[step] !== 0;
        if (stops[next] & barred || COSTS[kinds[next]] === Infinity) continue;
        if (diagonal && (stops[cell] | stops[across] | stops[down] | stops[next]) & STOPS.walking) continue;
        if (diagonal && (cluttered.has(across) || cluttered.has(down))) continue;
        const cost = COSTS[kinds[next]] * (diagonal ? Math.SQRT2 : 1) + (cluttered.has(next) ? WALKING.propCost : 0);
        if (this.walked[cell] + cost <= maxWalk) this.reach(next, cell, this.walked[cell] + cost);
      }
    }
    return null;
  }
}
