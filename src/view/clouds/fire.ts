import { STOPS } from '../../content/tiles.ts';
import { drawFlames, type Flame } from '../layers/flames.ts';
import { arcPoints, clamp, hash, isNear, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS, mix, multiply, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Airflow } from './airflow.ts';
import { isShaped, type ShapedCloud, type ShownCloud } from './shownClouds.ts';

const ART = artIn('effects', ['glow', 'dot', 'billow', 'flame', 'streak']);
/** Flames on screen at once, shared between the fires by their areas. Each fire has one more. */
const FLAMES = { high: 200, low: 96 } as const;
const FLAMES_PER_TILE = 1.5;
/** Crates burn side by side, so a few flames each are enough. */
const SMALL_FIRE_AREA = 2;
/** Glows and smoke cover many pixels, so only this many fires have the one, and this many flames the other. */
const GLOWS = { high: 24, low: 6 } as const;
const PLUMES = { high: 28, low: 6 } as const;
const GOLDEN_ANGLE = 2.39996;
const [TONGUE_MS, EMBER_MS, PLUME_MS] = [520, 1300, 2600];
const SOOT = 0x3a3438;

const areaOf = ({ cloud, shape }: ShownCloud) => (shape ? Math.PI * cloud.radius ** 2 : SMALL_FIRE_AREA);

/** Only a `share` of them is kept, and those stay where they are as other fires come and go. */
function flamesOf(context: RenderContext, fire: ShownCloud, share: number, air: Airflow): Flame[] {
  const { frame, bounds, flickerTime } = context;
  const { cloud, shape, swell, density } = fire;
  const count = Math.ceil(areaOf(fire) * FLAMES_PER_TILE);
  const color = NAMED_COLORS[cloud.spec.color];
  const flames: Flame[] = [];
  for (let index = 0; index < count; index++) {
    const seed = cloud.key * 64 + index;
    if (index > 0 && hash(seed, 0, 4) > share) continue;
    const angle = index * GOLDEN_ANGLE + (cloud.key % 7) + hash(seed, 0, 3) * 0.4;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const out = cloud.radius * (shape ? 0.88 : 0.5) * Math.sqrt((index + 0.3) / count) * swell;
    const [x, y] = [cloud.x + dx * out, cloud.y + dy * out];
    if (!isNear(bounds, x, y, 2) || frame.tiles.reach(cloud.x, cloud.y, dx, dy, cloud.radius, STOPS.gas) < out + 0.15)
      continue;
    // Gusts cross a fire as waves, and whoever runs through it drags the flames aside.
    const gust = Math.sin(x * 1.1 + y * 0.6 - flickerTime / 330);
    const isBlown = shape !== null && flickerTime !== 0;
    if (isBlown) air.sample(shape, x, y);
    const lean = 0.1 + gust * 0.12 + (isBlown ? clamp(air.x * 0.25, -0.7, 0.7) : 0);
    const height = swell * (0.3 + 0.7 * density) * (1 + gust * 0.18) * (isBlown ? 1 - air.parted * 0.45 : 1);
    const size = height * (1.45 - (index / count) * 0.75) * (0.75 + hash(seed, 0, 1) * 0.5);
    flames.push({ x, y: y + 0.2, size, color, seed, lean });
  }
  return flames;
}

/** A tongue tears off its tip, and then an ember. */
function drawSparks({ pen, flickerTime }: RenderContext, { x, y, size, color, seed, lean = 0 }: Flame): void {
  const torn = (flickerTime / TONGUE_MS + hash(seed, 0, 6)) % 1;
  const up = size * (0.65 + torn * 0.75);
  pen.sprite(ART.flame, x + lean * up, y - up, lean * 2, size * 0.34 * Math.sin(torn ** 0.5 * Math.PI), 1, color);
  const rise = (flickerTime / EMBER_MS + hash(seed, 0, 2)) % 1;
  const drift = Math.sin(rise * 6 + seed) * 0.18 + rise * 0.6;
  pen.sprite(ART.dot, x + drift, y - size * 0.6 - rise * 1.7, 0, 0.5 - rise * 0.42, 1, mix(color, COLORS.spark, 0.6));
}

function drawPlume({ pen, flickerTime }: RenderContext, { x, y, size, seed }: Flame): void {
  const rise = (flickerTime / PLUME_MS + hash(seed, 0, 7)) % 1;
  const alpha = Math.sin(rise * Math.PI) * Math.min(0.5, size * 0.5);
  pen.sprite(ART.billow, x + rise * rise * 1.3, y - 0.5 - rise * 2.2, seed + rise * 2, 0.4 + rise * 0.7, alpha, SOOT);
}

/** Embers smolder along the true edge. */
function drawEdge({ pen, bounds, flickerTime }: RenderContext, { cloud, shape, density }: ShapedCloud): void {
  for (const { x, y, angle } of shape.edge) {
    const heat = 0.7 + Math.sin(flickerTime / 240 + x * 5 + y * 3) * 0.3;
    if (isNear(bounds, x, y, 1))
      pen.stretched(ART.streak, x, y, angle, 0.95, 1.3, heat * (0.4 + density * 0.5), NAMED_COLORS[cloud.spec.color]);
  }
}

export function drawFire(context: RenderContext, fires: readonly ShownCloud[], air: Airflow): void {
  const { pen, lowQuality } = context;
  const quality = lowQuality ? 'low' : 'high';
  for (const { cloud, shape, density } of fires) {
    const { x, y, radius, spec } = cloud;
    const color = NAMED_COLORS[spec.color];
    if (!shape) pen.fan(x, y, arcPoints(x, y, radius, 0, TAU), multiply(color, color), 0.16 * density);
    else pen.fan(x, y, shape.rim, mix(multiply(color, color), 0, 0.5), 0.26 * density);
  }
  for (const { cloud, density } of fires.slice(0, GLOWS[quality])) {
    const { x, y, radius, spec } = cloud;
    pen.sprite(ART.glow, x, y, 0, Math.min(6, radius * 2.6), 0.7 * density, NAMED_COLORS[spec.color]);
  }
  for (const fire of fires) if (isShaped(fire)) drawEdge(context, fire);
  const wanted = fires.reduce((sum, fire) => sum + areaOf(fire) * FLAMES_PER_TILE, 0);
  const flames = fires.flatMap((fire) => flamesOf(context, fire, FLAMES[quality] / wanted, air));
  for (const flame of flames)
    if (hash(flame.seed, 0, 8) < Math.min(0.5, PLUMES[quality] / wanted)) drawPlume(context, flame);
  drawFlames(context, flames);
  if (context.flickerTime !== 0) for (const flame of flames) if (flame.seed % 2 === 0) drawSparks(context, flame);
}
