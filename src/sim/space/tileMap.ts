import { TILE, TILE_KINDS } from '../../content/tiles.ts';
import { TileGrid } from '../../level/tileGrid.ts';
import { EDGE, length, tileOf } from '../core/math.ts';
import type { Saveable } from '../core/saved.ts';

const WALL_STOPS = TILE_KINDS[TILE.wall].stops;

const FEW_TILES = 9;

const STOPS_OF_KIND = Uint8Array.from(TILE_KINDS, ({ stops }) => stops);

/** The tile that stopped a ray. The normal is zero where it met two tiles at their shared corner. */
export interface RayHit {
  index: number;
  normalX: number;
  normalY: number;
}

export const rayHit = (): RayHit => ({ index: 0, normalX: 0, normalY: 0 });

function stopAt(hit: RayHit | undefined, distance: number, index: number, normalX: number, normalY: number): number {
  if (!hit) return distance;
  hit.index = index;
  hit.normalX = normalX;
  hit.normalY = normalY;
  return distance;
}

type SavedTiles = { kinds: Uint8Array; damage: [index: number, damage: number][] };

/** The level's tiles as a game has them: what they stop, the rays that cross them, and the damage that they take. */
export class TileMap extends TileGrid implements Saveable<SavedTiles> {
  readonly stops: Uint8Array;
  /** Goes up whenever a tile changes, for whoever has drawn or traced them. It is no part of the state. */
  version = 0;
  /** Bullet damage taken by each tile that has taken any. */
  readonly damage = new Map<number, number>();

  /** From rows of tile symbols, or as a copy of a grid. */
  constructor(from: readonly string[] | TileGrid) {
    const grid = from instanceof TileGrid ? from : TileGrid.of(from);
    super(grid.width, grid.height, TILE.wall);
    this.kinds.set(grid.kinds);
    this.stops = from instanceof TileMap ? from.stops.slice() : this.kinds.map((kind) => STOPS_OF_KIND[kind]);
  }

  stopsAt(column: number, row: number): number {
    return this.contains(column, row) ? this.stops[this.indexOf(column, row)] : WALL_STOPS;
  }

  override set(index: number, kind: number): void {
    this.kinds[index] = kind;
    this.stops[index] = TILE_KINDS[kind].stops;
    this.damage.delete(index);
    this.version++;
  }

  /** How far a ray gets, up to `max`, before a tile with any of `mask`. The tile that it starts in never stops it. If it
   * stops short, `hit` is told where. */
  reach(x: number, y: number, directionX: number, directionY: number, max: number, mask: number, hit?: RayHit): number {
    const column = tileOf(x);
    const row = tileOf(y);
    if (!this.contains(column, row)) return 0;
    const { stops } = this;
    const signX = directionX < 0 ? -1 : 1;
    const signY = directionY < 0 ? -1 : 1;
    const down = signY * this.stride;
    const perColumn = 1 / Math.abs(directionX);
    const perRow = 1 / Math.abs(directionY);
    let nextColumn = directionX === 0 ? Infinity : (0.5 + (column - x) * signX) * perColumn;
    let nextRow = directionY === 0 ? Infinity : (0.5 + (row - y) * signY) * perRow;
    let index = this.indexOf(column, row);

    for (;;) {
      const distance = Math.min(nextColumn, nextRow);
      if (!(distance < max)) return max;
      if (nextColumn < nextRow - EDGE) {
        index += signX;
        nextColumn += perColumn;
        if (stops[index] & mask) return stopAt(hit, distance, index, -signX, 0);
      } else if (nextRow < nextColumn - EDGE) {
        index += down;
        nextRow += perRow;
        if (stops[index] & mask) return stopAt(hit, distance, index, 0, -signY);
      } else {
        // Exactly through a corner: grazing one tile is fine, but nothing passes between two.
        if (stops[index + signX] & mask && stops[index + down] & mask)
          return stopAt(hit, distance, index + signX, 0, 0);
        index += signX + down;
        nextColumn += perColumn;
        nextRow += perRow;
        if (stops[index] & mask) return stopAt(hit, distance, index, 0, 0);
      }
    }
  }

  /** A quick yes for short lines: there are few tiles around this one, out to `margin`, and none has any of `mask`. */
  private isInTheOpen(fromX: number, fromY: number, toX: number, toY: number, margin: number, mask: number): boolean {
    const left = tileOf(Math.min(fromX, toX) - margin);
    const right = tileOf(Math.max(fromX, toX) + margin);
    const top = tileOf(Math.min(fromY, toY) - margin);
    const bottom = tileOf(Math.max(fromY, toY) + margin);
    if ((right - left + 1) * (bottom - top + 1) > FEW_TILES) return false;
    if (!this.contains(left, top) || !this.contains(right, bottom)) return false;
    let met = 0;
    for (let row = top; row <= bottom; row++)
      for (let index = this.indexOf(left, row), last = index + right - left; index <= last; index++)
        met |= this.stops[index];
    return (met & mask) === 0;
  }

  isClear(fromX: number, fromY: number, toX: number, toY: number, mask: number, hit?: RayHit): boolean {
    if (this.isInTheOpen(fromX, fromY, toX, toY, 0, mask)) return true;
    const distance = length(toX - fromX, toY - fromY);
    if (distance === 0) return true;
    return (
      this.reach(fromX, fromY, (toX - fromX) / distance, (toY - fromY) / distance, distance, mask, hit) >= distance
    );
  }

  /** Like `isClear`, for a band `radius` to either side of the line. */
  isWideClear(fromX: number, fromY: number, toX: number, toY: number, radius: number, mask: number): boolean {
    if (this.isInTheOpen(fromX, fromY, toX, toY, radius, mask)) return true;
    const distance = length(toX - fromX, toY - fromY);
    if (distance === 0) return true;
    const directionX = (toX - fromX) / distance;
    const directionY = (toY - fromY) / distance;
    // Rays less than a tile apart cannot miss one. They stay a hair inside, so that touching a wall is no obstacle.
    const rays = Math.floor(radius) + 1;
    for (let ray = -rays; ray <= rays; ray++) {
      const offset = ((radius - 0.02) * ray) / rays;
      const x = fromX - directionY * offset;
      const y = fromY + directionX * offset;
      if (this.stopsAt(tileOf(x), tileOf(y)) & mask) return false;
      if (this.reach(x, y, directionX, directionY, distance, mask) < distance) return false;
    }
    return true;
  }

  save(): SavedTiles {
    return { kinds: this.kinds, damage: [...this.damage].sort(([a], [b]) => a - b) };
  }

  load({ kinds, damage }: SavedTiles): void {
    for (let index = 0; index < kinds.length; index++)
      if (kinds[index] !== this.kinds[index]) this.set(index, kinds[index]);
    this.damage.clear();
    for (const [index, taken] of damage) this.damage.set(index, taken);
  }
}
