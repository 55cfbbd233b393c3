import type { Rect, TileView } from '../../sim/frame/frame.ts';
import { isNear, mostCentral, TAU } from '../maths.ts';
import { blankContext } from '../paint/atlas.ts';
import type { Blitter, Surface } from '../paint/surface.ts';
import { isOn, type Lamp, originsOf, surroundingsOf } from './lamps.ts';
import { litRim } from './litRim.ts';

const PIXELS_PER_TILE = 12;
const LONGEST_SIDE = 768;
const MAX_LAMPS = 96;
/** A lamp is a few points this far from its middle, which softens the edges of its shadows. */
const BULB = 0.14;
const BULB_POINTS = 4;
/** A lamp also lights the wall that it is on, to this far beyond the face. */
const HOUSING = 0.3;
/** Shares of the radius, each with how much light is left there. */
const FALLOFF = [
  [0.12, 1],
  [0.35, 0.84],
  [0.6, 0.46],
  [0.82, 0.15],
  [1, 0],
] as const;

const channelsOf = (color: number) => `${color >> 16} ${(color >> 8) & 255} ${color & 255}`;

function paintPool(tiles: TileView, lamp: Lamp): HTMLCanvasElement {
  const { x, y, radius, color } = lamp;
  const side = Math.ceil(radius * 2 * PIXELS_PER_TILE);
  const context = blankContext(side, side);
  const scale = side / 2 / radius;
  context.setTransform(scale, 0, 0, scale, (radius - x) * scale, (radius - y) * scale);
  const origins = originsOf(tiles, lamp);
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = 1 / BULB_POINTS;
  for (let point = 0; point < BULB_POINTS; point++) {
    const angle = ((point + 0.3) / BULB_POINTS) * TAU;
    context.beginPath();
    for (const [fromX, fromY] of origins) {
      const rim = litRim(tiles, fromX + Math.cos(angle) * BULB, fromY + Math.sin(angle) * BULB, radius);
      context.moveTo(rim[0], rim[1]);
      for (let at = 2; at < rim.length; at += 2) context.lineTo(rim[at], rim[at + 1]);
    }
    context.fill();
  }
  context.globalAlpha = 1;
  const fillAround = (reach: number) => {
    const gradient = context.createRadialGradient(x, y, 0, x, y, reach);
    for (const [share, left] of FALLOFF) gradient.addColorStop(share, `rgb(${channelsOf(color)}/${left})`);
    context.fillStyle = gradient;
    context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  };
  const [faceX, faceY] = origins[0] ?? [x + HOUSING, y];
  fillAround(Math.hypot(faceX - x, faceY - y) + HOUSING);
  context.globalCompositeOperation = 'source-in';
  fillAround(radius);
  return context.canvas;
}

/** What the still lamps around the screen light, on one surface. Each lamp's pool is kept until a tile near it changes. */
export class Lamplight {
  /** Those that are on, and reach the area. */
  shining: readonly Lamp[] = [];
  private pools = new Map<Lamp, { readonly surroundings: number; readonly picture: HTMLCanvasElement }>();
  private area: Rect | undefined;

  constructor(
    private readonly lamps: readonly Lamp[],
    private readonly surface: Surface,
  ) {}

  /** `underlay` paints what lies under the lamps, in tiles. The alpha that it leaves set is theirs. */
  paint(tiles: TileView, area: Rect, underlay?: (context: CanvasRenderingContext2D) => void): void {
    const near = this.lamps.filter((lamp) => isNear(area, lamp.x, lamp.y, lamp.radius) && isOn(tiles, lamp));
    this.shining = mostCentral(near, area, MAX_LAMPS);
    this.pools = new Map(
      this.shining.map((lamp) => {
        const [known, surroundings] = [this.pools.get(lamp), surroundingsOf(tiles, lamp)];
        return [lamp, known?.surroundings === surroundings ? known : { surroundings, picture: paintPool(tiles, lamp) }];
      }),
    );
    this.area = near.length > 0 || underlay ? area : undefined;
    if (!this.area) return;

    const { context } = this.surface;
    const [columns, rows] = [area.right - area.left, area.bottom - area.top];
    const scale = Math.max(1, Math.min(PIXELS_PER_TILE, Math.floor(LONGEST_SIDE / Math.max(columns, rows))));
    Object.assign(context.canvas, { width: columns * scale, height: rows * scale });
    context.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
    underlay?.(context);
    for (const [{ x, y, radius }, { picture }] of this.pools)
      context.drawImage(picture, x - radius, y - radius, radius * 2, radius * 2);
    this.surface.upload();
  }

  draw(pen: Blitter, alpha: number): void {
    const { width, height } = this.surface.context.canvas;
    if (this.area) pen.blit(this.surface, { left: 0, top: 0, right: width, bottom: height }, this.area, alpha);
  }
}
