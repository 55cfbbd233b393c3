// A map's own art: tile by tile when close, and from afar out of one small picture of it all.
import type { Point } from '../../content/vocabulary.ts';
import { unpackGrid } from '../../level/scenery/packing.ts';
import type { Scenery } from '../../level/scenery/schema.ts';
import { clamp, grown } from '../../view/maths.ts';
import { readableContext } from '../../view/scenery/images.ts';
import { loadScenery, type MapArt, type TileAt } from '../../view/scenery/mapArt.ts';
import { paintScenery } from '../../view/scenery/paintScenery.ts';
import type { ThemeShare } from '../../view/terrain/site.ts';
import type { Box } from '../model/grid.ts';
import { remembered } from '../model/remembered.ts';
import { artLoaded, type MapPen } from './pen.ts';

/** In pixels: the longest side of the small picture, and the most that a tile has in it. */
const MINIATURE = { side: 2048, tile: 16 };
/** The small picture is painted in squares of this many tiles, for so long at a time, so that the tools never stall. */
const SQUARE = 32;
const PAINTING_MS = 25;

class Miniature {
  readonly context: CanvasRenderingContext2D;
  readonly scale: number;
  readonly #unpainted: Box[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly art: MapArt,
    [width, height]: Point,
    private readonly ground: number,
  ) {
    this.scale = clamp(Math.floor(MINIATURE.side / Math.max(width, height)), 1, MINIATURE.tile);
    this.context = readableContext(width * this.scale, height * this.scale);
    for (let top = 0; top < height; top += SQUARE) {
      for (let left = 0; left < width; left += SQUARE)
        this.#unpainted.push({ left, top, right: left + SQUARE - 1, bottom: top + SQUARE - 1 });
    }
  }

  /** Paints more of it, nearest a place first, and asks to be drawn again if it is not done. */
  paintAround([x, y]: Point): void {
    const { context, art, scale, ground } = this;
    const distance = ({ left, top }: Box) => Math.hypot(left + SQUARE / 2 - x, top + SQUARE / 2 - y);
    const squares = this.#unpainted.sort((a, b) => distance(b) - distance(a));
    const painting = { scale, ground, originX: scale / 2, originY: scale / 2 };
    for (const end = performance.now() + PAINTING_MS; squares.length > 0 && performance.now() < end; )
      paintScenery(context, art, grown(squares.pop() as Box, 0.5), painting);
    clearTimeout(this.#timer);
    if (squares.length > 0) this.#timer = setTimeout(() => artLoaded.send());
  }
}

const miniatureOf = remembered((art: MapArt, grid: string, ground: number) => {
  const rows = unpackGrid(grid);
  return new Miniature(art, [rows[0].length, rows.length], ground);
});

/** A scenery where it now lies on the level. */
export class OwnArt {
  constructor(
    private readonly art: MapArt,
    private readonly grid: string,
    private readonly origin: Point,
  ) {}

  themeShare(column: number, row: number, tile: number): ThemeShare {
    return this.art.themeShare(column - this.origin[0], row - this.origin[1], tile, tile);
  }

  /** Says whether it could. */
  drawClose(pen: MapPen, area: Box, ground: number, tileAt: TileAt): boolean {
    const [x, y] = this.origin;
    const [originX, originY] = pen.project(x, y);
    const painting = {
      scale: pen.scale,
      originX,
      originY,
      ground,
      tileAt: (column: number, row: number) => tileAt(column + x, row + y),
    };
    const own = { left: area.left - x, top: area.top - y, right: area.right - x, bottom: area.bottom - y };
    return paintScenery(pen.context, this.art, grown(own, 0.5), painting) !== undefined;
  }

  drawFromAfar(pen: MapPen, { left, top, right, bottom }: Box, ground: number): void {
    const [x, y] = this.origin;
    const miniature = miniatureOf(this.art, this.grid, ground);
    miniature.paintAround([(left + right) / 2 - x, (top + bottom) / 2 - y]);
    const { canvas } = miniature.context;
    const zoom = pen.scale / miniature.scale;
    pen.clipped(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1, () => {
      Object.assign(pen.context, { globalAlpha: 1, imageSmoothingEnabled: zoom < 2 });
      pen.context.drawImage(canvas, ...pen.project(x - 0.5, y - 0.5), canvas.width * zoom, canvas.height * zoom);
    });
  }
}

/** By its layers, which a scenery keeps when it is moved. So resizing the level unpacks nothing again. */
let loading: { layers: Scenery['layers']; art?: MapArt } | undefined;

const placed = remembered(
  (art: MapArt, { grid, origin: [x, y] = [0, 0] }: Scenery) => new OwnArt(art, grid, [Math.round(x), Math.round(y)]),
);

/** Undefined while it loads, or if it cannot be drawn. */
export function ownArtOf(scenery: Scenery): OwnArt | undefined {
  if (loading?.layers !== scenery.layers) {
    const started: typeof loading = { layers: scenery.layers };
    loading = started;
    void loadScenery({ ...scenery, origin: undefined }).then((art) => {
      started.art = art;
      artLoaded.send();
    });
  }
  return loading.art && placed(loading.art, scenery);
}
