import type Phaser from 'phaser';
import type { Rect } from '../../sim/frame/frame.ts';
import { COLORS, cssColor } from '../palette.ts';
import { type Atlas, blankContext } from './atlas.ts';
import type { Compositor, Cone, FullPen } from './compositor.ts';
import type { Cutouts } from './cutouts.ts';
import { Pen, type Points, type Repeatable, type Stamp } from './pen.ts';
import type { Sprite } from './sprites.ts';
import type { Blitter, Surface } from './surface.ts';

/** A canvas cannot tint as it draws, so each picture is copied once for each of the few tints that it takes. */
const copies = new WeakMap<Phaser.Textures.Frame, Map<number, HTMLCanvasElement>>();

function copyOf(frame: Phaser.Textures.Frame, tint: number, glow: number): HTMLCanvasElement {
  const { cutX, cutY, cutWidth, cutHeight } = frame;
  const context = blankContext(cutWidth, cutHeight);
  const draw = () =>
    context.drawImage(
      frame.source.image as HTMLCanvasElement,
      cutX,
      cutY,
      cutWidth,
      cutHeight,
      0,
      0,
      cutWidth,
      cutHeight,
    );
  const wash = (globalCompositeOperation: GlobalCompositeOperation, color: number) =>
    Object.assign(context, { globalCompositeOperation, fillStyle: cssColor(color) }).fillRect(
      0,
      0,
      cutWidth,
      cutHeight,
    );
  draw();
  if (tint === COLORS.white && glow === 0) return context.canvas;
  wash('multiply', tint);
  wash('lighter', glow);
  context.globalCompositeOperation = 'destination-in';
  draw();
  return context.canvas;
}

function tinted(frame: Phaser.Textures.Frame, tint: number, glow: number): HTMLCanvasElement {
  let known = copies.get(frame);
  if (!known) {
    known = new Map();
    copies.set(frame, known);
  }
  const key = glow * 0x1000000 + (tint ^ COLORS.white);
  let copy = known.get(key);
  if (!copy) {
    copy = copyOf(frame, tint, glow);
    known.set(key, copy);
  }
  return copy;
}

export class CanvasPen extends Pen implements Blitter, Compositor {
  readonly isAccelerated = false;
  private fill = -1;

  constructor(
    private readonly atlas: Atlas,
    private readonly context: CanvasRenderingContext2D,
    private readonly cutouts: Cutouts,
    private readonly scratchTexture: Phaser.Textures.DynamicTexture,
  ) {
    super();
    context.lineJoin = 'bevel';
  }

  stamp({ index, left, top, width, height }: Sprite, { x, y, a, b, c, d, alpha, tint, glow }: Readonly<Stamp>): void {
    const { context, scale } = this;
    context.globalAlpha = alpha;
    context.setTransform(
      a * scale,
      b * scale,
      c * scale,
      d * scale,
      x * scale + this.originX,
      y * scale + this.originY,
    );
    context.drawImage(tinted(this.atlas.frames[index], tint, glow), left, top, width, height);
  }

  override repeated(drawing: Repeatable, x: number, y: number): void {
    const { context, cutouts, scale } = this;
    const name = drawing.key();
    let cutout = cutouts.find(name);
    if (!cutout) {
      const blank = cutouts.add(name, drawing.reach());
      const middle = blank.canvas.width / 2;
      const pen = new CanvasPen(this.atlas, blank, cutouts, this.scratchTexture);
      drawing.paint(Object.assign(pen, { scale: cutouts.scale, originX: middle, originY: middle }), 0, 0);
      cutout = blank.canvas;
    }
    const side = Math.round((cutout.width * scale) / cutouts.scale);
    context.resetTransform();
    context.globalAlpha = 1;
    context.drawImage(
      cutout,
      Math.round(x * scale + this.originX - side / 2),
      Math.round(y * scale + this.originY - side / 2),
      side,
      side,
    );
  }

  clipped(sprite: Sprite, { x, y, angle, size, alpha, tint }: Cone, rim: Points): void {
    const { context } = this;
    context.save();
    context.resetTransform();
    this.traceFan(x, y, rim);
    context.clip();
    this.sprite(sprite, x, y, angle, size, alpha, tint);
    context.restore();
  }

