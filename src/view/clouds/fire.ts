import { drawFlame } from '../layers/flames.ts';
import { easeOut, hash, isNear } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS, mix, multiply, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { type ShownCloud, spotIn } from './shownClouds.ts';

const ART = artIn('effects', ['glow', 'dot']);
/** Flames on screen at once, shared between the fires by their areas. Each fire has at least one. */
const FLAMES = { high: 260, low: 110 } as const;
const FLAMES_PER_TILE = 1.3;
/** Glows cover many pixels, so only this many fires have one. */
const GLOWS = { high: 24, low: 6 } as const;
const FLARE_TICKS = 14;
const EMBER_MS = 1300;

const areaOf = ({ cloud }: ShownCloud) => Math.PI * cloud.radius ** 2;

function drawFlames(context: RenderContext, { cloud, density }: ShownCloud, count: number): void {
  const { pen, frame, bounds, flickerTime } = context;
  const color = NAMED_COLORS[cloud.spec.color];
  const height = easeOut(0.2 + cloud.age / FLARE_TICKS) * (0.35 + 0.65 * density);
  const spots = Array.from({ length: count }, (_, index) => ({
    index,
    ...spotIn(frame.tiles, cloud, index, count, count > 6 ? 0.88 : 0.6),
  }));
  for (const { index, x, y, room } of spots.sort((a, b) => a.y - b.y)) {
    if (room < 0.15 || !isNear(bounds, x, y, 1.5)) continue;
    const seed = cloud.key * 64 + index;
    const size = height * (1.25 - (index / count) * 0.6) * (0.8 + hash(seed, 0, 1) * 0.4);
    drawFlame(context, x, y + 0.2, size, color, seed);
    if (flickerTime === 0 || index % 2 === 1) continue;
    const rise = (flickerTime / EMBER_MS + hash(seed, 0, 2)) % 1;
    const drift = Math.sin(rise * 6 + seed) * 0.18 + rise * 0.3;
    pen.sprite(
      ART.dot,
      x + drift,
      y - size * 0.5 - rise * 1.3,
      0,
      0.45 - rise * 0.3,
      density,
      mix(color, COLORS.spark, 0.6),
    );
  }
}

export function drawFire(context: RenderContext, fires: readonly ShownCloud[]): void {
  const { pen, lowQuality } = context;
  const quality = lowQuality ? 'low' : 'high';
  for (const { cloud, rim, density } of fires) {
    if (rim.length === 0) continue;
    const color = NAMED_COLORS[cloud.spec.color];
    pen.fan(cloud.x, cloud.y, rim, mix(multiply(color, color), 0, 0.3), 0.42 * density);
    pen.path(rim, 0.07, color, 0.3 + 0.55 * density);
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
  const perTile = Math.min(FLAMES_PER_TILE, FLAMES[quality] / fires.reduce((sum, fire) => sum + areaOf(fire), 0));
  for (const fire of fires.toSorted((a, b) => a.cloud.y - b.cloud.y))
    drawFlames(context, fire, Math.max(1, Math.floor(areaOf(fire) * perTile)));
}
