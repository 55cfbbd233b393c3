import { STOPS, TILE_KINDS } from '../../content/tiles.ts';
import type { Frame, Rect } from '../../sim/frame/frame.ts';
import { easing } from '../maths.ts';

/** The light on a tile that stops sight, one and two tiles from ground that the squad sees. */
const FALLOFF = [1, 0.5];
const REACH = FALLOFF.length;
const FADE_MS = 70;
/** Light comes in this many steps, so that neighbors are mostly drawn as one. */
const STEPS = 16;

/** Whatever stops sight lies in its own shadow. This finds how much of that to lift, so that a room has walls. */
export class WallLight {
  private lights = new Map<number, number>();

  /** Visits each run of tiles in `bounds` that have the same light, from 0 to 1. With no time `elapsed`, none fades. */
  forEachRun(frame: Frame, bounds: Rect, elapsed: number, visit: (run: Rect, light: number) => void): void {
    const { tiles } = frame;
    const [left, top] = [Math.max(0, Math.round(bounds.left)), Math.max(0, Math.round(bounds.top))];
    const right = Math.min(tiles.width - 1, Math.round(bounds.right));
    const bottom = Math.min(tiles.height - 1, Math.round(bounds.bottom));
    if (left > right || top > bottom) return;
    const blocks = (column: number, row: number) => (TILE_KINDS[tiles.at(column, row)].stops & STOPS.sight) !== 0;

    // Each open tile is asked about once, and only if a wall is near: 1 if it is seen, and -1 if not.
    const stride = right - left + 1 + 2 * REACH;
    const sights = new Int8Array(stride * (bottom - top + 1 + 2 * REACH));
    const isSeen = (column: number, row: number) => {
      const at = (row - top + REACH) * stride + column - left + REACH;
      sights[at] ||= !blocks(column, row) && frame.squadSees(column, row) ? 1 : -1;
      return sights[at] > 0;
    };
    const wantedAt = (column: number, row: number) => {
      for (let reach = 1; reach <= REACH; reach++)
        for (let dy = -reach; dy <= reach; dy++)
          for (let dx = -reach; dx <= reach; dx++) if (isSeen(column + dx, row + dy)) return FALLOFF[reach - 1];
      return 0;
    };

    const share = elapsed > 0 ? easing(elapsed, FADE_MS) : 1;
    const lights = new Map<number, number>();
    const lightAt = (column: number, row: number) => {
      if (column > right || !blocks(column, row)) return 0;
      const [cell, wanted] = [row * tiles.width + column, wantedAt(column, row)];
      const before = this.lights.get(cell) ?? wanted;
      const light = before + (wanted - before) * share;
      lights.set(cell, light);
      return Math.round(light * STEPS) / STEPS;
    };
    for (let row = top; row <= bottom; row++) {
      for (let column = left, start = left, running = 0; column <= right + 1; column++) {
        const light = lightAt(column, row);
        if (light === running) continue;
        if (running > 0) visit({ left: start - 0.5, top: row - 0.5, right: column - 0.5, bottom: row + 0.5 }, running);
        [start, running] = [column, light];
      }
    }
    this.lights = lights;
  }
}
