import { CLOUD } from '../../content/rules.ts';
import { STOPS, TILE } from '../../content/tiles.ts';
import { query, resolve } from '../core/entities.ts';
import { forEachInBudget } from '../core/work.ts';
import { cloudSpecOf } from '../space/clouds.ts';
import { bodiesExposedTo } from '../space/neighbors.ts';
import { breakTile, damageProp } from '../space/terrain.ts';
import type { World } from '../world.ts';
import { tilesExposedTo } from './blast.ts';
import { releaseCloud } from './gasClouds.ts';

function spread(world: World, fire: number): void {
  const { Cloud, Position, Fragile, tiles } = world;
  const age = world.tick - Cloud.bornAt[fire];
  if (age === 0 || age % CLOUD.spreadEvery !== 0) return;
  const [x, y, radius, by] = [Position.x[fire], Position.y[fire], Cloud.radius[fire], resolve(world, Cloud.by[fire])];
  for (const body of bodiesExposedTo(world, x, y, radius, STOPS.gas))
    if (Fragile.has(body)) damageProp(world, body, Fragile.hp[body], by);
  for (const cell of tilesExposedTo(world, x, y, radius, STOPS.gas)) {
    if (tiles.kinds[cell] !== TILE.crate) continue;
    breakTile(world, cell);
    const crate = {
      x: tiles.columnOf(cell),
      y: tiles.rowOf(cell),
      radius: CLOUD.crateRadius,
      ticks: CLOUD.crateTicks,
      by,
    };
    releaseCloud(world, cloudSpecOf(world, fire), crate);
  }
}

/** A fire sets off the props in it, and turns each crate that it touches into a small fire of its own kind. */
export function fireSystem(world: World): void {
  const { Cloud, Position, Ignites } = world;
  forEachInBudget(world, query(world, [Cloud, Position, Ignites]), spread);
}
