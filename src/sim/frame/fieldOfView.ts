import { ALL_AROUND, seesPlace } from '../ai/sight.ts';
import { SQUAD } from '../core/components.ts';
import { entitiesWith } from '../core/entities.ts';
import { length } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { cloudCovers } from '../grenades/gasClouds.ts';
import { brawlTargetOf } from '../status/aggression.ts';
import { isAggressive } from '../status/statuses.ts';
import type { World } from '../world.ts';

/** What the squad sees. It decides what is shown, and has no bearing on the simulation. */
export class FieldOfView {
  private brawlTargets = new Set<number>();
  private brawlTargetsAt = -1;

  constructor(private readonly world: World) {}

  showsPlace(x: number, y: number): boolean {
    const { world } = this;
    for (const survivor of world.squad.members)
      if (world.Standing.on[survivor] && seesPlace(world, survivor, x, y, ALL_AROUND)) return true;
    for (const cloud of entitiesWith(world, world.Cloud)) if (cloudCovers(world, cloud, x, y)) return true;
    return false;
  }

  /** A brawl is never hidden: the player must get to watch it. */
  showsUnit(unit: number): boolean {
    const { world } = this;
    if (world.Unit.side[unit] === SQUAD || isAggressive(world, unit)) return true;
    const x = world.Position.x[unit];
    const y = world.Position.y[unit];
    return this.showsPlace(x, y) || this.showsEdge(x, y, specOf(world, unit).radius) || this.isBrawlTarget(unit);
  }

  /** A shoulder past a corner can be shot, so it can be seen. */
  private showsEdge(x: number, y: number, radius: number): boolean {
    const { world } = this;
    const { Position } = world;
    for (const survivor of world.squad.members) {
      if (!world.Standing.on[survivor]) continue;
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
    if (this.brawlTargetsAt !== world.tick) {
      this.brawlTargetsAt = world.tick;
      this.brawlTargets.clear();
      for (const brawler of entitiesWith(world, world.Standing)) {
        const target = brawlTargetOf(world, brawler);
        if (target && !isAggressive(world, target)) this.brawlTargets.add(target);
      }
    }
    return this.brawlTargets.has(unit);
  }
}
