import { FLIP } from '../../level/scenery/schema.ts';
import type { Rect } from '../../sim/frame/frame.ts';
import { cssColor } from '../palette.ts';
import { colorOf, readableContext } from './images.ts';
import type { Piece } from './layers.ts';
import type { Listing, MapArt, TileAt } from './mapArt.ts';
import type { Cut } from './tileset.ts';

export interface Painting {
  /** Canvas pixels for each tile, and the canvas position of `[0, 0]`, as a pen has them. */
  readonly scale: number;
  readonly originX: number;
  readonly originY: number;
  /** Pixels down a tile, if that is not `scale`. */
  readonly scaleY?: number;
  /** The color under a scenery that has no background. */
  readonly ground: number;
  /** With it, the pictures of tiles that have become others are left out. */
  readonly tileAt?: TileAt;
  /** In ms, for animated tiles. */
  readonly time?: number;
}

/** From the scenery's pixels to the canvas's. */
interface Projection {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
}

const LARGEST_COPY = 512 * 512;
const MOST_COPIED_PIXELS = 4_000_000;
let copies = new WeakMap<Cut, Cut>();
let copiedPixels = 0;

/** Smoothing blends a tile with its neighbors on the sheet, which shows as seams. A copy has no neighbors. */
function isolated(cut: Cut): Cut {
  const { image, x, y, width, height } = cut;
  if ((width >= image.width && height >= image.height) || width * height > LARGEST_COPY) return cut;
  const known = copies.get(cut);
  if (known) return known;
  copiedPixels += width * height;
  if (copiedPixels > MOST_COPIED_PIXELS) [copies, copiedPixels] = [new WeakMap(), 0];
  const context = readableContext(Math.ceil(width), Math.ceil(height));
  context.drawImage(image, -x, -y);
  const copy = { ...cut, image: context.canvas, x: 0, y: 0 };
  copies.set(cut, copy);
  return copy;
}

function drawPiece(context: CanvasRenderingContext2D, piece: Piece, cut: Cut, to: Projection): void {
  let [x, y] = [to.x + piece.x * to.scaleX, to.y + piece.y * to.scaleY];
  let [a, b] = [piece.acrossX * to.scaleX, piece.acrossY * to.scaleY];
  let [c, d] = [piece.downX * to.scaleX, piece.downY * to.scaleY];
  if (b === 0 && c === 0) {
    // Whole pixels, or a seam shows where two tiles meet.
    [a, d] = [Math.round(x + a) - Math.round(x), Math.round(y + d) - Math.round(y)];
    [x, y] = [Math.round(x), Math.round(y)];
  }
  if (piece.tile & FLIP.across) [x, y, a, b] = [x + a, y + b, -a, -b];
  if (piece.tile & FLIP.down) [x, y, c, d] = [x + c, y + d, -c, -d];
  if (piece.tile & FLIP.diagonal) [a, b, c, d] = [c, d, a, b];
  const shrinks = Math.abs(a * d - b * c) < cut.width * cut.height * 0.99;
  const { image, x: left, y: top, width, height } = shrinks ? isolated(cut) : cut;
  context.imageSmoothingEnabled = shrinks;
  context.setTransform(a / width, b / width, c / height, d / height, x, y);
  context.drawImage(image, left, top, width, height, 0, 0, width, height);
}

/** A canvas cannot tint as it draws, so the layer is drawn apart and its pixels are multiplied. */
function tinted(width: number, height: number, tint: number, draw: (context: CanvasRenderingContext2D) => void) {
  const context = readableContext(width, height);
  draw(context);
  const pixels = context.getImageData(0, 0, width, height);
  const { data } = pixels;
  for (const channel of [0, 1, 2]) {
    const factor = ((tint >> (16 - 8 * channel)) & 255) / 255;
    for (let at = channel; at < data.length; at += 4) data[at] *= factor;
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

/**
 * Paints an area of the level, in positions, so that the first tile is from -0.5 to 0.5. It paints nothing outside
 * that, and ignores the canvas's transform. Undefined, with nothing painted, if there are too many tiles to draw.
 */
export function paintScenery(
  context: CanvasRenderingContext2D,
  art: MapArt,
  area: Rect,
  { scale, scaleY = scale, originX, originY, ground, tileAt, time = 0 }: Painting,
): Listing | undefined {
  const listing = art.list(area);
  const [left, right] = [area.left, area.right].map((x) => Math.round(x * scale + originX));
  const [top, bottom] = [area.top, area.bottom].map((y) => Math.round(y * scaleY + originY));
  const [width, height] = [right - left, bottom - top];
  if (!listing || width <= 0 || height <= 0) return listing;
  const onCanvas = {
    x: (art.origin[0] - 0.5) * scale + originX,
    y: (art.origin[1] - 0.5) * scaleY + originY,
    scaleX: scale / art.tileSize[0],
    scaleY: scaleY / art.tileSize[1],
  };

  context.save();
  context.resetTransform();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  Object.assign(context, { globalAlpha: 1, fillStyle: cssColor(art.background ?? ground) }).fill();
  for (const { layer, pieces } of listing.layers) {
    const draw = (target: CanvasRenderingContext2D, to: Projection) => {
      target.imageSmoothingQuality = 'medium';
      for (const piece of pieces) {
        const cut = art.tileset.cut(art.tileset.frameOf(piece.tile, time));
        if (!cut || (tileAt && art.depicts(layer, piece.cell) && art.hasChanged(piece.cell, tileAt))) continue;
        target.globalAlpha = Math.max(0, Math.min(1, (layer.spec.opacity ?? 1) * piece.opacity)) || 0;
        drawPiece(target, piece, cut, to);
      }
    };
    const tint = colorOf(layer.spec.tint);
    if (tint === undefined) {
      draw(context, onCanvas);
      continue;
    }
    const apart = { ...onCanvas, x: onCanvas.x - left, y: onCanvas.y - top };
    context.resetTransform();
    context.globalAlpha = 1;
    context.drawImage(
      tinted(width, height, tint, (target) => draw(target, apart)),
      left,
      top,
    );
  }
  context.restore();
  return listing;
}
