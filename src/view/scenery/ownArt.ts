import type { Scenery } from '../../level/scenery/schema.ts';
import type { Frame, Rect } from '../../sim/frame/frame.ts';
import { grown } from '../maths.ts';
import type { MakeSurface } from '../paint/surface.ts';
import type { RenderContext } from '../renderContext.ts';
import { showsAll } from '../view.ts';
import { Chunks } from './chunks.ts';
import { loadScenery, type MapArt } from './mapArt.ts';
import { WallLight } from './wallLight.ts';

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
/** Tiles beyond the screen that a shake can bring into view. */
const SHAKE_ROOM = 1;

/** A level's scenery in the game. It outlasts a run, so that a retry or a seek shows it at once. */
export class OwnArt {
  /** While its images are decoded, which is too short a time to show the theme for. */
  isLoading = false;
  private scenery: Scenery | undefined;
  private ground = 0;
  private chunks: Chunks | undefined;
  private light = new WallLight();

  constructor(private readonly makeSurface: MakeSurface) {}

  /** Undefined for a level without any, or whose scenery cannot be drawn. */
  get art(): MapArt | undefined {
    return this.chunks?.art;
  }

  async begin(scenery: Scenery | undefined, ground: number): Promise<void> {
    this.light = new WallLight();
    if (scenery === this.scenery && ground === this.ground) return this.chunks?.recheck();
    this.free();
    [this.scenery, this.ground, this.isLoading] = [scenery, ground, scenery !== undefined];
    const art = scenery && (await loadScenery(scenery));
    if (scenery !== this.scenery || ground !== this.ground) return;
    this.isLoading = false;
    this.chunks ??= art && new Chunks(art, ground, this.makeSurface);
  }

  /** Paints what the frame will need. Textures must not change while one is being drawn. */
  prepare({ tiles }: Frame, bounds: Rect, tileSize: number, zoom: number, time: number): void {
    this.chunks?.update(tiles, grown(bounds, SHAKE_ROOM), tileSize, zoom, time);
    if (this.chunks?.hasFailed) this.free();
  }

  drawGround({ pen }: RenderContext): void {
    this.chunks?.draw(pen, EVERYWHERE);
  }

  /** Draws the walls that the squad sees once more, over the darkness. */
  drawWalls({ pen, frame, bounds, options }: RenderContext): void {
    const { chunks } = this;
    if (!chunks || showsAll(options)) return;
    this.light.forEachRun(frame, bounds, options.elapsed, (run, light) => chunks.draw(pen, run, light));
  }

  private free(): void {
    this.chunks?.free();
    this.chunks = undefined;
  }
}
