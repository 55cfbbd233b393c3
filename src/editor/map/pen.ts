import type { Picture } from '../../content/looks.ts';
import type { Point } from '../../content/vocabulary.ts';
import { Signal } from '../../storage/signal.ts';
import { picturesLoaded } from '../../view/furniture/pictures.ts';
import { blankContext } from '../../view/paint/atlas.ts';
import { tintSvg } from '../../view/paint/dyes.ts';
import { Pen, type Points, type Stamp } from '../../view/paint/pen.ts';
import { ARTWORKS, nested, type Sprite, svgUrl } from '../../view/paint/sprites.ts';
import { COLORS, cssColor } from '../../view/palette.ts';
import { loadPicture } from '../../view/pictures.ts';
import type { Camera } from '../camera.ts';

/** In CSS pixels. */
export const TAG_HEIGHT = 16;
const LONGEST_TAG = 24;

/** Pictures are kept at a few sizes, in pixels for each tile, since a canvas shrinks them roughly. */
const SIZES = [32, 64, 128, 256];
const pictures = new Map<string, HTMLCanvasElement | null>();

/** Sent whenever another picture is ready to be drawn. */
export const artLoaded = new Signal();
picturesLoaded.listen(() => artLoaded.send());

function pictureOf(index: number, tint: number, scale: number): HTMLCanvasElement | undefined {
  const keyFor = (size: number) => `${index} ${tint} ${size}`;
  const size = SIZES.find((candidate) => candidate >= scale) ?? SIZES[SIZES.length - 1];
  const key = keyFor(size);
  if (!pictures.has(key)) {
    pictures.set(key, null);
    const artwork = ARTWORKS[index];
    const [width, height] = [Math.ceil(artwork.width * size), Math.ceil(artwork.height * size)];
    const svg = tintSvg(nested(artwork, 0, 0, width, height), tint);
    const image = new Image();
    image.onload = () => {
      const context = blankContext(width, height);
      context.drawImage(image, 0, 0);
      pictures.set(key, context.canvas);
      artLoaded.send();
    };
    image.src = svgUrl(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${svg}</svg>`);
  }
  return pictures.get(key) ?? SIZES.map((other) => pictures.get(keyFor(other))).find(Boolean) ?? undefined;
}

/** By URL, since a pack's catalog is made anew with each change. */
const ownImages = new Map<string, HTMLImageElement | undefined>();

function imageOf(picture: Picture): HTMLImageElement | undefined {
  if (!ownImages.has(picture.image)) {
    ownImages.set(picture.image, undefined);
    void loadPicture(picture).then((image) => {
      ownImages.set(picture.image, image);
      artLoaded.send();
    });
  }
  return ownImages.get(picture.image);
}

/** Lets the game's own drawing code draw on a plain canvas, without Phaser. */
export class MapPen extends Pen {
  /** A CSS pixel, in tiles. */
  readonly pixel: number;
  private readonly density: number;
  private color = -1;

  /** Sizes and clears the canvas. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    camera: Camera,
  ) {
    super();
    this.density = devicePixelRatio;
    const [width, height] = [camera.width, camera.height].map((length) => Math.round(length * this.density));
    if (context.canvas.width !== width || context.canvas.height !== height) {
      Object.assign(context.canvas, { width, height });
    }
    context.clearRect(0, 0, width, height);
    this.pixel = 1 / camera.scale;
    this.scale = camera.scale * this.density;
    [this.originX, this.originY] = camera.toPixels([0, 0]).map((pixels) => pixels * this.density);
  }

  /** A position in the canvas's own pixels. */
  project(x: number, y: number): Point {
    return [x * this.scale + this.originX, y * this.scale + this.originY];
  }

  stamp({ index, left, top, width, height }: Sprite, { x, y, a, b, c, d, alpha, tint }: Readonly<Stamp>): void {
    const { context, scale } = this;
    const picture = pictureOf(index, tint, scale);
    if (!picture) return;
    context.globalAlpha = alpha;
    context.setTransform(a * scale, b * scale, c * scale, d * scale, ...this.project(x, y));
    context.drawImage(picture, left, top, width, height);
    context.resetTransform();
  }

  /** Draws one of a level's own pictures, and says whether it could. `fitted` is its longer side if it gives no size. */
  ownPicture(
    picture: Picture | undefined,
    x: number,
    y: number,
    angle: number,
    fitted: number,
    alpha: number,
  ): boolean {
    const image = picture && imageOf(picture);
    if (!image) return false;
    const { context, scale } = this;
    const aspect = image.naturalHeight / image.naturalWidth;
    const width = (picture.size ?? fitted / Math.max(1, aspect)) * scale;
    const height = width * aspect;
    context.globalAlpha = alpha;
    context.translate(...this.project(x, y));
    context.rotate(angle);
    context.drawImage(image, -width / 2, -height / 2, width, height);
    context.resetTransform();
    return true;
  }

  rect(x: number, y: number, width: number, height: number, color: number, alpha: number): void {
    // A view has tens of thousands of these, so they make no lists. Whole pixels leave no seams.
    const { scale, originX, originY } = this;
    const left = Math.round(x * scale + originX);
    const top = Math.round(y * scale + originY);
    const across = Math.round((x + width) * scale + originX) - left;
    const down = Math.round((y + height) * scale + originY) - top;
    if (across > 0 && down > 0) this.ink(color, alpha).fillRect(left, top, across, down);
  }

  fan(x: number, y: number, rim: Points, color: number, alpha: number): void {
    this.trace([x, y, ...rim]);
    this.ink(color, alpha).fill();
  }

  quads(corners: Points, color: number, alpha: number): void {
    for (let at = 0; at < corners.length; at += 8) {
      this.fan(corners[at], corners[at + 1], corners.slice(at + 2, at + 8), color, alpha);
    }
  }

  path(points: Points, width: number, color: number, alpha: number, isDashed = false): void {
    const context = this.ink(color, alpha);
    Object.assign(context, { lineWidth: width * this.scale, strokeStyle: context.fillStyle, lineJoin: 'round' });
    context.setLineDash(isDashed ? [7 * this.density, 5 * this.density] : []);
    this.trace(points);
    context.stroke();
  }

  /** A line two pixels wide at any zoom, with a dark edge. */
  line(points: Points, color: number, alpha = 1, isDashed = false): void {
    this.path(points, this.pixel * 4, COLORS.ink, alpha * 0.5, isDashed);
    this.path(points, this.pixel * 2, color, alpha, isDashed);
  }

  frame(x: number, y: number, width: number, height: number, color: number, alpha = 1, isDashed = false): void {
    this.line([x, y, x + width, y, x + width, y + height, x, y + height, x, y], color, alpha, isDashed);
  }

  /** Dark text on a colored tag, the same size at any zoom. */
  tag(text: string, x: number, y: number, color: number): void {
    const { context, density } = this;
    const [middleX, middleY] = this.project(x, y);
    const font = `700 ${11 * density}px "Chakra Petch", system-ui, sans-serif`;
    Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle' });
    const shown = text.length > LONGEST_TAG ? `${text.slice(0, LONGEST_TAG - 1)}…` : text;
    const height = TAG_HEIGHT * density;
    const width = Math.max(height, context.measureText(shown).width + 8 * density);
    context.beginPath();
    context.roundRect(middleX - width / 2, middleY - height / 2, width, height, height / 2);
    this.ink(color, 1).fill();
    context.setLineDash([]);
    Object.assign(context, { lineWidth: density, strokeStyle: cssColor(COLORS.ink) }).stroke();
    this.ink(COLORS.ink, 1).fillText(shown, middleX, middleY + density);
  }

  /** Keeps what `draw` draws inside a box. */
  clipped(x: number, y: number, width: number, height: number, draw: () => void): void {
    const { context, color } = this;
    const [left, top] = this.project(x, y).map(Math.round);
    const [right, bottom] = this.project(x + width, y + height).map(Math.round);
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    draw();
    context.restore();
    this.color = color;
  }

  private ink(color: number, alpha: number): CanvasRenderingContext2D {
    if (color !== this.color) this.context.fillStyle = cssColor(color);
    this.color = color;
    this.context.globalAlpha = alpha;
    return this.context;
  }

  private trace(points: Points): void {
    this.context.beginPath();
    for (let at = 0; at < points.length; at += 2) this.context.lineTo(...this.project(points[at], points[at + 1]));
  }
}