  added(paint: () => void): void {
    this.blended('lighter', paint);
  }

  shaded(paint: () => void): void {
    this.blended('multiply', paint);
  }

  multiplied(coarseness: number, paint: (pen: FullPen) => void): void {
    const { scratchTexture: texture, context } = this;
    const { width, height } = context.canvas;
    texture.setSize(Math.ceil(width / coarseness), Math.ceil(height / coarseness), false);
    paint(new CanvasPen(this.atlas, texture.context, this.cutouts, texture).follow(this, coarseness));
    context.setTransform(coarseness, 0, 0, coarseness, 0, 0);
    context.globalAlpha = 1;
    // Light has no fine detail, and smoothing is most of what a picture costs on a canvas.
    context.imageSmoothingEnabled = false;
    this.shaded(() => context.drawImage(texture.canvas, 0, 0));
    context.imageSmoothingEnabled = true;
  }

  blit(surface: Surface, from: Rect, to: Rect, alpha: number): void {
    const { context } = this;
    const { left, top, right, bottom } = this.pixelsOf(to);
    const [width, height] = [from.right - from.left, from.bottom - from.top];
    context.resetTransform();
    context.globalAlpha = alpha;
    context.imageSmoothingEnabled = !surface.isCrisp || right - left < width;
    context.drawImage(
      surface.context.canvas,
      from.left,
      from.top,
      width,
      height,
      left,
      top,
      right - left,
      bottom - top,
    );
    context.imageSmoothingEnabled = true;
  }

  rect(x: number, y: number, width: number, height: number, color: number, alpha: number): void {
    const { context, scale, originX, originY } = this;
    // Whole pixels, or a seam shows where two rectangles meet.
    const left = Math.round(x * scale + originX);
    const top = Math.round(y * scale + originY);
    const right = Math.round((x + width) * scale + originX);
    const bottom = Math.round((y + height) * scale + originY);
    this.prepare(color, alpha);
    context.fillRect(left, top, right - left, bottom - top);
  }

  fan(x: number, y: number, rim: Points, color: number, alpha: number, fadeAt?: number): void {
    const { context, scale } = this;
    const center = [x * scale + this.originX, y * scale + this.originY] as const;
    this.prepare(color, alpha);
    if (fadeAt) {
      const gradient = context.createRadialGradient(...center, 0, ...center, fadeAt * scale);
      gradient.addColorStop(0, cssColor(color));
      gradient.addColorStop(1, `${cssColor(color)}00`);
      context.fillStyle = gradient;
      this.fill = -1;
    }
    this.traceFan(x, y, rim);
    context.fill();
  }

  quads(corners: Points, color: number, alpha: number): void {
    this.prepare(color, alpha);
    this.context.beginPath();
    for (let at = 0; at < corners.length; at += 8) this.trace(corners, at, at + 8);
    this.context.fill();
  }

  path(points: Points, width: number, color: number, alpha: number): void {
    const { context } = this;
    this.prepare(color, alpha);
    context.strokeStyle = context.fillStyle;
    context.lineWidth = width * this.scale;
    context.beginPath();
    this.trace(points, 0, points.length);
    context.stroke();
  }

  private prepare(color: number, alpha: number): void {
    this.context.resetTransform();
    this.context.globalAlpha = Math.min(1, alpha);
    if (color !== this.fill) this.context.fillStyle = cssColor(color);
    this.fill = color;
  }

  private blended(operation: GlobalCompositeOperation, paint: () => void): void {
    this.context.globalCompositeOperation = operation;
    paint();
    this.context.globalCompositeOperation = 'source-over';
  }

  private traceFan(x: number, y: number, rim: Points): void {
    this.context.beginPath();
    this.trace(rim, 0, rim.length);
    if (Math.abs(rim[0] - rim[rim.length - 2]) + Math.abs(rim[1] - rim[rim.length - 1]) > 0.001)
      this.context.lineTo(x * this.scale + this.originX, y * this.scale + this.originY);
  }

  private trace(points: Points, from: number, to: number): void {
    const { context, scale, originX, originY } = this;
    context.moveTo(points[from] * scale + originX, points[from + 1] * scale + originY);
    for (let at = from + 2; at < to; at += 2)
      context.lineTo(points[at] * scale + originX, points[at + 1] * scale + originY);
  }
}
