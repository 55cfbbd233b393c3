import Phaser from 'phaser';
import type { Rect } from '../../sim/frame/frame.ts';
import { lerp } from '../maths.ts';
import { COLORS } from '../palette.ts';
import type { Atlas } from './atlas.ts';
import type { Compositor, Cone, FullPen } from './compositor.ts';
import { Pen, type Points, type Stamp } from './pen.ts';
import type { Sprite } from './sprites.ts';
import type { Blitter, Surface } from './surface.ts';

type Nodes = typeof Phaser.Renderer.WebGL.RenderNodes;
type GlTexture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
type TexturePart = Record<'u0' | 'v0' | 'u1' | 'v1', number>;

const TRIANGLE = [0, 1, 2];
const QUAD = [0, 1, 2, 0, 2, 3];
/** A line's core, and a pixel of fading edge on either side: smooth without multisampling. */
const FEATHERED = [0, 2, 4].flatMap((row) => [row, row + 1, row + 2, row + 1, row + 3, row + 2]);
const QUAD_OPTIONS = { multiTexturing: true };
/** The whole of a texture that WebGL has drawn on. */
const UPSIDE_DOWN: TexturePart = { u0: 0, v0: 1, u1: 1, v1: 0 };
const MULTIPLY_AND_ADD = Phaser.TintModes.MULTIPLY_ADD << 24;

const packed = (color: number, alpha: number) => (((Math.min(1, alpha) * 255) << 24) | color) >>> 0;

/** Feeds Phaser's batches directly, with no game object for each picture. */
export class WebGlPen extends Pen implements Blitter, Compositor {
  readonly isAccelerated = true;
  private readonly sprites: InstanceType<Nodes['BatchHandlerQuad']>;
  private readonly shapes: InstanceType<Nodes['BatchHandlerTriFlat']>;
  private readonly quad = new Float32Array(8);
  private readonly tints = new Uint32Array(8);
  private readonly vertices: number[] = new Array(16).fill(0);
  private readonly colors: number[] = new Array(8).fill(0);

  constructor(
    private readonly atlas: Atlas,
    private context: Phaser.Renderer.WebGL.DrawingContext,
    private readonly scratchTexture: Phaser.Textures.DynamicTexture,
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

  clipped({ index, left, top, width, height }: Sprite, { x, y, angle, size, alpha, tint }: Cone, rim: Points): void {
    const { scale, originX, originY } = this;
    const { glTexture, u0, v0, u1, v1 } = this.atlas.frames[index];
    const [cos, sin] = [Math.cos(angle) / size, Math.sin(angle) / size];
    const fill = packed(tint, alpha);
    const across = (at: number) => rim[at] * scale + originX;
    const down = (at: number) => rim[at + 1] * scale + originY;
    const u = (at: number) => lerp(u0, u1, ((rim[at] - x) * cos + (rim[at + 1] - y) * sin - left) / width);
    const v = (at: number) => lerp(v0, v1, ((rim[at + 1] - y) * cos - (rim[at] - x) * sin - top) / height);
    const [pivotU, pivotV] = [lerp(u0, u1, -left / width), lerp(v0, v1, -top / height)];
    // Each quad is two triangles of the fan.
    for (let first = 0; first + 2 < rim.length; first += 4) {
      const middle = first + 2;
      const last = Math.min(first + 4, rim.length - 2);
      // biome-ignore format: a row for each group of arguments
      this.sprites.batchWithUV(
        this.context, glTexture,
        x * scale + originX, y * scale + originY, across(first), down(first), across(last), down(last), across(middle), down(middle),
        pivotU, pivotV, u(first), v(first), u(last), v(last), u(middle), v(middle),
        Phaser.TintModes.MULTIPLY, fill, fill, fill, fill, QUAD_OPTIONS,
      );
    }
  }

  added(paint: () => void): void {
    this.blended(Phaser.BlendModes.ADD, paint);
  }

  shaded(paint: () => void): void {
    this.blended(Phaser.BlendModes.MULTIPLY, paint);
  }

  multiplied(coarseness: number, paint: (pen: FullPen) => void): void {
    const { scratchTexture: texture, context } = this;
    texture.setSize(Math.ceil(context.width / coarseness), Math.ceil(context.height / coarseness), false);
    const { drawingContext, width, height } = texture;
    drawingContext.use();
    paint(new WebGlPen(this.atlas, drawingContext, texture).follow(this, coarseness));
    const box = { left: 0, top: 0, right: width * coarseness, bottom: height * coarseness };
    this.shaded(() => this.cover(box, drawingContext.texture, UPSIDE_DOWN, 1));
  }

  blit({ context: { canvas }, glTexture }: Surface, from: Rect, to: Rect, alpha: number): void {
    const [u0, u1] = [from.left / canvas.width, from.right / canvas.width];
    const [v0, v1] = [from.top / canvas.height, from.bottom / canvas.height];
    this.cover(this.pixelsOf(to), glTexture, { u0, v0, u1, v1 }, alpha);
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

  private cover({ left, top, right, bottom }: Rect, texture: GlTexture | null, part: TexturePart, alpha: number): void {
    const { quad, tints } = this;
    quad.set([left, top, left, bottom, right, bottom, right, top]);
    tints.fill(packed(COLORS.white, alpha), 0, 4).fill(MULTIPLY_AND_ADD, 4);
    if (texture) this.sprites.batchQuad(this.context, texture, quad, part, tints, QUAD_OPTIONS);
  }

  private blended(mode: Phaser.BlendModes, paint: () => void): void {
    const { context } = this;
    this.context = context.getClone();
    this.context.setBlendMode(mode);
    this.context.use();
    paint();
    this.context.release();
    this.context = context;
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
