import type { Frame, Rect } from '../../sim/frame/frame.ts';
import { covers, grown, isNear } from '../maths.ts';
import type { Points } from '../paint/pen.ts';
import { art } from '../paint/sprites.ts';
import type { Surface } from '../paint/surface.ts';
import { COLORS, cssColor, mix } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Rooms } from '../terrain/rooms.ts';
import { HOURS, type Hour } from './hours.ts';
import { Lamplight } from './lamplight.ts';
import { lampsOf } from './lamps.ts';
import { type Blast, MovingLights } from './movingLights.ts';

const HALO = art('effects/glow');
/** Tiles worked out beyond the screen, so that the camera can move a while before the next survey. */
const SLACK = 5;
/** The light has half the screen's resolution, or less where that would give a tile more pixels than this. */
const PIXELS_PER_TILE = 24;
/** At low quality the squad carries no lights, so the dark is this much nearer to white. */
const LIFT = 0.18;
/** How much of the lamps' light is added to the ground as well, which takes it past its color by day. */
const BLOOM = 0.17;

/** The rooms in an area of whole tiles, as a quad for each run of a row. */
function roomsIn(rooms: Rooms, { left, top, right, bottom }: Rect): number[] {
  const quads: number[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left, start = left; column <= right + 1; column++) {
      if (column <= right && rooms.at(column, row) !== null) continue;
      const [from, to] = [start - 0.5, column - 0.5];
      if (from < to) quads.push(from, row - 0.5, to, row - 0.5, to, row + 0.5, from, row + 0.5);
      start = column + 1;
    }
  }
  return quads;
}

/** The time of day and all that shines. It is only a look: the squad sees as far by night as by day. */
export class Lighting {
  readonly hour: Hour;
  private readonly lamplight: Lamplight | undefined;
  private readonly moving = new MovingLights();
  private surveyed: { area: Rect; version: number; indoors: Points; lowQuality: boolean } | undefined;

  constructor(
    { level }: Frame,
    private readonly rooms: Rooms,
    surface?: Surface,
  ) {
    this.hour = HOURS[level.time ?? 'day'];
    if (surface && this.hour.ambient) this.lamplight = new Lamplight(lampsOf(level), surface);
  }

  /** Works out what stands still. Textures must not change while a frame is being drawn. */
  prepare({ tiles }: Frame, bounds: Rect, lowQuality = false): void {
    const { surveyed, rooms } = this;
    const { ambient } = this.hour;
    if (!ambient) return;
    const isFresh = surveyed?.version === tiles.version && surveyed.lowQuality === lowQuality;
    if (isFresh && covers(surveyed.area, grown(bounds, 1))) return;
    const { left, top, right, bottom } = grown(bounds, SLACK);
    const area = { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
    const indoors = ambient.indoors === ambient.outdoors ? [] : roomsIn(rooms, area);
    this.surveyed = { area, version: tiles.version, indoors, lowQuality };
    const paintAmbient = (context: CanvasRenderingContext2D) => {
      const colorOf = (color: number) => cssColor(mix(color, COLORS.white, LIFT * this.hour.torches));
      context.fillStyle = colorOf(ambient.outdoors);
      context.fillRect(area.left, area.top, area.right - area.left, area.bottom - area.top);
      context.fillStyle = colorOf(ambient.indoors);
      for (let at = 0; at < indoors.length; at += 8)
        context.fillRect(indoors[at], indoors[at + 1], indoors[at + 2] - indoors[at], 1);
      context.globalAlpha = this.hour.lamps;
    };
    this.lamplight?.paint(tiles, area, lowQuality ? paintAmbient : undefined);
  }

  /** An extra, for a graphics card. It goes under the darkness, so that unseen rooms stay dull. */
  drawBloom({ pen, lowQuality }: RenderContext): void {
    const { lamplight, hour } = this;
    if (lamplight && pen.isAccelerated && !lowQuality) pen.added(() => lamplight.draw(pen, BLOOM * hour.lamps ** 2));
  }

  /** Multiplies all that has been drawn by the light that falls on it, and adds the glow of the lamps. */
  draw(context: RenderContext, blasts: readonly Blast[]): void {
    const { pen, bounds, lowQuality } = context;
    const { lamplight, moving, surveyed } = this;
    const { ambient, lamps, torches } = this.hour;
    if (!ambient || !surveyed) return;
    // Low quality has only the light that stands still, which is one picture.
    if (lowQuality) return pen.shaded(() => lamplight?.draw(pen, 1));
    const coarseness = Math.max(2, Math.round(context.tileSize / PIXELS_PER_TILE));
    pen.multiplied(coarseness, (light) => {
      const { left, top, right, bottom } = surveyed.area;
      light.rect(left, top, right - left, bottom - top, ambient.outdoors, 1);
      light.quads(surveyed.indoors, ambient.indoors, 1);
      if (torches > 0) moving.drawCarried(light, context, torches);
      lamplight?.draw(light, lamps);
      if (torches > 0) moving.drawBeam(light, context, torches);
      moving.drawBright(light, context, blasts, lamps);
    });
    if (!lamplight) return;
    pen.added(() => {
      for (const { x, y, color, on } of lamplight.shining)
        if (on && isNear(bounds, x, y, 1)) pen.sprite(HALO, x, y, 0, 1.7, 0.25 * lamps, color);
    });
  }
}
