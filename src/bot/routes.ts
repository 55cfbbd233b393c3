import { STOPS, TILE } from '../content/tiles.ts';
import { NO_NODE } from '../sim/space/lattice.ts';
import { Pathfinder } from '../sim/space/pathfinder.ts';
import type { Chart } from './chart.ts';
import { ChartLattice } from './chartLattice.ts';
import { isInHazard } from './clouds.ts';
import type { Spot } from './geometry.ts';
import { CLOUDS } from './habits.ts';
import { canShoot, type Situation } from './situation.ts';

export const mustBeBroken = (kind: number): boolean => kind === TILE.crate || kind === TILE.glass;

export interface Search {
  readonly isGoal: (cell: number) => boolean;
  readonly maxWalk?: number;
  /** Keeps to open ground: no doors, and nothing to break. */
  readonly inHaste?: boolean;
  /** Pays no heed to harmful clouds, for a way out of one. */
  readonly throughClouds?: boolean;
}

/** Every cell along some corners. A diagonal step past an obstacle becomes two straight ones, by the cheaper side. */
function cellsAlong(lattice: ChartLattice, start: number, corners: readonly number[]): number[] {
  const { tiles, costs } = lattice;
  const cells = [start];
  let cell = start;
  for (const corner of corners) {
    const across = Math.sign(tiles.columnOf(corner) - tiles.columnOf(cell));
    const down = Math.sign(tiles.rowOf(corner) - tiles.rowOf(cell)) * tiles.stride;
    for (; cell !== corner; cell += across + down) {
      const next = cell + across + down;
      if (across && down && [cell, cell + across, cell + down, next].some((near) => lattice.isObstacle(near)))
        cells.push(cell + (costs[cell + across] <= costs[cell + down] ? across : down));
      cells.push(next);
    }
  }
  return cells;
}

/** Finds the cheapest way over the chart to the nearest cell of some kind. */
export class Routes {
  private readonly pathfinder: Pathfinder;
  /** By what bars the way. */
  private readonly lattices = new Map<number, ChartLattice>();

  constructor(private readonly chart: Chart) {
    this.pathfinder = new Pathfinder(chart.tiles);
  }

  /** Every tile from the one underfoot to the goal, or null. */
  find(now: Situation, { isGoal, maxWalk = Infinity, inHaste = false, throughClouds = false }: Search): Spot[] | null {
    const { me, props, hazards } = now;
    const { chart, pathfinder } = this;
    // Crates and glass are a way for someone with a gun and the time to use it.
    const barred = inHaste ? STOPS.walking : me.weapons.some(canShoot) ? STOPS.charge : STOPS.route;
    const lattice = this.lattices.get(barred) ?? new ChartLattice(chart, barred);
    this.lattices.set(barred, lattice);
    lattice.update(new Set(props.map((prop) => chart.cellOf(prop))));

    const start = chart.cellOf(me);
    const toll =
      throughClouds || hazards.length === 0
        ? lattice.squeezeToll
        : (cell: number) =>
            lattice.squeezeToll(cell) + (cell !== start && isInHazard(now, chart.spotOf(cell)) ? CLOUDS.toll : 0);
    const goal = pathfinder.findNearest(lattice, start, maxWalk, isGoal, toll);
    if (goal === NO_NODE) return null;
    return cellsAlong(lattice, start, pathfinder.cornersTo(goal)).map((cell) => chart.spotOf(cell));
  }
}
