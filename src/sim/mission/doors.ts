// Locks, switches, and the tiles that effects open and close.
import { PICKUPS, WORK } from '../../content/rules.ts';
import { STOPS, TILE, TILE_KINDS, TILE_OF_SYMBOL } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { emit, idOf } from '../core/entities.ts';
import { length } from '../core/math.ts';
import { spend } from '../core/work.ts';
import { Found, findNear } from '../space/neighbors.ts';
import { breakTile, changeTile, openDoor } from '../space/terrain.ts';
import { rayHit } from '../space/tileMap.ts';
import type { World } from '../world.ts';
import { settle } from './spawning.ts';

/** The work of surveying one tile for paths, which must all be done again once any has closed. */
const SURVEY_COST = 0.05;
const onTile = new Found();
const tileMet = rayHit();

export function openTile(world: World, at: Point): void {
  const { tiles } = world;
  const cell = tiles.cellAt(at);
  if (cell === undefined || tiles.stops[cell] === 0) return;
  const isDoor = tiles.kinds[cell] === TILE.door || tiles.kinds[cell] === TILE.lockedDoor;
  (isDoor ? openDoor : breakTile)(world, cell);
}

/** A wall, crate or the like is put back. Anything else becomes a locked door. Whoever stands there is pushed out. */
export function closeTile(world: World, at: Point): void {
  const { tiles } = world;
  const cell = tiles.cellAt(at);
  if (cell === undefined) return;
  const [column, row] = tiles.centerOf(cell);
  const first = TILE_OF_SYMBOL.get(world.level.grid[row][column]) ?? TILE.wall;
  const kind = TILE_KINDS[first].stops & STOPS.route ? first : TILE.lockedDoor;
  if (tiles.kinds[cell] === kind) return;
  changeTile(world, cell, kind);
  spend(world, tiles.kinds.length * SURVEY_COST);
  findNear(world, column, row, 1, onTile);
  for (const body of onTile.all()) if (world.Solid.has(body)) settle(world, body);
  spend(world, onTile.count * WORK.entity);
}

export function unlockWith(world: World, key: string): void {
  for (const at of world.script.doorsByKey.get(key) ?? [])
    if (world.tiles.tileAt(at) === TILE.lockedDoor) changeTile(world, world.tiles.cellAt(at) as number, TILE.door);
}

/** How far a unit is from a tile that it could touch; Infinity if it could not. */
function distanceToTouch({ Position, tiles }: World, unit: number, at: Point): number {
  const [x, y] = [Position.x[unit], Position.y[unit]];
  const distance = length(at[0] - x, at[1] - y);
  if (distance > PICKUPS.switchReach) return Infinity;
  return tiles.isClear(x, y, ...at, STOPS.gas, tileMet) || tileMet.index === tiles.cellAt(at) ? distance : Infinity;
}

export const isSwitchLive = ({ script, progress }: World, index: number): boolean =>
  script.switches[index].triggers.some((trigger) => !progress.triggersDone[trigger]);

/** The index of the nearest switch that a unit can reach and that still does something. */
export function switchBeside(world: World, unit: number): number | undefined {
  let [nearest, least] = [undefined as number | undefined, Infinity];
  for (const [index, { at }] of world.script.switches.entries()) {
    const distance = distanceToTouch(world, unit, at);
    if (distance < least && isSwitchLive(world, index)) [nearest, least] = [index, distance];
  }
  return nearest;
}

export function useSwitch(world: World, unit: number, index: number): void {
  world.progress.switchesUsed[index] = 1;
  world.progress.switchesOn[index] ^= 1;
  emit(world, { type: 'use', unit: idOf(world, unit), at: world.script.switches[index].at });
}

/** The locked door that a unit stands at, if any. */
export function lockedDoorBeside(world: World, unit: number): Point | undefined {
  const { Position, tiles } = world;
  const [column, row] = [Math.round(Position.x[unit]), Math.round(Position.y[unit])];
  const around: Point[] = [
    [column + 1, row],
    [column - 1, row],
    [column, row + 1],
    [column, row - 1],
  ];
  return around.find((at) => tiles.tileAt(at) === TILE.lockedDoor);
}
