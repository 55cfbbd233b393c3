import { STOPS } from '../../content/tiles.ts';
import type { CloudView, TileView } from '../../sim/frame/frame.ts';
import { clamp, lerp } from '../maths.ts';
import { circleAt, rimOf } from '../sight/reach.ts';

/** Samples along each side of a cloud's box. */
const SIDE = 28;
const EDGE_SPACING = 0.85;
/** A jump of this many tiles in the rim's distance is the shadow of a corner. */
const SHADOW = 1.2;

export interface EdgePoint {
  readonly x: number;
  readonly y: number;
  /** The unit vector along the edge. The cloud lies to its right. */
  readonly alongX: number;
  readonly alongY: number;
  readonly angle: number;
}

export interface Corner {
  readonly x: number;
  readonly y: number;
  /** 1 if air that passes it turns clockwise, else -1. */
  readonly turn: number;
}

function edgeOf(rim: readonly number[]): EdgePoint[] {
  const points: EdgePoint[] = [];
  let next = 0;
  for (let at = 2; at < rim.length; at += 2) {
    const [dx, dy] = [rim[at] - rim[at - 2], rim[at + 1] - rim[at - 1]];
    const length = Math.hypot(dx, dy);
    for (; next < length; next += EDGE_SPACING) {
      const [alongX, alongY] = [dx / length, dy / length];
      const [x, y] = [rim[at - 2] + alongX * next, rim[at - 1] + alongY * next];
      points.push({ x, y, alongX, alongY, angle: Math.atan2(dy, dx) });
    }
    next -= length;
  }
  return points;
}

function cornersOf(rim: readonly number[], { x, y }: CloudView): Corner[] {
  const corners: Corner[] = [];
  for (let at = 2; at < rim.length; at += 2) {
    const [fromX, fromY, toX, toY] = [rim[at - 2] - x, rim[at - 1] - y, rim[at] - x, rim[at + 1] - y];
    const [before, after] = [Math.hypot(fromX, fromY), Math.hypot(toX, toY)];
    const isOnOneRay = Math.abs(fromX * toY - fromY * toX) < 0.01 * before * after;
    if (!isOnOneRay || Math.abs(after - before) < SHADOW) continue;
    const [turn, distance] = [Math.sign(before - after), Math.min(before, after) + 0.7];
    const [dx, dy] = [toX / after, toY / after];
    corners.push({ x: x + dx * distance + dy * turn * 0.35, y: y + dy * distance - dx * turn * 0.35, turn });
  }
  return corners;
}

/** The ground that a cloud covers. It holds until a tile changes. */
export class CloudShape {
  readonly rim: number[];
  readonly edge: readonly EdgePoint[];
  readonly corners: readonly Corner[];
  /** In tiles. */
  readonly area: number;
  readonly version: number;
  private readonly room = new Float32Array(SIDE * SIDE);
  private readonly cell: number;
  private readonly left: number;
  private readonly top: number;

  constructor(tiles: TileView, cloud: CloudView) {
    const { x, y, radius } = cloud;
    const { room } = this;
    const cell = (radius * 2) / (SIDE - 3);
    this.version = tiles.version;
    this.rim = rimOf(tiles, circleAt(x, y, radius, STOPS.gas));
    this.edge = edgeOf(this.rim);
    this.corners = cornersOf(this.rim, cloud);
    [this.cell, this.left, this.top] = [cell, x - radius - cell, y - radius - cell];
    for (let at = 0; at < room.length; at++) {
      const dx = this.left + (at % SIDE) * cell - x;
      const dy = this.top + Math.floor(at / SIDE) * cell - y;
      const distance = Math.sqrt(dx * dx + dy * dy);
      room[at] = Math.max(-cell / 2, tiles.reach(x, y, dx / distance, dy / distance, radius, STOPS.gas) - distance);
    }
    this.area = room.filter((tilesLeft) => tilesLeft > 0).length * cell * cell;
    // A ray misses the walls beside it, so a sweep each way spreads the nearest edge sideways.
    const sweep = (at: number, step: number) => {
      const straight = Math.min(room[at - step], room[at - step * SIDE]) + cell;
      const slanted = Math.min(room[at - step * SIDE - 1], room[at - step * SIDE + 1]) + cell * Math.SQRT2;
      room[at] = Math.min(room[at], straight, slanted);
    };
    for (let at = SIDE + 1; at < room.length; at++) sweep(at, 1);
    for (let at = room.length - SIDE - 2; at >= 0; at--) sweep(at, -1);
  }

  /** About how far a place is from the nearest edge. Less than 0 outside. */
  roomAt(x: number, y: number): number {
    const { room } = this;
    const across = clamp((x - this.left) / this.cell, 0, SIDE - 1.001);
    const down = clamp((y - this.top) / this.cell, 0, SIDE - 1.001);
    const at = Math.floor(down) * SIDE + Math.floor(across);
    const share = across % 1;
    return lerp(lerp(room[at], room[at + 1], share), lerp(room[at + SIDE], room[at + SIDE + 1], share), down % 1);
  }
}
