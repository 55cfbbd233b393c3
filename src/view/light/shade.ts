// Where the sky does not reach: the shadows of walls in the open, and rooms.
import { TILE } from '../../content/tiles.ts';
import type { Rect, TileView } from '../../sim/frame/frame.ts';
import type { Rooms } from '../terrain/rooms.ts';
import type { Hour } from './hours.ts';

/** Adds a rectangle to a list of quads, or lengthens the last one if it continues that. */
function addRect(quads: number[], left: number, top: number, right: number, bottom: number): void {
  const last = quads.length - 8;
  const continues = quads[last + 2] === left && quads[last + 4] === left && quads[last + 3] === top;
  if (continues && quads[last + 5] === bottom) quads[last + 2] = quads[last + 4] = right;
  else quads.push(left, top, right, top, right, bottom, left, bottom);
}

/** The rooms in an area of whole tiles, as quads. */
export function roomsIn(rooms: Rooms, area: Rect): number[] {
  const quads: number[] = [];
  for (let row = area.top; row <= area.bottom; row++)
    for (let column = area.left; column <= area.right; column++)
      if (rooms.at(column, row) !== null) addRect(quads, column - 0.5, row - 0.5, column + 0.5, row + 0.5);
  return quads;
}

/** The shadows that walls and shut doors cast on open ground, as quads that do not overlap. */
export function sunShadowsIn(
  tiles: TileView,
  rooms: Rooms,
  area: Rect,
  { east, south }: NonNullable<Hour['shadow']>,
): number[] {
  const casts = (column: number, row: number) => {
    const tile = tiles.at(column, row);
    return tile === TILE.wall || tile === TILE.door || tile === TILE.lockedDoor;
  };
  const [strips, others]: number[][] = [[], []];
  for (let row = Math.max(0, area.top); row <= Math.min(tiles.height - 1, area.bottom); row++) {
    for (let column = Math.max(0, area.left); column <= Math.min(tiles.width - 1, area.right); column++) {
      if (casts(column, row)) continue;
      const [north, west, corner] = [casts(column, row - 1), casts(column - 1, row), casts(column - 1, row - 1)];
      if (!(north || west || corner) || rooms.at(column, row) !== null) continue;
      const [x, y] = [column - 0.5, row - 0.5];
      const [endX, endY] = [x + east, y + south];
      // A wall's first corner cuts the tile's own along the sun's line.
      if (corner || (north && west)) addRect(strips, x, y, endX, endY);
      else others.push(x, y, north ? endX : x, north ? y : endY, endX, endY, endX, endY);
      if (north && east < 1) addRect(strips, endX, y, x + 1, endY);
      if (west && south < 1) addRect(others, x, endY, endX, y + 1);
    }
  }
  return [...strips, ...others];
}
