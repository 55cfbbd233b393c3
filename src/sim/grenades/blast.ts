import type { GrenadeSpec } from '../../content/catalog.ts';
import { BLAST } from '../../content/rules.ts';
import { STOPS, TILE, TILE_KINDS } from '../../content/tiles.ts';
import { applyHit } from '../body/hits.ts';
import { clamp, isWithin, length, tileOf } from '../core/math.ts';
import { spend } from '../core/work.ts';
import { shove } from '../space/movement.ts';
import { bodiesExposedTo } from '../space/neighbors.ts';
import { breakTile, damageProp } from '../space/terrain.ts';
import { rayHit } from '../space/tileMap.ts';
import { launchShard } from '../weapons/projectiles.ts';
import type { World } from '../world.ts';

/** Just inside a tile's edge. */
const INSET = 0.49;
const tileMet = rayHit();

/** The doors, crates and glass that a blast or a fire reaches. Each shields what is behind it, even as it breaks. */
export function tilesExposedTo(world: World, x: number, y: number, radius: number, mask: number): number[] {
  const { tiles } = world;
  spend(world, radius * radius * 4);
  const exposed = [];
  for (let row = Math.max(0, tileOf(y - radius)); row <= Math.min(tiles.height - 1, tileOf(y + radius)); row++)
    for (
      let column = Math.max(0, tileOf(x - radius));
      column <= Math.min(tiles.width - 1, tileOf(x + radius));
      column++
    ) {
      const kind = tiles.at(column, row);
      if (!TILE_KINDS[kind].breakable || kind === TILE.openDoor) continue;
      const nearX = clamp(x, column - INSET, column + INSET);
      const nearY = clamp(y, row - INSET, row + INSET);
      const index = tiles.indexOf(column, row);
      const inLine = (toX: number, toY: number) =>
        tiles.isClear(x, y, toX, toY, mask, tileMet) || tileMet.index === index;
      if (isWithin(nearX - x, nearY - y, radius) && (inLine(nearX, nearY) || inLine(column, row))) exposed.push(index);
    }
  return exposed;
}

function strike(world: World, body: number, spec: GrenadeSpec, damage: number, x: number, y: number, by: number): void {
  const offsetX = world.Position.x[body] - x;
  const offsetY = world.Position.y[body] - y;
  const distance = length(offsetX, offsetY);
  shove(world, body, x, y, BLAST.shove * Math.max(0, 1 - distance / spec.radius));
  if (world.Fragile.has(body)) damageProp(world, body, damage, by);
  else {
    const [towardX, towardY] = distance > 0 ? [offsetX / distance, offsetY / distance] : [1, 0];
    applyHit(world, body, { by, source: 'blast', weapon: spec.kind, damage, towardX, towardY });
  }
}

export function blast(world: World, spec: GrenadeSpec, damage: number, x: number, y: number, by: number): void {
  if (damage === 0) return;
  for (const body of bodiesExposedTo(world, x, y, spec.radius, STOPS.sight))
    strike(world, body, spec, damage, x, y, by);
  for (const index of tilesExposedTo(world, x, y, spec.radius, STOPS.sight)) breakTile(world, index);
}

export function scatterShards(world: World, spec: GrenadeSpec, count: number, x: number, y: number, by: number): void {
  const turn = world.dice.fraction();
  for (let shard = 0; shard < count; shard++) {
    const degrees = ((shard + turn + world.dice.between(-BLAST.shardJitter, BLAST.shardJitter)) * 360) / count;
    launchShard(world, x, y, degrees, spec, by);
  }
}
