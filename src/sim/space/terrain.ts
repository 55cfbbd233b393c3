// The ways that tiles and props change.

import { NOISE, WORK } from '../../content/rules.ts';
import { TILE, TILE_KINDS } from '../../content/tiles.ts';
import { emit, referenceTo } from '../core/entities.ts';
import { spend } from '../core/work.ts';
import type { World } from '../world.ts';
import { makeNoise } from './noise.ts';

export function changeTile(world: World, index: number, kind: number, broke = false): void {
  const { tiles } = world;
  emit(world, {
    type: 'tile',
    at: [tiles.columnOf(index), tiles.rowOf(index)],
    was: tiles.kinds[index],
    now: kind,
    broke,
  });
  const before = tiles.stops[index];
  tiles.set(index, kind);
  world.paths.tileChanged(index, before);
  spend(world, WORK.entity);
}

export function openDoor(world: World, index: number): void {
  changeTile(world, index, TILE.openDoor);
}

export function breakTile(world: World, index: number): void {
  const { tiles } = world;
  makeNoise(
    world,
    tiles.columnOf(index),
    tiles.rowOf(index),
    tiles.kinds[index] === TILE.glass ? NOISE.glass : NOISE.crate,
  );
  changeTile(world, index, TILE.floor, true);
}

/** Wears down a tile that bullets can break. */
export function damageTile(world: World, index: number, damage: number): void {
  const { hp } = TILE_KINDS[world.tiles.kinds[index]];
  if (hp === 0) return;
  const total = (world.tiles.damage.get(index) ?? 0) + damage;
  if (total >= hp) breakTile(world, index);
  else world.tiles.damage.set(index, total);
}

/** The prop system notices when one is destroyed. */
export function damageProp(world: World, prop: number, damage: number, by: number): void {
  if (world.Fragile.hp[prop] <= 0) return;
  world.Fragile.hp[prop] -= damage;
  world.Fragile.by[prop] = referenceTo(world, by);
}
