import Phaser from 'phaser';
import type { Rect } from '../../sim/frame/frame.ts';
import { COLORS } from '../palette.ts';
import type { Atlas } from './atlas.ts';
import { Pen, type Points, type Stamp } from './pen.ts';
import type { Sprite } from './sprites.ts';
import type { Blitter, Surface } from './surface.ts';

type Nodes = typeof Phaser.Renderer.WebGL.RenderNodes;

const TRIANGLE = [0, 1, 2];
const QUAD = [0, 1, 2, 0, 2, 3];
/** A line's core, and a pixel of fading edge on either side: smooth without multisampling. */
const FEATHERED = [0, 2, 4].flatMap((row) => [row, row + 1, row + 2, row + 1, row + 3, row + 2]);
const QUAD_OPTIONS = { multiTexturing: true };
const MULTIPLY_AND_ADD = Phaser.TintModes.MULTIPLY_ADD << 24;

const packed = (color: number, alpha: number) => (((Math.min(1, alpha) * 255) << 24) | color) >>> 0;

/** Feeds Phaser's batches directly, with no game object for each picture. */
export class WebGlPen extends Pen implements Blitter {
  private readonly sprites: InstanceType<Nodes['BatchHandlerQuad']>;
  private readonly shapes: InstanceType<Nodes['BatchHandlerTriFlat']>;
  private readonly quad = new Float32Array(8);
  private readonly tints = new Uint32Array(8);
  private readonly vertices: number[] = new Array(16).fill(0);
  private readonly colors: number[] = new Array(8).fill(0);

  constructor(
    private readonly atlas: Atlas,
    private readonly context: Phaser.Renderer.WebGL.DrawingContext,
  ) {
    super();
    const nodes = context.renderer.renderNodes;
    this.sprites = nodes.getNode('BatchHandlerQuad') as InstanceType<Nodes['BatchHandlerQuad']>;
    this.shapes = nodes.getNode('BatchHandlerTriFlat') as InstanceType<Nodes['BatchHandlerTriFlat']>;
  }

  stamp({ index, left, top, width, height }: Sprite, { x, y, a, b, c, d, alpha, tint, glow }: Readonly<Stamp>): void {
    const { quad, tints, scale } = this;
    const frame = this.atlas.frames[index];
    quad[0] = (x + a * left + c * top) * scale + this.originX;
    quad[1] = (y + b * left + d * top) * scale + this.originY;
    quad[2] = quad[0] + c * height * scale;
    quad[3] = quad[1] + d * height * scale;
    quad[4] = quad[2] + a * width * scale;
    quad[5] = quad[3] + b * width * scale;
    quad[6] = quad[0] + a * width * scale;
    quad[7] = quad[1] + b * width * scale;
    tints[0] = tints[1] = tints[2] = tints[3] = packed(tint, alpha);
    tints[4] = tints[5] = tints[6] = tints[7] = MULTIPLY_AND_ADD | glow;
    this.sprites.batchQuad(this.context, frame.glTexture, quad, frame, tints, QUAD_OPTIONS);
  }

  blit({ context: { canvas }, glTexture }: Surface, from: Rect, to: Rect, alpha: number): void {
    const { quad, tints } = this;
    const { left, top, right, bottom } = this.pixelsOf(to);
    quad.set([left, top, left, bottom, right, bottom, right, top]);
    tints.fill(packed(COLORS.white, alpha), 0, 4).fill(MULTIPLY_AND_ADD, 4);
    const [u0, u1] = [from.left / canvas.width, from.right / canvas.width];
    const [v0, v1] = [from.top / canvas.height, from.bottom / canvas.height];
    if (glTexture) this.sprites.batchQuad(this.context, glTexture, quad, { u0, v0, u1, v1 }, tints, QUAD_OPTIONS);
  }

  rect(x: number, y: number, width: number, height: number, color: number, alpha: number): void {
    const fill = packed(color, alpha);
    this.vertex(0, x, y, fill);
    this.vertex(1, x + width, y, fill);
    this.vertex(2, x + width, y + height, fill);
    this.vertex(3, x, y + height, fill);
    this.submit(QUAD);
  }

  fan(x: number, y: number, rim: Points, color: number, alpha: number, fadeAt?: number): void {
    const fill = packed(color, alpha);
    this.vertex(0, x, y, fill);
    for (let at = 0; at < rim.length; at += 2) {
      const left = fadeAt ? Math.max(0, 1 - Math.hypot(rim[at] - x, rim[at + 1] - y) / fadeAt) : 1;
      this.vertex(at % 4 === 0 ? 1 : 2, rim[at], rim[at + 1], packed(color, alpha * left));
      if (at > 0) this.submit(TRIANGLE);
    }
  }

  quads(corners: Points, color: number, alpha: number): void {
    const fill = packed(color, alpha);
    for (let at = 0; at < corners.length; at += 8) {
      for (let n = 0; n < 4; n++) this.vertex(n, corners[at + n * 2], corners[at + n * 2 + 1], fill);
      this.submit(QUAD);
    }
  }

  path(points: Points, width: number, color: number, alpha: number): void {
    const pixel = 1 / this.scale;
    const core = Math.max(0, width - pixel) / 2;
    const fill = packed(color, alpha);
    for (let at = 2; at < points.length; at += 2) {
      const dx = points[at] - points[at - 2];
      const dy = points[at + 1] - points[at - 1];
      const length = Math.sqrt(dx * dx + dy * dy);
      if (length === 0) continue;
      for (let row = 0; row < 4; row++) {
        const isEdge = row === 0 || row === 3;
        const offset = ((row < 2 ? -1 : 1) * (isEdge ? core + pixel : core)) / length;
        this.vertex(row * 2, points[at - 2] - dy * offset, points[at - 1] + dx * offset, isEdge ? color : fill);
        this.vertex(row * 2 + 1, points[at] - dy * offset, points[at + 1] + dx * offset, isEdge ? color : fill);
      }
      this.submit(FEATHERED);
    }
  }

  private vertex(slot: number, x: number, y: number, color: number): void {
    this.vertices[slot * 2] = x * this.scale + this.originX;
    this.vertices[slot * 2 + 1] = y * this.scale + this.originY;
    this.colors[slot] = color;
  }

  private submit(indexes: number[]): void {
    this.shapes.batch(this.context, indexes, this.vertices, this.colors, false);
  }
}
