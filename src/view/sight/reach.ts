import { TILE_KINDS } from '../../content/tiles.ts';
import type { AttackArea, Rect, TileView } from '../../sim/frame/frame.ts';
import { shortestTurn, TAU } from '../maths.ts';

const RAYS_PER_TURN = 96;
/** Rays pass this far to either side of a corner, in radians. */
const GRAZE = 0.0005;

/** How much of a ray of some length gets through. It has no corners to aim rays at, so it takes more of them. */
export type Haze = (angle: number, length: number) => number;

export const circleAt = (x: number, y: number, reach: number, stops: number): AttackArea => ({
  x,
  y,
  directionX: 1,
  directionY: 0,
  reach,
  arc: 360,
  stops,
});

/** Calls `visit` for each place in `box` where the edge of the stopping tiles turns. */
function forEachCorner(tiles: TileView, box: Rect, stops: number, visit: (x: number, y: number) => void): void {
  const blocks = (column: number, row: number) => (TILE_KINDS[tiles.at(column, row)].stops & stops) !== 0;
  const first = Math.max(-1, Math.floor(box.left));
  const last = Math.min(tiles.width - 1, box.right);
  for (let row = Math.max(-1, Math.floor(box.top)); row <= Math.min(tiles.height - 1, box.bottom); row++) {
    let northWest = blocks(first, row);
    let southWest = blocks(first, row + 1);
    for (let column = first; column <= last; column++) {
      const northEast = blocks(column + 1, row);
      const southEast = blocks(column + 1, row + 1);
      const isStraight =
        (northWest === northEast && southWest === southEast) || (northWest === southWest && northEast === southEast);
      if (!isStraight) visit(column + 0.5, row + 0.5);
      northWest = northEast;
      southWest = southEast;
    }
  }
}

/** Drops the points that lie on a straight line between their neighbors. */
function addPoint(rim: number[], x: number, y: number): void {
  const end = rim.length;
  const isLevel = (axis: number, value: number) =>
    Math.abs(rim[end - 2 + axis] - value) < 1e-4 && Math.abs(rim[end - 4 + axis] - value) < 1e-4;
  if (end >= 4 && (isLevel(0, x) || isLevel(1, y))) rim.length -= 2;
  rim.push(x, y);
}

/**
 * The far edge of all that has a clear line to the area's center, found with the simulation's own rays.
 * It is exact within `focus`, and coarse outside it. `haze` can cut any ray shorter still.
 */
export function rimOf(tiles: TileView, area: AttackArea, focus?: Rect, haze?: Haze): number[] {
  const { x, y, reach, stops } = area;
  const facing = Math.atan2(area.directionY, area.directionX);
  const half = (area.arc / 720) * TAU;
  const rays = Math.ceil((area.arc / 360) * RAYS_PER_TURN * (haze ? 3 : 1)) + 1;
  const turns = Array.from({ length: rays + 1 }, (_, ray) => half * ((2 * ray) / rays - 1));
  const visible = (angle: number) => tiles.reach(x, y, Math.cos(angle), Math.sin(angle), reach, stops);

  const box = {
    left: Math.max(x - reach, Math.min(x, focus?.left ?? x - reach)),
    top: Math.max(y - reach, Math.min(y, focus?.top ?? y - reach)),
    right: Math.min(x + reach, Math.max(x, focus?.right ?? x + reach)),
    bottom: Math.min(y + reach, Math.max(y, focus?.bottom ?? y + reach)),
  };
  forEachCorner(tiles, box, stops, (cornerX, cornerY) => {
    const distance = Math.sqrt((cornerX - x) ** 2 + (cornerY - y) ** 2);
    if (distance > reach || distance === 0) return;
    const isHidden =
      tiles.reach(x, y, (cornerX - x) / distance, (cornerY - y) / distance, distance, stops) < distance - 0.1;
    if (isHidden) return;
    const turn = shortestTurn(facing, Math.atan2(cornerY - y, cornerX - x));
    for (const grazing of [turn - GRAZE, turn + GRAZE]) if (Math.abs(grazing) < half) turns.push(grazing);
  });

  const rim: number[] = [];
  for (const turn of Float64Array.from(turns).sort()) {
    const open = visible(facing + turn);
    const distance = haze ? haze(facing + turn, open) : open;
    addPoint(rim, x + Math.cos(facing + turn) * distance, y + Math.sin(facing + turn) * distance);
  }
  return rim;
}
