import { STOPS } from '../../content/tiles.ts';
import type { TileView } from '../../sim/frame/frame.ts';
import { rimOf } from '../sight/reach.ts';

/** How far light falls on what stops it: enough for the shaded side of a wall, and never through one. */
const BITE = 0.42;
const LONGEST_BITE = 1;

const isOnTileEdge = (coordinate: number) => Math.abs(coordinate - Math.floor(coordinate) - 0.5) < 1e-3;

/** The edge of what a light reaches, over `arc` degrees around `angle`. */
export function litRim(tiles: TileView, x: number, y: number, reach: number, angle = 0, arc = 360): number[] {
  const [directionX, directionY] = [Math.cos(angle), Math.sin(angle)];
  const rim = rimOf(tiles, { x, y, directionX, directionY, reach, arc, stops: STOPS.sight });
  for (let at = 0; at < rim.length; at += 2) {
    const dx = rim[at] - x;
    const dy = rim[at + 1] - y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance === 0) continue;
    const headOn = Math.abs(isOnTileEdge(rim[at]) ? dx : dy) / distance;
    const stretch = Math.min(reach, distance + Math.min(LONGEST_BITE, BITE / headOn)) / distance;
    rim[at] = x + dx * stretch;
    rim[at + 1] = y + dy * stretch;
  }
  return rim;
}
