import type { Rect, TileView } from '../../sim/frame/frame.ts';
import { arePicturesPending } from '../furniture/pictures.ts';
import { grown } from '../maths.ts';
import type { Blitter, Surface } from '../paint/surface.ts';

/** Tiles along the side of a chunk, unless the camera is far back. */
const SIDE = 8;
const MOST_PIXELS_PER_TILE = 96;
/** Chunks this many tiles beyond the screen are painted ahead, one in a frame. */
const AHEAD = 4;
/** Tiles beyond the screen that a shake can bring into view. */
const SHAKE_ROOM = 0.5;
/** Chunks that are not near the screen are kept until all together pass one of these. The pixels are 24 MB. */
const KEPT = { chunks: 128, pixels: 6_000_000 };

/** A painted part of a chunk, in tiles. */
export interface Painting {
  readonly surface: Surface;
  readonly area: Rect;
}

export interface Baker {
  /** Paints whole columns and rows. Undefined if there is nothing to see. */
  paint(cells: Rect, scale: number): Painting | undefined;
  /** Differs whenever the painting would. */
  stateOf(cells: Rect): string;
}

interface Chunk {
  readonly cells: Rect;
  painting?: Painting & { readonly pixels: Rect };
  state: string;
  /** It was painted while some pictures were still on their way. */
  isDraft?: boolean;
}

const pixelsOf = ({ painting }: Chunk) => (painting ? painting.pixels.right * painting.pixels.bottom : 0);

/** What stands still around the camera, painted in squares that are kept. So a frame costs the same on any level. */
export class BakedLayer {
  /** The one that was near the screen longest ago comes first. */
  private readonly kept = new Map<string, Chunk>();
  private readonly shown: Chunk[] = [];
  private pixels = 0;
  private tilesVersion = -1;
  /** The chunks that the last update wanted, once it has them all. */
  private settledOn = '';

  constructor(private readonly baker: Baker) {}

  /** `tileSize` is the canvas pixels of a tile at a zoom of 1. */
  update({ version }: TileView, bounds: Rect, tileSize: number, zoom: number): void {
    // Far back, chunks hold more tiles and fewer pixels for each.
    const coarseness = 2 ** Math.max(0, Math.ceil(Math.log2(1 / zoom)) - 1);
    const side = SIDE * coarseness;
    const scale = Math.ceil(Math.min(tileSize, MOST_PIXELS_PER_TILE) / coarseness);
    const rangeOf = ({ left, top, right, bottom }: Rect) =>
      [left, top, right, bottom].map((edge) => Math.floor((edge + 0.5) / side));
    const [near, seen] = [rangeOf(grown(bounds, AHEAD)), rangeOf(grown(bounds, SHAKE_ROOM))];
    const wanted = `${near} ${seen} ${side} ${scale}`;
    if (wanted === this.settledOn && version === this.tilesVersion) return;
    [this.settledOn, this.tilesVersion, this.shown.length] = [wanted, version, 0];

    let [nearCount, hasPainted] = [0, false];
    for (let row = near[1]; row <= near[3]; row++) {
      for (let column = near[0]; column <= near[2]; column++) {
        const key = `${column} ${row} ${side} ${scale}`;
        const [left, top] = [column * side, row * side];
        const chunk = this.kept.get(key) ?? {
          cells: { left, top, right: left + side - 1, bottom: top + side - 1 },
          state: '',
        };
        const isSeen = column >= seen[0] && row >= seen[1] && column <= seen[2] && row <= seen[3];
        const state = this.baker.stateOf(chunk.cells);
        if (state !== chunk.state && hasPainted && !isSeen) this.settledOn = '';
        else if (state !== chunk.state) {
          this.paint(Object.assign(chunk, { state }), scale);
          hasPainted = true;
        }
        this.kept.delete(key);
        this.kept.set(key, chunk);
        nearCount++;
        if (isSeen) this.shown.push(chunk);
      }
    }
    for (const [key, chunk] of this.kept) {
      if (this.kept.size <= nearCount || (this.kept.size <= KEPT.chunks && this.pixels <= KEPT.pixels)) break;
      this.wipe(chunk);
      this.kept.delete(key);
    }
  }

  draw(pen: Blitter): void {
    for (const { painting } of this.shown) if (painting) pen.blit(painting.surface, painting.pixels, painting.area, 1);
  }

  /** Has the next update ask again how each chunk should look. */
  recheck(): void {
    this.settledOn = '';
  }

  repaintDrafts(): void {
    for (const chunk of this.kept.values()) if (chunk.isDraft) chunk.state = '';
    this.recheck();
  }

  free(): void {
    for (const chunk of this.kept.values()) this.wipe(chunk);
    this.kept.clear();
    this.recheck();
  }

  private paint(chunk: Chunk, scale: number): void {
    this.wipe(chunk);
    const painting = this.baker.paint(chunk.cells, scale);
    chunk.isDraft = arePicturesPending();
    if (!painting) return;
    const { width, height } = painting.surface.context.canvas;
    painting.surface.upload();
    chunk.painting = { ...painting, pixels: { left: 0, top: 0, right: width, bottom: height } };
    this.pixels += pixelsOf(chunk);
  }

  private wipe(chunk: Chunk): void {
    this.pixels -= pixelsOf(chunk);
    chunk.painting?.surface.free();
    chunk.painting = undefined;
  }
}
