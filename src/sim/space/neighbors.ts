import { query } from '../core/entities.ts';
import { isWithin } from '../core/math.ts';
import { spend } from '../core/work.ts';
import type { World } from '../world.ts';
import { Found, NeighborGrid } from './neighborGrid.ts';

export { Found };

const SMALL_RADIUS = 0.5;
/** The work of looking in a cell, and of following a ray for a tile. */
const CELL_COST = 0.05;
export const RAY_COST = 0.1;

/** Where the bodies are. A cache of `Position` and `Solid`, which is exact between ticks. */
export class Neighbors {
  /** Set when a body appears. */
  isIncomplete = true;
  /** The query's result that was filed. */
  filed: Int32Array | null = null;
  // Monsters have a grid of their own, so that they do not widen everyone's search.
  private readonly small: NeighborGrid;
  private readonly large: NeighborGrid;
  private smallRadius = 0;
  private largeRadius = 0;

  constructor(width: number, height: number) {
    this.small = new NeighborGrid(width, height, 2);
    this.large = new NeighborGrid(width, height, 8);
  }

  rebuild(world: World): void {
    const { Position, Solid } = world;
    const bodies = query(world, [Solid]);
    const { x, y } = Position;
    if (bodies === this.filed && this.small.follow(x, y) && this.large.follow(x, y)) return;
    const highest = bodies.at(-1) ?? 0;
    this.small.reset(highest);
    this.large.reset(highest);
    this.smallRadius = this.largeRadius = 0;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      const radius = Solid.radius[body];
      if (radius <= SMALL_RADIUS) this.smallRadius = Math.max(this.smallRadius, radius);
      else this.largeRadius = Math.max(this.largeRadius, radius);
      (radius <= SMALL_RADIUS ? this.small : this.large).add(body, x[body], y[body]);
    }
    this.isIncomplete = false;
    this.filed = bodies;
  }

  /**
   * Finds every body whose edge may be within `reach`, and some more. One that has fallen in this tick is still listed,
   * though it is no longer `Solid`.
   */
  near(x: number, y: number, reach: number, found: Found, above = 0, most = this.small.size + this.large.size): void {
    found.reset(most * 2);
    this.small.collect(x, y, reach + this.smallRadius, found, above, most);
    if (this.large.size > 0) this.large.collect(x, y, reach + this.largeRadius, found, above, most);
  }
}

/** Files the bodies again if any has come or gone. It ends each tick, so that looking at a game never has to. */
export function neighborSystem(world: World): void {
  if (world.neighbors.filed !== query(world, [world.Solid])) world.neighbors.rebuild(world);
}

/** Like `Neighbors.near`, for use anywhere in a tick. */
export function findNear(world: World, x: number, y: number, reach: number, found: Found): void {
  const { neighbors } = world;
  if (neighbors.isIncomplete) {
    neighbors.rebuild(world);
    spend(world, neighbors.filed?.length ?? 0);
  }
  neighbors.near(x, y, reach, found);
  spend(world, 1 + found.count + reach * reach * CELL_COST);
}

const inRadius = new Found();

/** The bodies whose center is within `radius`, with a clear line past tiles with any of `mask`, by id. */
export function bodiesExposedTo(world: World, x: number, y: number, radius: number, mask: number): Int32Array {
  const { Position, Solid, tiles } = world;
  findNear(world, x, y, radius, inRadius);
  spend(world, inRadius.count * radius * RAY_COST);
  return inRadius
    .all()
    .filter(
      (body) =>
        Solid.has(body) &&
        isWithin(Position.x[body] - x, Position.y[body] - y, radius) &&
        tiles.isClear(x, y, Position.x[body], Position.y[body], mask),
    )
    .sort();
}

export function distanceBetween({ Position }: World, a: number, b: number): number {
  const x = Position.x[b] - Position.x[a];
  const y = Position.y[b] - Position.y[a];
  return Math.sqrt(x * x + y * y);
}

export function hasClearLine({ Position, tiles }: World, a: number, b: number, mask: number): boolean {
  return tiles.isClear(Position.x[a], Position.y[a], Position.x[b], Position.y[b], mask);
}
