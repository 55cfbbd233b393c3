import { STOPS, TILE_KINDS } from '../content/tiles.ts';
import { Lattice } from '../sim/space/lattice.ts';
import type { Chart } from './chart.ts';
import { WALKING } from './habits.ts';

const COSTS = TILE_KINDS.map(({ name }) => WALKING.costs[name]);

/** A chart's cells at the bot's own costs. It serves searches for the nearest cell, and does not keep up its regions. */
export class ChartLattice extends Lattice {
  private changesRead = 0;
  private cluttered: ReadonlySet<number> = new Set();

  constructor(
    private readonly chart: Chart,
    mask: number,
  ) {
    super(chart.tiles, 1, mask);
  }

  /** Catches up with the chart, and with the cells that now hold a prop. */
  update(cluttered: ReadonlySet<number>): void {
    const { kinds, stops } = this.tiles;
    const { changes } = this.chart;
    for (const cell of [...changes.slice(this.changesRead), ...this.cluttered, ...cluttered]) {
      const cost = stops[cell] & this.mask ? 0 : COSTS[kinds[cell]];
      this.costs[cell] = cost && cluttered.has(cell) ? cost + WALKING.propCost : cost;
    }
    this.changesRead = changes.length;
    this.cluttered = cluttered;
  }

  /** Whether a cell holds a door, a crate, glass or a prop, whose corner cannot be cut. */
  isObstacle(cell: number): boolean {
    return this.costs[cell] > 1 && ((this.tiles.stops[cell] & STOPS.walking) !== 0 || this.cluttered.has(cell));
  }

  /** A search slips diagonally between two obstacles for nothing, so the cell on each side pays for half of one. */
  readonly squeezeToll = (cell: number): number => {
    const { costs, tiles } = this;
    for (let across = -1; across <= 1; across += 2) {
      if (!this.isObstacle(cell + across)) continue;
      for (const down of [-tiles.stride, tiles.stride]) {
        const beyond = cell + across + down;
        if (this.isObstacle(cell + down) && costs[beyond] && !this.isObstacle(beyond))
          return Math.min(costs[cell + across], costs[cell + down]) / 2;
      }
    }
    return 0;
  };
}
