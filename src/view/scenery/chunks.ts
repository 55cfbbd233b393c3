import type { Point } from '../../content/vocabulary.ts';
import { withoutFlips } from '../../level/scenery/schema.ts';
import type { Rect, TileView } from '../../sim/frame/frame.ts';
import type { Blitter, MakeSurface, Surface } from '../paint/surface.ts';
import type { MapArt } from './mapArt.ts';
import { paintScenery } from './paintScenery.ts';

/** Tiles along the side of a chunk, unless the camera is far back. */
const SIDE = 8;
const MOST_PIXELS_PER_TILE = 96;
/** Chunks off the screen are kept until all together pass one of these. The pixels are 32 MB. */
export const KEPT = { chunks: 256, pixels: 8_000_000 };
/** Tiles' worth of painting. Animations wait while any is owed, and new chunks while too much is. */
const WORK = { eachFrame: 2000, mostSaved: 12_000, mostOwed: 20_000 };

interface Chunk {
  readonly area: Rect;
  readonly surface: Surface;
  /** The animated tiles in it, and the cells whose pictures can go. */
  animated: number[];
  depicted: Point[];
  /** How those were when it was painted. */
  frames: string;
  changes: string;
  tilesVersion: number;
  paintedAt: number;
  shownAt: number;
}

const pixelsOf = ({ surface: { context } }: Chunk) => context.canvas.width * context.canvas.height;

/** A map's art around the camera, painted in squares that are kept, so that a frame costs the same on any map. */
export class Chunks {
  /** Set for good once a chunk has had too many tiles to draw. */
  hasFailed = false;
  /** The one that was shown longest ago comes first. */
  private readonly kept = new Map<string, Chunk>();
  private shown: Chunk[] = [];
  private pixels = 0;
  private credit = 0;
  private updates = 0;

  constructor(
    readonly art: MapArt,
    private readonly ground: number,
    private readonly makeSurface: MakeSurface,
  ) {}

  /** Brings all that is in `bounds` up to date. `tileSize` is the canvas pixels of a tile at a zoom of 1. */
  update(tiles: TileView, bounds: Rect, tileSize: number, zoom: number, time: number): void {
    this.updates++;
    this.credit = Math.min(WORK.mostSaved, this.credit + WORK.eachFrame);
    // Far back, chunks hold more tiles and fewer pixels for each.
    const coarseness = 2 ** Math.max(0, Math.ceil(Math.log2(1 / zoom)) - 1);
    const side = SIDE * coarseness;
    const finest = Math.ceil(Math.min(tileSize, MOST_PIXELS_PER_TILE) / coarseness);
    const [first, last] = [Math.max(0, bounds.left + 0.5), Math.min(tiles.width, bounds.right + 0.5)];
    const [upper, lower] = [Math.max(0, bounds.top + 0.5), Math.min(tiles.height, bounds.bottom + 0.5)];
    this.shown = [];
    for (let row = upper - (upper % side); row < lower; row += side) {
      for (let column = first - (first % side); column < last; column += side) {
        const key = `${column} ${row} ${side} ${finest}`;
        let chunk = this.kept.get(key);
        if (!chunk && this.credit < -WORK.mostOwed) continue;
        if (!chunk) {
          const [right, bottom] = [Math.min(tiles.width, column + side), Math.min(tiles.height, row + side)];
          chunk = this.create({ left: column - 0.5, top: row - 0.5, right: right - 0.5, bottom: bottom - 0.5 }, finest);
          this.paint(chunk, tiles, time);
        }
        this.kept.delete(key);
        this.kept.set(key, Object.assign(chunk, { shownAt: this.updates }));
        this.shown.push(chunk);
      }
    }
    for (const chunk of this.shown.toSorted((a, b) => a.paintedAt - b.paintedAt)) this.refresh(chunk, tiles, time);
    for (const [key, chunk] of this.kept) {
      if (chunk.shownAt === this.updates || (this.kept.size <= KEPT.chunks && this.pixels <= KEPT.pixels)) break;
      this.drop(key, chunk);
    }
  }

