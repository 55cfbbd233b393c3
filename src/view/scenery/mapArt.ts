import { TILE, TILE_OF_SYMBOL } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { unpackGrid } from '../../level/scenery/packing.ts';
import { SCENERY_LIMITS, type Scenery } from '../../level/scenery/schema.ts';
import type { Rect } from '../../sim/frame/frame.ts';
import type { ThemeShare } from '../terrain/site.ts';
import { colorOf, loadSheetImages, type SheetImage } from './images.ts';
import { boxOf, type Layer, type Piece, unpackLayer } from './layers.ts';
import { Tileset } from './tileset.ts';

/** The index in `TILE_KINDS` of the level's tile at a column and row. */
export type TileAt = (column: number, row: number) => number;

/** What is drawn in one area. */
export interface Listing {
  readonly layers: readonly { readonly layer: Layer; readonly pieces: readonly Piece[] }[];
  /** About how many tiles' worth of painting it is. */
  readonly work: number;
}

/** For each tile of an area. No map that a person draws comes near it, and one that passes it could stall the page. */
const MOST_WORK = 300;
const LEAST_AREA = 64;
const LOOKS_PER_WORK = 16;
const TINT_WORK = 4;

class Overworked extends Error {}

/** A level's scenery, unpacked and ready to draw. */
export class MapArt {
  readonly tileset: Tileset;
  readonly tileSize: Point;
  readonly origin: Point;
  readonly background: number | undefined;
  /** The most pixels of an image that are drawn in one pixel of the scenery. */
  readonly detail: number;
  private readonly layers: Layer[];
  private readonly rows: string[];
  private readonly width: number;
  /** 1 for each tile whose picture is on a layer that depicts it. */
  private readonly removable: Uint8Array;

  /** Throws if the scenery is corrupt or past a limit. */
  constructor(scenery: Scenery, images: readonly SheetImage[]) {
    this.tileSize = scenery.tileSize;
    if (!this.tileSize.every((side) => side >= 1)) throw new Error('no size');
    const [originX, originY] = scenery.origin ?? [0, 0];
    this.origin = [Math.round(originX), Math.round(originY)];
    this.background = colorOf(scenery.background);
    this.tileset = new Tileset(scenery, images);
    const room = { cells: SCENERY_LIMITS.cells as number, placed: SCENERY_LIMITS.placed as number };
    this.layers = scenery.layers.map((spec) => {
      const layer = unpackLayer(spec, this.tileset, this.tileSize, room);
      room[spec.size ? 'cells' : 'placed'] -= layer.count;
      return layer;
    });
    this.detail = Math.max(1, ...this.layers.map(({ detail }) => detail));
    this.rows = unpackGrid(scenery.grid);
    this.width = this.rows[0].length;
    if (this.rows.some(({ length }) => length !== this.width)) throw new Error('not a rectangle');
    this.removable = new Uint8Array(this.width * this.rows.length);
    for (const layer of this.layers) {
      if (!layer.spec.depicts) continue;
      layer.forEachCell((column, row) => {
        if (this.depicts(layer, [column, row])) this.removable[row * this.width + column] = 1;
      });
    }
  }

  /** The tiles that touch an area of the level. Undefined if there are too many to draw. */
  list(area: Rect): Listing | undefined {
    const [[width, height], [originX, originY]] = [this.tileSize, this.origin];
    const [left, right] = [area.left, area.right].map((x) => (x + 0.5 - originX) * width);
    const [top, bottom] = [area.top, area.bottom].map((y) => (y + 0.5 - originY) * height);
    const tiles = Math.max(LEAST_AREA, (area.right - area.left) * (area.bottom - area.top));
    let work = 0;
    const spend = (amount: number) => {
      work += amount;
      if (work > tiles * MOST_WORK) throw new Overworked();
    };
    const piecesOf = (layer: Layer) => {
      const pieces: Piece[] = [];
      const look = (count: number) => spend(count / LOOKS_PER_WORK);
      layer.forEachIn({ left, top, right, bottom }, look, (piece) => {
        const box = boxOf(piece);
        const across = (Math.min(right, box.right) - Math.max(left, box.left)) / width;
        const down = (Math.min(bottom, box.bottom) - Math.max(top, box.top)) / height;
        spend(Math.max(1, across * down));
        pieces.push(piece);
      });
      if (layer.spec.tint && pieces.length > 0) spend(tiles * TINT_WORK);
      return pieces;
    };
    try {
      const layers = this.layers.map((layer) => ({ layer, pieces: piecesOf(layer) }));
      return { layers: layers.filter(({ pieces }) => pieces.length > 0), work };
    } catch (error) {
      if (error instanceof Overworked) return undefined;
      throw error;
    }
  }

  /** Whether a layer's picture on a cell stands for the tile there. */
  depicts({ spec }: Layer, [column, row]: Point): boolean {
    return spec.depicts !== undefined && TILE_OF_SYMBOL.get(this.rows[row]?.[column]) === TILE[spec.depicts];
  }

  /** Whether the tile that a cell shows has been opened, broken or replaced. */
  hasChanged([column, row]: Point, tileAt: TileAt): boolean {
    const tile = tileAt(column + this.origin[0], row + this.origin[1]);
    return TILE_OF_SYMBOL.get(this.rows[row][column]) !== (tile === TILE.lockedDoor ? TILE.door : tile);
  }

  /** How much of a tile of the level the theme must draw. It is `now` what it was `first`, or has become another. */
  themeShare(levelColumn: number, levelRow: number, now: number, first: number): ThemeShare {
    const [column, row] = [levelColumn - this.origin[0], levelRow - this.origin[1]];
    const symbol = this.rows[row]?.[column];
    if (symbol === undefined) return 'whole';
    const shown = TILE_OF_SYMBOL.get(symbol);
    if (shown === now) return now === TILE.floor && first !== now ? 'fixture' : 'none';
    if (shown === undefined) return first === TILE.floor ? 'whole' : 'fixture';
    const isLocked = shown === TILE.door && now === TILE.lockedDoor;
    // A picture that cannot be taken away is paved over.
    return shown === TILE.floor || isLocked || this.removable[row * this.width + column] ? 'fixture' : 'whole';
  }
}

const loads = new WeakMap<Scenery, Promise<MapArt | undefined>>();

/** Undefined if the scenery or an image is corrupt or past a limit. Each scenery is loaded once. */
export function loadScenery(scenery: Scenery): Promise<MapArt | undefined> {
  const load =
    loads.get(scenery) ??
    loadSheetImages(scenery)
      .then((images) => new MapArt(scenery, images))
      .catch(() => undefined);
  loads.set(scenery, load);
  return load;
}
