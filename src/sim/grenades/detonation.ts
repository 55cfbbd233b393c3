import { type GrenadeSpec, isGas } from '../../content/catalog.ts';
import { BLAST, WORK } from '../../content/rules.ts';
import { GAS_CLOUD } from '../../content/statuses.ts';
import { STOPS, TILE, TILE_KINDS } from '../../content/tiles.ts';
import { toTicks } from '../../content/vocabulary.ts';
import { applyHit } from '../body/hits.ts';
import { detach, emit, query, remove, resolve } from '../core/entities.ts';
import { clamp, isWithin, length, tileOf } from '../core/math.ts';
import { forEachInBudget, spend } from '../core/work.ts';
import { shove } from '../space/movement.ts';
import { bodiesExposedTo } from '../space/neighbors.ts';
import { makeNoise } from '../space/noise.ts';
import { breakTile, damageProp } from '../space/terrain.ts';
import { rayHit } from '../space/tileMap.ts';
import { applyStatus } from '../status/statuses.ts';
import { launchShard } from '../weapons/projectiles.ts';
import type { World } from '../world.ts';
import { releaseCloud } from './gasClouds.ts';

/** Just inside a tile's edge. */
const INSET = 0.49;
const tileMet = rayHit();

/** The doors, crates and glass that a blast reaches. Each shields what is behind it, even as it breaks. */
function tilesExposedTo({ tiles }: World, x: number, y: number, radius: number): number[] {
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
        tiles.isClear(x, y, toX, toY, STOPS.sight, tileMet) || tileMet.index === index;
      if (isWithin(nearX - x, nearY - y, radius) && (inLine(nearX, nearY) || inLine(column, row))) exposed.push(index);
    }
  return exposed;
}

function blast(world: World, body: number, spec: GrenadeSpec, x: number, y: number, by: number): void {
  const offsetX = world.Position.x[body] - x;
  const offsetY = world.Position.y[body] - y;
  const distance = length(offsetX, offsetY);
  shove(world, body, x, y, BLAST.shove * Math.max(0, 1 - distance / spec.radius));
  if (world.Fragile.has(body)) damageProp(world, body, spec.damage, by);
  else {
    const [towardX, towardY] = distance > 0 ? [offsetX / distance, offsetY / distance] : [1, 0];
    applyHit(world, body, { by, source: 'blast', weapon: spec.kind, damage: spec.damage, towardX, towardY });
  }
}

function flash(world: World, unit: number, spec: GrenadeSpec): void {
  const share = world.Hardened.has(unit) ? BLAST.hardenedFlashShare : 1;
  applyStatus(world, unit, 'blind', toTicks(spec.blindSeconds * share));
  applyStatus(world, unit, 'stun', toTicks(spec.stunSeconds * share));
}

/** Every grenade and prop goes off through here; what happens is all in its data. */
export function detonate(world: World, spec: GrenadeSpec, x: number, y: number, by: number): void {
  emit(world, { type: 'explosion', grenade: spec.kind, at: [x, y], shards: spec.shards });
  makeNoise(world, x, y, spec.noise);
  spend(world, WORK.unit + (spec.damage > 0 ? spec.radius * spec.radius * 4 : 0));

  for (const body of bodiesExposedTo(world, x, y, spec.radius, STOPS.sight)) {
    if (spec.damage > 0) blast(world, body, spec, x, y, by);
    if (world.Standing.has(body)) flash(world, body, spec);
  }
  if (spec.damage > 0) for (const index of tilesExposedTo(world, x, y, spec.radius)) breakTile(world, index);

  const turn = spec.shards > 0 ? world.dice.fraction() : 0;
  for (let shard = 0; shard < spec.shards; shard++) {
    const degrees = ((shard + turn + world.dice.between(-BLAST.shardJitter, BLAST.shardJitter)) * 360) / spec.shards;
    launchShard(world, x, y, degrees, spec, by);
  }
  if (isGas(spec)) releaseCloud(world, GAS_CLOUD, x, y, spec.radius, toTicks(spec.cloudSeconds));
}

/** Sets off a grenade or a prop, which is then gone. */
export function burst(world: World, eid: number): void {
  const { Explosive, Position } = world;
  const effect = world.catalog.grenades.list[Explosive.effect[eid]];
  detach(world, eid, world.Solid);
  remove(world, eid);
  detonate(world, effect, Position.x[eid], Position.y[eid], resolve(world, Explosive.by[eid]));
}

function burnFuse(world: World, eid: number): void {
  if (world.tick >= world.Fuse.burstsAt[eid]) burst(world, eid);
}

export function fuseSystem(world: World): void {
  const { Fuse, Explosive, Position } = world;
  forEachInBudget(world, query(world, [Fuse, Explosive, Position]), burnFuse);
}
