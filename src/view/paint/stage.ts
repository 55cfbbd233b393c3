import Phaser from 'phaser';
import { clamp } from '../maths.ts';
import { Atlas } from './atlas.ts';
import { CanvasPen } from './canvasPen.ts';
import type { FullPen } from './compositor.ts';
import { Cutouts } from './cutouts.ts';
import { Gallery } from './gallery.ts';
import { inputConfig } from './inputConfig.ts';
import { hasFastWebGl } from './renderer.ts';
import { type MakeSurface, Surface } from './surface.ts';
import { WebGlPen } from './webGlPen.ts';

/** Art is kept a little larger than it is shown, so that it stays sharp when turned. */
const OVERSAMPLING = 1.5;

/** An error that reached Phaser's loop would end it, and the gamepad with it. */
function outsideLoop(work: () => void): void {
  try {
    work();
  } catch (error) {
    reportError(error);
  }
}

/** The scene's one game object. Phaser calls whichever of its two methods suits the renderer. */
class Painting extends Phaser.GameObjects.GameObject {
  readonly blendMode = Phaser.BlendModes.NORMAL;
  paint: ((pen: FullPen) => void) | null = null;
  readonly scratchTexture = this.scene.textures.addDynamicTexture('scratch') as Phaser.Textures.DynamicTexture;

  constructor(
    scene: Phaser.Scene,
    private readonly atlas: Atlas,
    private readonly cutouts: Cutouts,
  ) {
    super(scene, 'Painting');
  }

  renderWebGL(_renderer: unknown, self: Painting, context: Phaser.Renderer.WebGL.DrawingContext): void {
    outsideLoop(() => self.paint?.(new WebGlPen(self.atlas, context, self.scratchTexture)));
  }

  renderCanvas(renderer: Phaser.Renderer.Canvas.CanvasRenderer): void {
    outsideLoop(() =>
      this.paint?.(new CanvasPen(this.atlas, renderer.currentContext, this.cutouts, this.scratchTexture)),
    );
  }
}

/** Phaser with one scene. It gives the loop and the input, and paints whatever it is handed for a frame. */
export class Stage {
  readonly game: Phaser.Game;
  readonly atlas: Atlas;
  readonly gallery: Gallery;
  private readonly painting: Painting;
  private readonly cutouts = new Cutouts();

  private constructor(readonly scene: Phaser.Scene) {
    this.game = scene.game;
    this.atlas = new Atlas(scene.textures);
    this.gallery = new Gallery(this.atlas);
    this.painting = scene.add.existing(new Painting(scene, this.atlas, this.cutouts));
    this.game.events.on('postrender', () => this.setPaint(null));
  }

  static async open(parent: HTMLElement, audioContext: AudioContext | null): Promise<Stage> {
    const scene = await new Promise<Phaser.Scene>((resolve) => {
      new Phaser.Game({
        type: hasFastWebGl() ? Phaser.AUTO : Phaser.CANVAS,
        parent,
        banner: false,
        autoFocus: false,
        input: inputConfig(),
        // The game's clock wants the real time between frames, not an average.
        fps: { smoothStep: false },
        scale: { mode: Phaser.Scale.NONE, width: 320, height: 180, expandParent: false },
        audio: audioContext ? { context: audioContext } : { noAudio: true },
        render: { stencil: false, powerPreference: 'high-performance' },
        scene: {
          create(this: Phaser.Scene) {
            resolve(this);
          },
        },
      });
    });
    Object.assign(scene.game.canvas.style, { display: 'block', width: '100%', height: '100%' });
    return new Stage(scene);
  }

  resize(width: number, height: number): void {
    const { canvas, scale } = this.game;
    if (canvas.width !== width || canvas.height !== height) scale.resize(width, height);
  }

  /** Redraws the atlas if it no longer suits the size of a tile on the canvas. */
  async fitArt(pixelsPerTile: number): Promise<void> {
    this.cutouts.resize(pixelsPerTile);
    const wanted = Math.round(clamp(pixelsPerTile * OVERSAMPLING, 40, 200));
    if (Math.abs(Math.log(wanted / this.atlas.pixelsPerTile)) > 0.2) await this.atlas.build(wanted);
    this.gallery.refit();
  }

  readonly makeSurface: MakeSurface = (...size) => new Surface(this.scene.textures, ...size);

  /** A pen for a surface, under either renderer. */
  penOn(context: CanvasRenderingContext2D): FullPen {
    return new CanvasPen(this.atlas, context, this.cutouts, this.painting.scratchTexture);
  }

  /** Drops what was kept to draw the last run. */
  forget(): void {
    this.atlas.clearLabels();
    this.cutouts.clear();
  }

  /** Calls back on each display frame, before it is painted, with the real time since the last. */
  onFrame(update: (elapsedMs: number) => void): void {
    this.scene.events.on('update', (_now: number, elapsedMs: number) => outsideLoop(() => update(elapsedMs)));
  }

  /** Says what this frame shows. While the WebGL context is lost Phaser skips it, and restores the textures afterwards. */
  render(background: number, paint: (pen: FullPen) => void): void {
    this.game.config.backgroundColor.setTo(background >> 16, (background >> 8) & 255, background & 255, 255);
    this.setPaint(paint);
  }

  /** A frame with nothing to paint leaves the canvas alone, so that a menu or the editor costs no drawing. */
  private setPaint(paint: Painting['paint']): void {
    this.painting.paint = paint;
    this.scene.sys.setVisible(paint !== null);
    Object.assign(this.game.config, { clearBeforeRender: paint !== null });
  }
}
