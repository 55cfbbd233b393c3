// Where clouds are, and what that means for seeing and walking.

import type { Catalog, CloudSpec } from '../../content/catalog.ts';
import { CLOUD } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { query } from '../core/entities.ts';
import { isWithin } from '../core/math.ts';
import { spend } from '../core/work.ts';
import type { World } from '../world.ts';

const CLOUD_COST = 0.2;

/** Sets of the kinds of cloud, as a bit for each. */
export function compileCloudKinds({ clouds, factions }: Pick<Catalog, 'clouds' | 'factions'>) {
  const bits = (test: (spec: CloudSpec) => boolean) =>
    clouds.list.reduce((sum, spec) => (test(spec) ? sum | (1 << spec.index) : sum), 0);
  return {
    opaque: bits(({ blocksSight }) => blocksSight),
    feared: bits(({ feared }) => feared),
    sparingMasks: bits(({ sparesMasks }) => sparesMasks),
    sparingFaction: factions.list.map(({ kind }) => bits(({ spares }) => spares.includes(kind))),
  };
}

export const cloudSpecOf = ({ catalog, Cloud }: World, cloud: number): CloudSpec =>
  catalog.clouds.list[Cloud.kind[cloud]];

/** The kinds of cloud that do nothing to a unit. */
export const kindsSparing = ({ cloudKinds, Faction, GasMask }: World, unit: number): number =>
  cloudKinds.sparingFaction[Faction.index[unit]] | (GasMask.has(unit) ? cloudKinds.sparingMasks : 0);

/** The kinds of cloud that are standing now, and that a unit keeps out of. */
export function kindsFearedBy(world: World, unit: number): number {
  const feared = world.cloudKinds.feared & world.cloudMap.present;
  return feared === 0 ? 0 : feared & ~kindsSparing(world, unit);
}

/** Whether a place is in a cloud that a unit fears, or at its very edge. */
export function isInFearedCloud(world: World, unit: number, x: number, y: number): boolean {
  const { Cloud, Position, Mapped } = world;
  const feared = kindsFearedBy(world, unit);
  if (!world.cloudMap.has(feared, x, y)) return false;
  const clouds = query(world, [Cloud, Position, Mapped]);
  spend(world, clouds.length * CLOUD_COST);
  return clouds.some((cloud) => feared & (1 << Cloud.kind[cloud]) && cloudCovers(world, cloud, x, y, CLOUD.edge));
}

export const isBehindSmoke = (
  { cloudMap, cloudKinds }: World,
  fromX: number,
  fromY: number,
  x: number,
  y: number,
): boolean => cloudMap.hides(cloudKinds.opaque, fromX, fromY, x, y);

export function cloudCovers(
  { Position, Cloud, tiles }: World,
  cloud: number,
  x: number,
  y: number,
  margin = 0,
): boolean {
  return (
    isWithin(x - Position.x[cloud], y - Position.y[cloud], Cloud.radius[cloud] + margin) &&
    tiles.isClear(Position.x[cloud], Position.y[cloud], x, y, STOPS.gas)
  );
}

/** Marks the tiles again if a cloud has come or gone, or a tile has changed. It ends each tick, as `neighborSystem` does. */
export function cloudMapSystem(world: World): void {
  const { Cloud, Position, Mapped, cloudMap, tiles } = world;
  const clouds = query(world, [Cloud, Position, Mapped]);
  if (cloudMap.source.clouds === clouds && cloudMap.source.tilesVersion === tiles.version) return;
  cloudMap.source = { clouds, tilesVersion: tiles.version };
  cloudMap.fill(
    Array.from(clouds, (cloud) => ({
      x: Position.x[cloud],
      y: Position.y[cloud],
      radius: Cloud.radius[cloud],
      spec: cloudSpecOf(world, cloud),
    })),
  );
}
