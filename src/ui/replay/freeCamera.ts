import type { Point } from '../../content/vocabulary.ts';
import type { TileView } from '../../sim/frame/frame.ts';
import { clamp } from '../../view/maths.ts';
import type { RenderOptions, View } from '../../view/view.ts';

const ZOOM = { least: 0.25, most: 2.5 };
/** At a zoom of 1. */
const TILES_PER_MS = 0.022;

const middleOfPage = (): Point => [innerWidth / 2, innerHeight / 2];

/** Lets go of the followed survivor at the first drag, zoom or key. Positions given to it are on the page. */
export class FreeCamera {
  /** Null while following. */
  place: RenderOptions['freeCamera'] = null;
  /** The direction that held keys or a stick move it in. A length of 1 is full speed. */
  drift: Point = [0, 0];
  #drawnZoom = 1;

  constructor(
    private readonly view: Pick<View, 'toWorld'>,
    private readonly tiles: Pick<TileView, 'width' | 'height'>,
  ) {}

  release(): void {
    this.place = null;
  }

  toggle(): void {
    this.place = this.place ? null : this.#current;
  }

  /** Slides the world by this many pixels, and scales it about a point. */
  move([right, down]: Point, factor = 1, about: Point = middleOfPage()): void {
    const { at, zoom } = this.#current;
    const wanted = clamp(zoom * factor, ZOOM.least, ZOOM.most);
    // The view knows only the camera as last drawn, and a fast wheel sends several events a frame.
    const scale = this.#drawnZoom * (this.view.toWorld([1, 0])[0] - this.view.toWorld([0, 0])[0]);
    const middle = middleOfPage();
    // Keeps the ground under `about` where it is as the zoom changes.
    const along = (axis: 0 | 1, slide: number) =>
      at[axis] + (about[axis] - middle[axis]) * scale * (1 / zoom - 1 / wanted) - (slide * scale) / wanted;
    this.#goTo(along(0, right), along(1, down), wanted);
  }

  /** Call just before each draw. */
  update(realMs: number): void {
    const [x, y] = this.drift;
    if (x !== 0 || y !== 0) {
      const { at, zoom } = this.#current;
      const tiles = (realMs * TILES_PER_MS) / zoom / Math.max(1, Math.hypot(x, y));
      this.#goTo(at[0] + x * tiles, at[1] + y * tiles, zoom);
    }
    this.#drawnZoom = this.place?.zoom ?? 1;
  }

  get #current() {
    return this.place ?? { at: this.view.toWorld(middleOfPage()), zoom: 1 };
  }

  #goTo(x: number, y: number, zoom: number): void {
    this.place = { at: [clamp(x, -1, this.tiles.width), clamp(y, -1, this.tiles.height)], zoom };
  }
}
