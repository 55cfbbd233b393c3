import type Phaser from 'phaser';
import type { Rect } from '../../sim/frame/frame.ts';
import { blankContext } from './atlas.ts';

/** Draws part of a surface, given in its pixels, over whole pixels of the screen, so that neighbors meet with no seam. */
export interface Blitter {
  blit(surface: Surface, from: Rect, to: Rect, alpha: number): void;
}

let made = 0;

/** A canvas that is painted now and then, and drawn on many frames. */
export class Surface {
  readonly context: CanvasRenderingContext2D;
  private readonly texture: Phaser.Textures.Texture;

  constructor(
    textures: Phaser.Textures.TextureManager,
    width: number,
    height: number,
    /** Whether its pixels grow as squares. */
    readonly isCrisp: boolean,
  ) {
    this.context = blankContext(width, height);
    this.texture = textures.create(`surface-${made++}`, this.context.canvas, width, height) as Phaser.Textures.Texture;
  }

  /** Null without WebGL. */
  get glTexture(): Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper | null {
    return this.texture.source[0].glTexture;
  }

  /** Call after painting it. */
  upload(): void {
    const { glTexture } = this;
    if (!glTexture) return;
    const { canvas } = this.context;
    const { CLAMP_TO_EDGE: clamp, LINEAR, NEAREST } = WebGLRenderingContext;
    const growth = this.isCrisp ? NEAREST : LINEAR;
    glTexture.update(canvas, canvas.width, canvas.height, false, clamp, clamp, LINEAR, growth, glTexture.format);
  }

  free(): void {
    this.texture.manager.remove(this.texture);
  }
}

export type MakeSurface = (width: number, height: number, isCrisp: boolean) => Surface;