  /** Draws the part of `area` that the last update covered. */
  draw(pen: Blitter, area: Rect, alpha = 1): void {
    for (const { area: whole, surface } of this.shown) {
      const [left, right] = [Math.max(area.left, whole.left), Math.min(area.right, whole.right)];
      const [top, bottom] = [Math.max(area.top, whole.top), Math.min(area.bottom, whole.bottom)];
      if (left >= right || top >= bottom) continue;
      const { width, height } = surface.context.canvas;
      const across = (x: number) => ((x - whole.left) * width) / (whole.right - whole.left);
      const down = (y: number) => ((y - whole.top) * height) / (whole.bottom - whole.top);
      const from = { left: across(left), top: down(top), right: across(right), bottom: down(bottom) };
      pen.blit(surface, from, { left, top, right, bottom }, alpha);
    }
  }

  /** Call when the tiles are those of another run. */
  recheck(): void {
    for (const chunk of this.kept.values()) chunk.tilesVersion = -1;
  }

  free(): void {
    for (const [key, chunk] of this.kept) this.drop(key, chunk);
    this.shown = [];
  }

  private create(area: Rect, finest: number): Chunk {
    const { tileSize, detail } = this.art;
    const wanted = tileSize.map((pixels) => Math.ceil(pixels * Math.ceil(detail - 0.01)));
    const [across, down] = wanted.map((pixels) => Math.min(pixels, finest));
    const isCrisp = Math.min(...tileSize) <= finest;
    const surface = this.makeSurface((area.right - area.left) * across, (area.bottom - area.top) * down, isCrisp);
    const blank = { animated: [], depicted: [], frames: '', changes: '', tilesVersion: -1, paintedAt: 0, shownAt: 0 };
    const chunk = { area, surface, ...blank };
    this.pixels += pixelsOf(chunk);
    return chunk;
  }

  private drop(key: string, chunk: Chunk): void {
    this.pixels -= pixelsOf(chunk);
    this.kept.delete(key);
    chunk.surface.free();
  }

  private framesOf({ animated }: Chunk, time: number): string {
    return animated.map((tile) => this.art.tileset.frameOf(tile, time)).join();
  }

  private changesOf({ depicted }: Chunk, tiles: TileView): string {
    return depicted.filter((cell) => this.art.hasChanged(cell, (column, row) => tiles.at(column, row))).join();
  }

  private refresh(chunk: Chunk, tiles: TileView, time: number): void {
    if (chunk.tilesVersion !== tiles.version && this.credit >= -WORK.mostOwed) {
      chunk.tilesVersion = tiles.version;
      if (chunk.changes !== this.changesOf(chunk, tiles)) this.paint(chunk, tiles, time);
    }
    if (this.credit > 0 && chunk.frames !== this.framesOf(chunk, time)) this.paint(chunk, tiles, time);
  }

  private paint(chunk: Chunk, tiles: TileView, time: number): void {
    const { art, ground } = this;
    const { area, surface } = chunk;
    const { width, height } = surface.context.canvas;
    const [scale, scaleY] = [width / (area.right - area.left), height / (area.bottom - area.top)];
    const place = { scale, scaleY, originX: -area.left * scale, originY: -area.top * scaleY };
    const tileAt = (column: number, row: number) => tiles.at(column, row);
    const listing = paintScenery(surface.context, art, area, { ...place, ground, time, tileAt });
    if (!listing) {
      this.hasFailed = true;
      this.credit = -Infinity;
      return;
    }
    surface.upload();
    this.credit -= listing.work;
    const animated = new Set<number>();
    chunk.depicted = [];
    for (const { layer, pieces } of listing.layers) {
      for (const { tile, cell } of pieces) {
        if (art.tileset.isAnimated(tile)) animated.add(withoutFlips(tile));
        if (art.depicts(layer, cell)) chunk.depicted.push(cell);
      }
    }
    chunk.animated = [...animated];
    chunk.frames = this.framesOf(chunk, time);
    chunk.changes = this.changesOf(chunk, tiles);
    chunk.tilesVersion = tiles.version;
    chunk.paintedAt = this.updates;
  }
}
