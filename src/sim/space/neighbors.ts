import { entitiesWith } from '../core/entities.ts';
import { isWithin } from '../core/math.ts';
import type { World } from '../world.ts';
import { NeighborGrid } from './neighborGrid.ts';

const SMALL_RADIUS = 0.5;
/** Bodies are filed before they are pushed apart, which moves each by at most this. */
export const MAX_PUSH = 0.2;

/** Where the solid bodies are. A cache: it can be rebuilt from `Position` and `Solid`. */
export class Neighbors {
  /** The result of the last `near`. The next one overwrites it. */
  found = new Int32Array(256);
  /** Set when a body appears. */
  stale = true;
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
    const bodies = entitiesWith(world, Solid);
    const highest = bodies.at(-1) ?? 0;
    this.small.reset(highest);
    this.large.reset(highest);
    this.smallRadius = this.largeRadius = 0;
    if (this.found.length < bodies.length) this.found = new Int32Array(bodies.length * 2);
    for (const body of bodies) {
      const radius = Solid.radius[body];
      if (radius <= SMALL_RADIUS) this.smallRadius = Math.max(this.smallRadius, radius);
      else this.largeRadius = Math.max(this.largeRadius, radius);
      (radius <= SMALL_RADIUS ? this.small : this.large).add(body, Position.x[body], Position.y[body]);
    }
    this.stale = false;
  }

  /**
   * Fills `found` with every body whose edge may be within `reach`, and some more, and returns how many.
   * One that has fallen since the last rebuild is still listed, with a radius of 0.
   */
  near(x: number, y: number, reach: number, above = 0, limit = this.found.length): number {
    const count = this.small.collect(x, y, reach + this.smallRadius, this.found, 0, above, limit);
    if (this.large.isEmpty) return count;
    return this.large.collect(x, y, reach + this.largeRadius, this.found, count, above, limit + count);
  }
}

/** Files the bodies that have appeared. It ends each tick, so that looking at a game never has to. */
export function neighborSystem(world: World): void {
  if (world.neighbors.stale) world.neighbors.rebuild(world);
}

/** Like `Neighbors.near`, for use anywhere in a tick. */
export function findNear(world: World, x: number, y: number, reach: number): number {
  neighborSystem(world);
  return world.neighbors.near(x, y, reach + MAX_PUSH);
}

/** The bodies whose center is within `radius`, with a clear line past tiles with any of `mask`, by id. */
export function bodiesExposedTo(world: World, x: number, y: number, radius: number, mask: number): Int32Array {
  const { Position, Solid, tiles } = world;
  const count = findNear(world, x, y, radius);
  return world.neighbors.found
    .subarray(0, count)
    .filter(
      (body) =>
        Solid.radius[body] > 0 &&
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
