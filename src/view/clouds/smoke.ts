import { clamp, easeOut, hash, isNear } from '../maths.ts';
import { art } from '../paint/sprites.ts';
import { COLORS, mix, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { type ShownCloud, spotIn } from './shownClouds.ts';

const BILLOW = art('effects/billow');
/** Billows on screen at once, shared between the clouds. */
const BILLOWS = { high: 170, low: 80 } as const;
const MOST_IN_ONE = 56;
const SWELL_TICKS = 22;
/** From the edge to the middle, which is piled highest and catches the light. */
const DARKNESS = [0.2, 0.12, 0.05, 0];

function drawBillows({ pen, frame, bounds, time }: RenderContext, { cloud, density }: ShownCloud, count: number): void {
  const { key, radius, age, spec } = cloud;
  const color = mix(NAMED_COLORS[spec.color], COLORS.white, 0.25);
  const swell = 0.3 + 0.7 * easeOut(age / SWELL_TICKS);
  const alpha = density * (spec.blocksSight ? 0.92 : 0.4);
  for (let billow = count - 1; billow >= 0; billow--) {
    const roll = time / 1700 + hash(key, billow, 0) * 9;
    const { x, y, room } = spotIn(frame.tiles, cloud, billow, count, 0.88 * swell, Math.sin(roll * 0.5) * 0.07);
    const full = (radius / Math.sqrt(count)) * (3 + hash(key, billow, 1) + Math.sin(roll) * 0.3);
    // It may lap over the foot of a wall, which is drawn later, but never reaches the far side.
    const size = Math.min(full, (room + 0.45) * 2) * (0.6 + 0.4 * density);
    if (room < 0 || !isNear(bounds, x, y, size)) continue;
    const darkness = DARKNESS[Math.floor(clamp(1 - billow / count + (hash(key, billow, 2) - 0.5) * 0.4) * 3.99)];
    pen.sprite(BILLOW, x, y, Math.sin(roll * 0.7) * 0.5, size, alpha, mix(color, COLORS.ink, darkness));
  }
}

export function drawSmoke(context: RenderContext, clouds: readonly ShownCloud[]): void {
  const { pen, lowQuality } = context;
  const share = Math.floor(BILLOWS[lowQuality ? 'low' : 'high'] / clouds.length);
  for (const { cloud, rim, density } of clouds) {
    const color = mix(NAMED_COLORS[cloud.spec.color], COLORS.ink, 0.25);
    pen.fan(cloud.x, cloud.y, rim, color, density * (cloud.spec.blocksSight ? 0.8 : 0.25));
  }
  for (const shown of clouds)
    drawBillows(context, shown, Math.min(share, MOST_IN_ONE, Math.ceil(6 + shown.cloud.radius ** 2 * 2.5)));
}
