import type { Point } from '../content/vocabulary.ts';
import type { Rect, ThrowPreview } from '../sim/frame/frame.ts';
import { clamp, easing } from './maths.ts';
import type { RenderOptions } from './view.ts';

const TILES_IN_VIEW = 32 * 18;
const LEAN = 0.11;
const MAX_LEAN = 1.6;
const MIN_THROW_ZOOM = 0.5;
const MIN_FREE_ZOOM = 0.15;
/** Several players keep within this share of the view, clear of the panels, with so many tiles around them. */
const GROUP = { share: 0.8, margin: 4 };
/** Farther than this, the camera cuts instead of gliding. */
const CUT_DISTANCE = 40;

/** The size of a tile that shows the same number of tiles in a window of any size. */
export const tileSizeFor = (width: number, height: number) => Math.sqrt((width * height) / TILES_IN_VIEW);

/** One axis of the camera. Its center is the sum of what it follows and three offsets. */
class Axis {
  /** Half of the view at a zoom of 1, in tiles. */
  half = 1;
  center = 0;
  /** What is left of the way from the last thing followed. */
  glide = 0;
  lean = 0;
  /** Keeps the aimed point under the pointer while the zoom changes. */
  pivot = 0;

  leanToward(aim: number | undefined, zoom: number, share: number): void {
    // Measured from the middle of the screen, so that the camera's own motion does not feed back into it.
    const wanted = aim === undefined ? 0 : clamp((aim - this.center) * zoom * LEAN, -MAX_LEAN, MAX_LEAN);
    this.lean += (wanted - this.lean) * share;
  }

  /** The zoom at which `from` to `to` is on screen, if `aim` keeps its place there. */
  zoomToFit(aim: number, from: number, to: number, zoom: number): number {
    const onScreen = (aim - this.center) * zoom;
    const ratio = (room: number, needed: number) => (needed > 0 ? room / needed : 1);
    return Math.min(ratio(this.half + onScreen, aim - from), ratio(this.half - onScreen, to - aim));
  }

  rezoom(aim: number | undefined, from: number, to: number): void {
    const limit = Math.max(0, this.half * (1 / to - 1));
    const offset = aim === undefined ? 0 : aim - this.center;
    const shift = Math.abs(offset) * from <= this.half ? offset * (1 - from / to) : 0;
    this.pivot = clamp(this.pivot + shift, -limit, limit);
  }
}

export class Camera {
  zoom = 1;
  private readonly axes = [new Axis(), new Axis()] as const;
  private followed: string | null = null;

  get x(): number {
    return this.axes[0].center;
  }

  get y(): number {
    return this.axes[1].center;
  }

  get bounds(): Rect {
    const [halfX, halfY] = this.axes.map(({ half }) => half / this.zoom);
    return { left: this.x - halfX, top: this.y - halfY, right: this.x + halfX, bottom: this.y + halfY };
  }

  /** Sets how many tiles the screen holds at a zoom of 1. */
  resize(columns: number, rows: number): void {
    this.axes[0].half = columns / 2;
    this.axes[1].half = rows / 2;
  }

  cutTo(at: Point): void {
    for (const [index, axis] of this.axes.entries())
      Object.assign(axis, { center: at[index], glide: 0, lean: 0, pivot: 0 });
    this.zoom = 1;
    this.followed = null;
  }

  /** `elapsed` is wall-clock time, since the camera also moves in a pause. */
  follow(
    subject: string,
    at: Point,
    options: Pick<RenderOptions, 'aim' | 'preview' | 'tacticalPause' | 'freeCamera'>,
    elapsed: number,
  ): void {
    const { aim, preview, freeCamera } = options;
    if (freeCamera) {
      this.cutTo(freeCamera.at);
      this.zoom = Math.max(MIN_FREE_ZOOM, freeCamera.zoom);
      return;
    }
    const wanted = aim && preview ? this.zoomToFit(aim, preview) : 1;
    const zoom =
      Math.abs(wanted - this.zoom) < 0.002 ? wanted : this.zoom + (wanted - this.zoom) * easing(elapsed, 160);
    for (const [index, axis] of this.axes.entries()) {
      if (this.followed !== null && this.followed !== subject) {
        const gap = axis.center - axis.lean - axis.pivot - at[index];
        axis.glide = Math.abs(gap) > CUT_DISTANCE ? 0 : gap;
      }
      axis.glide *= 1 - easing(elapsed, 70);
      // In the pause the pointer picks things, so they must keep still.
      if (!options.tacticalPause) axis.leanToward(aim?.[index], this.zoom, easing(elapsed, 90));
      axis.rezoom(aim?.[index], this.zoom, zoom);
      axis.center = at[index] + axis.glide + axis.lean + axis.pivot;
    }
    this.zoom = zoom;
    this.followed = subject;
  }

  /** Keeps all these places in view, and pulls back as far as that takes. */
  hold(places: readonly Point[], elapsed: number): void {
    const spans = this.axes.map((_, index) => {
      const along = places.map((at) => at[index]);
      return [Math.min(...along), Math.max(...along)];
    });
    const fits = spans.map(
      ([from, to], index) => (this.axes[index].half * GROUP.share) / ((to - from) / 2 + GROUP.margin),
    );
    this.zoom += (clamp(Math.min(...fits), MIN_FREE_ZOOM, 1) - this.zoom) * easing(elapsed, 220);
    for (const [index, axis] of this.axes.entries()) {
      const middle = (spans[index][0] + spans[index][1]) / 2;
      Object.assign(axis, {
        center: axis.center + (middle - axis.center) * easing(elapsed, 120),
        glide: 0,
        lean: 0,
        pivot: 0,
      });
    }
    this.followed = '';
  }

  private zoomToFit(aim: Point, { path, spec }: ThrowPreview): number {
    const burst = path.at(-1) ?? aim;
    const reach = spec.radius + 0.5;
    const zooms = this.axes.map((axis, n) => axis.zoomToFit(aim[n], burst[n] - reach, burst[n] + reach, this.zoom));
    return clamp(Math.min(...zooms), MIN_THROW_ZOOM, 1);
  }
}
