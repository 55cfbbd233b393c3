import { CLOUD } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { isWithin, length, tileOf } from '../core/math.ts';
import type { TileMap } from './tileMap.ts';

/** The distance between the places at which a line is looked up. */
const STEP = 0.5;
/** Around a feared cloud. It is wide enough for a path that cuts a marked tile's corner to stay clear of the cloud. */
const MARGIN = 1.25;

export interface MappedCloud {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly spec: { readonly index: number; readonly feared: boolean };
}

/** The kinds of cloud on each tile, as a bit for each. Looking through smoke then costs the same however much there is. */
export class CloudMap {
  /** What it was last filled from, for whoever fills it. */
  source: { clouds: unknown; tilesVersion: number } = { clouds: null, tilesVersion: 0 };
  /** All the kinds that are anywhere on it. */
  present = 0;
  private kinds = new Int32Array(0);
  private marked: number[] = [];

  constructor(private readonly tiles: TileMap) {}

  fill(clouds: readonly MappedCloud[]): void {
    for (const cell of this.marked) this.kinds[cell] = 0;
    this.marked = [];
    this.present = 0;
    if (clouds.length > 0 && this.kinds.length === 0) this.kinds = new Int32Array(this.tiles.kinds.length);
    for (const cloud of clouds) this.mark(cloud);
  }

  private mark({ x, y, radius, spec }: MappedCloud): void {
    const { tiles, kinds } = this;
    const reach = radius + (spec.feared ? MARGIN : 0);
    this.present |= 1 << spec.index;
    for (let row = tileOf(y - reach); row <= tileOf(y + reach); row++)
      for (let column = tileOf(x - reach); column <= tileOf(x + reach); column++) {
        if (!tiles.contains(column, row) || !isWithin(column - x, row - y, reach)) continue;
        const cell = tiles.indexOf(column, row);
        if (kinds[cell] & (1 << spec.index) || !tiles.isClear(x, y, column, row, STOPS.gas)) continue;
        if (kinds[cell] === 0) this.marked.push(cell);
        kinds[cell] |= 1 << spec.index;
      }
  }

  /** Whether any of some kinds is on the tile at a place. */
  has(kinds: number, x: number, y: number): boolean {
    if ((kinds & this.present) === 0) return false;
    const [column, row] = [tileOf(x), tileOf(y)];
    return this.tiles.contains(column, row) && (this.kinds[this.tiles.indexOf(column, row)] & kinds) !== 0;
  }

  /** Whether a line runs through more than `depth` tiles of some kinds. */
  crosses(kinds: number, fromX: number, fromY: number, toX: number, toY: number, depth = 0): boolean {
    if ((kinds & this.present) === 0) return false;
    const distance = length(toX - fromX, toY - fromY);
    let inside = 0;
    for (let along = STEP / 2; along < distance && inside <= depth; along += STEP) {
      const share = along / distance;
      if (this.has(kinds, fromX + (toX - fromX) * share, fromY + (toY - fromY) * share)) inside += STEP;
    }
    return inside > depth;
  }

  /** Whether there is too much of some kinds between two places to see through. */
  hides(kinds: number, fromX: number, fromY: number, toX: number, toY: number): boolean {
    return this.crosses(kinds, fromX, fromY, toX, toY, CLOUD.seeInto);
  }
}
