import { ALL_AROUND, seesPlace } from '../ai/sight.ts';
import { query } from '../core/entities.ts';
import { length } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { cloudCovers, cloudSpecOf } from '../space/clouds.ts';
import { distanceBetween } from '../space/neighbors.ts';
import { brawlTargetOf } from '../status/aggression.ts';
import type { World } from '../world.ts';

/** Of a great many survivors or clouds, only those nearest the player count, or one frame could take seconds. */
const MOST = { survivors: 16, clouds: 96, revealing: 32 };

function nearest(world: World, entities: Int32Array, unit: number, most: number): Int32Array {
  if (entities.length <= most) return entities;
  const distances = Float64Array.from(entities, (eid) => distanceBetween(world, unit, eid));
  const farthest = distances.toSorted()[most - 1];
  const nearer = entities.filter((_, index) => distances[index] < farthest);
  const tied = entities.filter((_, index) => distances[index] === farthest);
  return Int32Array.of(...nearer, ...tied.subarray(0, most - nearer.length)).sort();
}

/** What the squad sees at one moment. It decides what is shown, and has no bearing on the simulation. */
export class FieldOfView {
  readonly clouds: Int32Array;
  private readonly revealing: Int32Array;
  private readonly survivors: Int32Array;
  private brawlTargets: Set<number> | undefined;

  constructor(
    private readonly world: World,
    steered: number,
  ) {
    this.survivors = nearest(world, query(world, [world.Survivor, world.Standing]), steered, MOST.survivors);
    this.clouds = nearest(world, query(world, [world.Position, world.Cloud, world.Expires]), steered, MOST.clouds);
    const revealing = this.clouds.filter((cloud) => cloudSpecOf(world, cloud).reveals);
    this.revealing = nearest(world, revealing, steered, MOST.revealing);
  }

  showsPlace(x: number, y: number): boolean {
    const { world } = this;
    for (const survivor of this.survivors) if (seesPlace(world, survivor, x, y, ALL_AROUND)) return true;
    for (const cloud of this.revealing) if (cloudCovers(world, cloud, x, y)) return true;
    return false;
  }

  /** A brawl is never hidden: the player must get to watch it. */
  showsUnit(unit: number): boolean {
    const { world } = this;
    if (world.Survivor.has(unit) || world.Follows.has(unit) || world.Aggression.has(unit)) return true;
    const x = world.Position.x[unit];
    const y = world.Position.y[unit];
    return this.showsPlace(x, y) || this.showsEdge(x, y, specOf(world, unit).radius) || this.isBrawlTarget(unit);
  }

  /** A shoulder past a corner can be shot, so it can be seen. */
  private showsEdge(x: number, y: number, radius: number): boolean {
    const { world } = this;
    const { Position } = world;
    for (const survivor of this.survivors) {
      const scale = (radius * 0.8) / (length(Position.x[survivor] - x, Position.y[survivor] - y) || 1);
      const sideX = (y - Position.y[survivor]) * scale;
      const sideY = (Position.x[survivor] - x) * scale;
      if (
        seesPlace(world, survivor, x + sideX, y + sideY, ALL_AROUND) ||
        seesPlace(world, survivor, x - sideX, y - sideY, ALL_AROUND)
      )
        return true;
    }
    return false;
  }

  private isBrawlTarget(unit: number): boolean {
    const { world } = this;
    if (!this.brawlTargets) {
      this.brawlTargets = new Set();
      for (const brawler of query(world, [world.Aggression])) {
        const target = brawlTargetOf(world, brawler);
        if (target && !world.Aggression.has(target)) this.brawlTargets.add(target);
      }
    }
    return this.brawlTargets.has(unit);
  }
}
