import type { ColorName } from '../../content/looks.ts';
import { STOPS } from '../../content/tiles.ts';
import type { CloudView, TileView } from '../../sim/frame/frame.ts';
import { hash, isNear, TAU } from '../maths.ts';
import { art } from '../paint/sprites.ts';
import { COLORS, mix, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { type ShownCloud, spotIn } from './shownClouds.ts';

const GOLDEN_ANGLE = 2.39996;
/** Billows on screen at once, shared between the clouds. */
const BILLOWS = { high: 110, low: 50 } as const;
const BILLOW_POINTS = 30;
const LOBES = 6;
const CURLS = 14;
const CURL = art('effects/curl');
const GREENS = { deep: COLORS.gasDeep, bright: COLORS.gasBright, billows: [0x7cd858, 0x0c4a22, 0x44b03c, 0x0c4a22] };

function shadesOf(name: ColorName): { deep: number; bright: number; billows: number[] } {
  if (name === 'green') return GREENS;
  const color = NAMED_COLORS[name];
  const billows = [0, 0.72, 0.25, 0.72].map((darkness) => mix(color, 0, darkness));
  return { deep: mix(color, 0, 0.55), bright: mix(color, COLORS.white, 0.55), billows };
}

/** A lobed puff, pressed flat wherever it would leave the cloud. */
function billowRim(tiles: TileView, cloud: CloudView, x: number, y: number, radius: number, roll: number): number[] {
  const rim: number[] = [];
  for (let point = 0; point <= BILLOW_POINTS; point++) {
    const angle = (point / BILLOW_POINTS) * TAU + roll;
    const lobed =
      radius *
      (0.76 + Math.abs(Math.sin((point / BILLOW_POINTS) * Math.PI * LOBES)) * 0.24) *
      (1 + Math.sin(angle * 2 + roll) * 0.12);
    const dx = x - cloud.x + Math.cos(angle) * lobed;
    const dy = y - cloud.y + Math.sin(angle) * lobed;
    const distance = Math.sqrt(dx * dx + dy * dy) || 1;
    const kept = tiles.reach(
      cloud.x,
      cloud.y,
      dx / distance,
      dy / distance,
      Math.min(distance, cloud.radius),
      STOPS.gas,
    );
    // A point far into a wall's shadow would drag a spike across the cloud.
    if (distance - kept > radius) rim.push(x, y);
    else rim.push(cloud.x + (dx / distance) * kept, cloud.y + (dy / distance) * kept);
  }
  return rim;
}

function drawBillows(
  { pen, frame, bounds, time }: RenderContext,
  cloud: CloudView,
  count: number,
  density: number,
): void {
  const { billows } = shadesOf(cloud.spec.color);
  for (let billow = 0; billow < count; billow++) {
    const life = (time / 3600 + hash(cloud.key, billow, 0)) % 1;
    const around = billow * GOLDEN_ANGLE + life * 0.22;
    const out = cloud.radius * (Math.sqrt((billow + 0.5) / count) * 0.86 + life * 0.1);
    const x = cloud.x + Math.cos(around) * out;
    const y = cloud.y + Math.sin(around) * out;
    const radius = cloud.radius * (0.13 + hash(cloud.key, billow, 1) * 0.09) * (0.75 + life * 0.7);
    if (!isNear(bounds, x, y, radius) || !frame.tiles.isClear(cloud.x, cloud.y, x, y, STOPS.gas)) continue;
    const rim = billowRim(frame.tiles, cloud, x, y, radius, billow + life * 2);
    pen.fan(x, y, rim, billows[billow % billows.length], Math.sin(life * Math.PI) * 0.24 * density);
  }
}

function drawCurls({ pen, frame, bounds, time }: RenderContext, { cloud, density }: ShownCloud, count: number): void {
  const { bright } = shadesOf(cloud.spec.color);
  for (let curl = 0; curl < count; curl++) {
    const life = (time / 2600 + hash(cloud.key, curl, 2)) % 1;
    const { x, y, room } = spotIn(frame.tiles, cloud, curl, count, 0.86, 1);
    if (room > 0.5 && isNear(bounds, x, y, 1))
      pen.sprite(CURL, x, y, curl - life * 3, 0.7 + life * 0.6, Math.sin(life * Math.PI) * 0.35 * density, bright);
  }
}

export function drawGas(context: RenderContext, clouds: readonly ShownCloud[]): void {
  const { pen, lowQuality } = context;
  const count = Math.min(lowQuality ? 24 : 42, Math.floor(BILLOWS[lowQuality ? 'low' : 'high'] / clouds.length));
  for (const { cloud, rim, density } of clouds)
    pen.fan(cloud.x, cloud.y, rim, shadesOf(cloud.spec.color).deep, (cloud.spec.blocksSight ? 0.85 : 0.55) * density);
  for (const { cloud, rim, density } of clouds) {
    drawBillows(context, cloud, count, density);
    pen.path(rim, 0.09, shadesOf(cloud.spec.color).bright, 0.25 + 0.6 * density);
  }
  for (const shown of clouds) drawCurls(context, shown, Math.min(CURLS, count));
}
