// Collects the pictures of an imported map into a scenery.
import { imageDimensionsFromData } from 'image-dimensions';
import { TILE, TILE_KINDS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { grouped } from '../limits.ts';
import { NOT_FOUND, type References } from '../maps/references.ts';
import type { Report } from '../report.ts';
import type { Place } from '../text/json.ts';
import { listOf, quote } from '../text/words.ts';
import type { TileGrid } from '../tileGrid.ts';
import { imageTypeOf } from './images.ts';
import { NOT_SHOWN, type Placed, packCells, packGrid, packPlaced, toBase64 } from './packing.ts';
import { DEPICTED, SCENERY_LIMITS, type Scenery, type SceneryLayer, type Sheet, withoutFlips } from './schema.ts';

export interface MapImage {
  readonly index: number;
  readonly width: number;
  readonly height: number;
}

export type LayerStyle = Omit<SceneryLayer, 'data' | 'size'>;

/** Ends the collecting. The map is played in a theme all the same. */
export class TooMuchArt extends Error {}

export const IN_A_THEME = 'the map is drawn in a theme, not in its own art';
const MANY_NOT_FOUND = 'were not found; keep them where the map expects them, or drop them together with the map';
/** Cells that placed tiles may cover between them, which bounds the time that marking them takes. */
const MOST_MARKED = 20_000_000;
const SHOWN = { nothing: 0, something: 1, itsTile: 2 } as const;
/** Where a BMP has its size, which the library does not read. */
const BMP = { width: 18, height: 22, shortest: 26 };

function sizeOf(bytes: Uint8Array): { width: number; height: number } | undefined {
  if (imageTypeOf(bytes) !== 'image/bmp') return imageDimensionsFromData(bytes);
  const view = bytes.length < BMP.shortest ? undefined : new DataView(bytes.buffer, bytes.byteOffset);
  return view && { width: view.getInt32(BMP.width, true), height: Math.abs(view.getInt32(BMP.height, true)) };
}

/** The missions of a pack often share their images, and then they share this text too. */
const urls = new WeakMap<Uint8Array, string>();

function urlOf(bytes: Uint8Array): string {
  const url = urls.get(bytes) ?? `data:${imageTypeOf(bytes)};base64,${toBase64(bytes)}`;
  urls.set(bytes, url);
  return url;
}

export class SceneryBuilder {
  /** Set by a reader when the ground cannot be drawn whole. Then the theme is better than a map with holes. */
  hasHoles = false;
  background: string | undefined;
  private readonly images = new Map<string, MapImage | undefined>();
  private readonly files: Uint8Array[] = [];
  private readonly faults = new Map<string, { place: Place; paths: string[] }>();
  private readonly sheets: Sheet[] = [];
  private readonly animations: NonNullable<Scenery['animations']> = [];
  private readonly layers: (() => SceneryLayer)[] = [];
  private readonly used = { imageBytes: 0, imagePixels: 0, cells: 0, placed: 0, sheets: 0, layers: 0 };
  private readonly shown: Uint8Array;
  private nextTile = 1;
  private marked = 0;

  constructor(
    private readonly map: TileGrid,
    private readonly tileSize: Point,
    private readonly references: References,
  ) {
    this.shown = new Uint8Array(map.kinds.length);
  }

  /** Undefined if it cannot be used, which will be reported at `place`. */
  image(path: string, place: Place): MapImage | undefined {
    if (!this.images.has(path)) {
      const image = this.open(path);
      this.images.set(path, typeof image === 'string' ? undefined : image);
      if (typeof image === 'string') {
        const fault = this.faults.get(image) ?? { place, paths: [] };
        this.faults.set(image, fault);
        fault.paths.push(path);
      }
    }
    return this.images.get(path);
  }

  /** Gives the number of its first tile. */
  addSheet(sheet: Omit<Sheet, 'first'>, count: number): number {
    const first = this.nextTile;
    this.take('sheets', 1, 'tilesets and single images');
    this.nextTile += count;
    if (withoutFlips(this.nextTile) !== this.nextTile) throw new TooMuchArt('its tilesets have too many tiles');
    this.sheets.push({ first, ...sheet });
    return first;
  }

  animate(tile: number, frames: [tile: number, milliseconds: number][]): void {
    if (frames.length > 0 && this.animations.length < SCENERY_LIMITS.sheets) this.animations.push({ tile, frames });
  }

  /** `tiles` has one for each cell of the map. */
  addCells(tiles: Uint32Array, style: LayerStyle): void {
    const { width, height, kinds } = this.map;
    this.take('cells', tiles.length, 'cells in visible layers');
    this.take('layers', 1, 'visible layers');
    const depicted = style.depicts && TILE[style.depicts];
    for (let row = 0, index = 0; row < height; row++)
      for (let cell = this.map.indexOf(0, row), end = cell + width; cell < end; cell++)
        if (tiles[index++] !== 0) this.shown[cell] |= kinds[cell] === depicted ? SHOWN.itsTile : SHOWN.something;
    this.layers.push(() => ({ data: packCells(tiles), size: [width, height], ...style }));
  }

  addPlaced(tiles: readonly Placed[], style: LayerStyle): void {
    if (tiles.length === 0) return;
    this.take('placed', tiles.length, 'freely placed tiles');
    this.take('layers', 1, 'visible layers');
    for (const tile of tiles) this.mark(tile, style.depicts && TILE[style.depicts]);
    this.layers.push(() => ({ data: packPlaced(tiles), ...style }));
  }

  /** Reports the images that are missing. `starts` are where the squad is. */
  finish(starts: readonly Point[], report: Report): Scenery | undefined {
    const isDrawn = !this.hasHoles && this.layers.length > 0;
    for (const [why, { place, paths }] of this.faults) {
      const what = paths.length > 1 ? `the images ${listOf(paths, 'and')}` : `the image ${quote(paths[0])}`;
      const cause = paths.length === 1 ? why : why === NOT_FOUND ? MANY_NOT_FOUND : `cannot be used: each ${why}`;
      report.warn(place, `${isDrawn ? 'a part of the art is left out' : IN_A_THEME}: ${what} ${cause}`);
    }
    if (!isDrawn) return undefined;
    const { tileSize, background, sheets, animations } = this;
    const layers = this.layers.map((pack) => pack());
    const packed = layers.reduce((sum, { data }) => sum + data.length, 0);
    if (packed > SCENERY_LIMITS.packedBytes)
      throw new TooMuchArt(`its layers do not pack into ${grouped(SCENERY_LIMITS.packedBytes)} bytes`);
    return {
      tileSize: [...tileSize],
      ...(background && { background }),
      grid: packGrid(this.shownRows(starts)),
      images: this.files.map(urlOf),
      sheets,
      ...(animations.length > 0 && { animations }),
      layers,
    };
  }

  private open(path: string): MapImage | string {
    const bytes = this.references.openImage(path);
    if (typeof bytes === 'string') return bytes;
    const { width = 0, height = 0 } = sizeOf(bytes) ?? {};
    const most = SCENERY_LIMITS.imageSide;
    if (!(width > 0 && height > 0)) return 'is corrupt';
    if (Math.max(width, height) > most) return `is past the limit of ${most} × ${most} pixels`;
    this.take('imageBytes', bytes.length, 'bytes of images');
    this.take('imagePixels', width * height, 'pixels of images');
    return { index: this.files.push(bytes) - 1, width, height };
  }

  private take(what: keyof SceneryBuilder['used'], amount: number, words: string): void {
    this.used[what] += amount;
    if (this.used[what] > SCENERY_LIMITS[what])
      throw new TooMuchArt(`it is past the limit of ${grouped(SCENERY_LIMITS[what])} ${words}`);
  }

  /** Marks the cells whose centers are in the box around a tile. */
  private mark({ x, y, acrossX, acrossY, downX, downY }: Placed, depicted: number | undefined): void {
    const { map, tileSize, shown } = this;
    const range = (start: number, a: number, b: number, size: number, cells: number) => [
      Math.max(0, Math.ceil((start + Math.min(a, 0) + Math.min(b, 0)) / size - 0.5)),
      Math.min(cells, Math.ceil((start + Math.max(a, 0) + Math.max(b, 0)) / size - 0.5)),
    ];
    const [left, right] = range(x, acrossX, downX, tileSize[0], map.width);
    const [top, bottom] = range(y, acrossY, downY, tileSize[1], map.height);
    for (let row = top; row < bottom && this.marked < MOST_MARKED; row++, this.marked += 1 + Math.max(0, right - left))
      for (let cell = map.indexOf(left, row); cell < map.indexOf(right, row); cell++)
        shown[cell] |= map.kinds[cell] === depicted ? SHOWN.itsTile : SHOWN.something;
  }

  /** The theme draws whatever matters to play and has no picture. Bare ground that nobody can reach stays bare. */
  private shownRows(starts: readonly Point[]): string[] {
    const { map, shown } = this;
    const reached = this.background ? undefined : map.reachableFrom(starts);
    const needsOwnLayer = TILE_KINDS.map(({ name }) => name !== 'wall' && DEPICTED.some((each) => each === name));
    return Array.from({ length: map.height }, (_, row) =>
      Array.from(map.kinds.subarray(map.indexOf(0, row), map.indexOf(map.width, row)), (tile, column) => {
        const cell = map.indexOf(column, row);
        const isShown = needsOwnLayer[tile]
          ? shown[cell] >= SHOWN.itsTile
          : shown[cell] !== SHOWN.nothing || (tile === TILE.floor && !reached?.[cell]);
        return isShown ? TILE_KINDS[tile].symbol : NOT_SHOWN;
      }).join(''),
    );
  }
}
