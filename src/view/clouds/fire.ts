import { drawFlames, type Flame } from '../layers/flames.ts';
import { arcPoints, easeOut, hash, isNear, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS, mix, multiply, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { type ShownCloud, spotIn } from './shownClouds.ts';

const ART = artIn('effects', ['glow', 'dot']);
/** Flames on screen at once, shared between the fires by their areas. Each fire has one more. */
const FLAMES = { high: 200, low: 96 } as const;
const FLAMES_PER_TILE = 1.4;
/** Crates burn side by side, so a few flames each are enough. */
const SMALL_FIRE_AREA = 2;
/** Glows cover many pixels, so only this many fires have one. */
const GLOWS = { high: 24, low: 6 } as const;
const FLARE_TICKS = 14;
const EMBER_MS = 1300;

const areaOf = ({ cloud, rim }: ShownCloud) => (rim.length > 0 ? Math.PI * cloud.radius ** 2 : SMALL_FIRE_AREA);

/** Only a `share` of them is kept, and those stay where they are as other fires come and go. */
function flamesOf({ frame, bounds }: RenderContext, fire: ShownCloud, share: number): Flame[] {
  const { cloud, rim, density } = fire;
  const count = Math.ceil(areaOf(fire) * FLAMES_PER_TILE);
  const color = NAMED_COLORS[cloud.spec.color];
  const height = easeOut(0.2 + cloud.age / FLARE_TICKS) * (0.3 + 0.7 * density);
  const flames: Flame[] = [];
  for (let index = 0; index < count; index++) {
    const seed = cloud.key * 64 + index;
    if (index > 0 && hash(seed, 0, 4) > share) continue;
    const { x, y, room } = spotIn(
      frame.tiles,
      cloud,
      index,
      count,
      rim.length > 0 ? 0.88 : 0.5,
      hash(seed, 0, 3) * 0.4,
    );
    const size = height * (1.4 - (index / count) * 0.7) * (0.75 + hash(seed, 0, 1) * 0.5);
    if (room > 0.15 && isNear(bounds, x, y, 1.5)) flames.push({ x, y: y + 0.2, size, color, seed });
  }
  return flames;
}

function drawEmber({ pen, flickerTime }: RenderContext, { x, y, size, color, seed }: Flame): void {
  const rise = (flickerTime / EMBER_MS + hash(seed, 0, 2)) % 1;
  const drift = Math.sin(rise * 6 + seed) * 0.18 + rise * 0.3;
  pen.sprite(ART.dot, x + drift, y - size * 0.6 - rise * 1.3, 0, 0.55 - rise * 0.4, 1, mix(color, COLORS.spark, 0.6));
}

export function drawFire(context: RenderContext, fires: readonly ShownCloud[]): void {
  const { pen, lowQuality } = context;
  const quality = lowQuality ? 'low' : 'high';
  for (const { cloud, rim, density } of fires) {
    const { x, y, radius, spec } = cloud;
    const color = NAMED_COLORS[spec.color];
    if (rim.length === 0) pen.fan(x, y, arcPoints(x, y, radius, 0, TAU), multiply(color, color), 0.16 * density);
    else {
      pen.fan(x, y, rim, mix(multiply(color, color), 0, 0.45), 0.5 * density);
      pen.path(rim, 0.07, color, 0.3 + 0.55 * density);
    }
  }
  for (const { cloud, density } of fires.slice(0, GLOWS[quality]))
    pen.sprite(
      ART.glow,
      cloud.x,
      cloud.y,
      0,
      Math.min(6, cloud.radius * 2.6),
      0.7 * density,
      NAMED_COLORS[cloud.spec.color],
    );
  const wanted = fires.reduce((sum, fire) => sum + areaOf(fire) * FLAMES_PER_TILE, 0);
  const flames = fires.flatMap((fire) => flamesOf(context, fire, FLAMES[quality] / wanted));
  drawFlames(context, flames);
  if (context.flickerTime !== 0) for (const flame of flames) if (flame.seed % 2 === 0) drawEmber(context, flame);
}
