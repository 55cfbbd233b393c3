import type { Scenery } from '../../level/scenery/schema.ts';
import type { Frame, Rect } from '../../sim/frame/frame.ts';
import { grown } from '../maths.ts';
import type { MakeSurface } from '../paint/surface.ts';
import type { RenderContext } from '../renderContext.ts';
import { showsAll } from '../view.ts';
import type { Chunks } from './chunks.ts';
import type { MapArt } from './mapArt.ts';
import type { WallLight } from './wallLight.ts';

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
/** Tiles beyond the screen that a shake can bring into view. */
const SHAKE_ROOM = 1;
const PATIENCE_MS = 700;

/** A level's scenery in the game. It outlasts a run, so that a retry or a seek shows it at once. */
export class OwnArt {
  private scenery: Scenery | undefined;
  private ground = 0;
  private awaitedUntil = 0;
  private loaded: { chunks: Chunks; light: WallLight } | undefined;

  constructor(private readonly makeSurface: MakeSurface) {}

  /** Undefined for a level without any, or whose scenery cannot be drawn. */
  get art(): MapArt | undefined {
    return this.loaded?.chunks.art;
  }

  /** For its first moments, in which the theme would only flash by. */
  get isLoading(): boolean {
    return performance.now() < this.awaitedUntil;
  }

  async begin(scenery: Scenery | undefined, ground: number): Promise<void> {
    if (scenery === this.scenery && ground === this.ground) return this.loaded?.chunks.recheck();
    this.free();
    [this.scenery, this.ground, this.awaitedUntil] = [scenery, ground, 0];
    if (!scenery) return;
    this.awaitedUntil = performance.now() + PATIENCE_MS;
    const drawing = await import('./drawing.ts').catch(() => undefined);
    const art = await drawing?.loadScenery(scenery);
    if (scenery !== this.scenery || ground !== this.ground) return;
    this.awaitedUntil = 0;
    if (drawing && art)
      this.loaded ??= { chunks: new drawing.Chunks(art, ground, this.makeSurface), light: new drawing.WallLight() };
  }

  /** Paints what the frame will need. Textures must not change while one is being drawn. */
  prepare({ tiles }: Frame, bounds: Rect, tileSize: number, zoom: number, time: number): void {
    this.loaded?.chunks.update(tiles, grown(bounds, SHAKE_ROOM), tileSize, zoom, time);
    if (this.loaded?.chunks.hasFailed) this.free();
  }

  drawGround({ pen }: RenderContext): void {
    this.loaded?.chunks.draw(pen, EVERYWHERE);
  }

  /** Draws the walls that the squad sees once more, over the darkness. */
  drawWalls({ pen, frame, bounds, options }: RenderContext): void {
    if (!this.loaded || showsAll(options)) return;
    const { chunks, light } = this.loaded;
    light.forEachRun(frame, bounds, options.elapsed, (run, share) => chunks.draw(pen, run, share));
  }

  private free(): void {
    this.loaded?.chunks.free();
    this.loaded = undefined;
  }
}
