import { STOPS } from '../../content/tiles.ts';
import type { CloudView, TileView } from '../../sim/frame/frame.ts';
import { clamp, hash, isNear, mostCentral, TAU } from '../maths.ts';
import { art } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { circleAt, rimOf } from '../sight/reach.ts';

const THINNING_TICKS = 180;
const GOLDEN_ANGLE = 2.39996;
/** Billows on screen at once, shared between the clouds. */
const BILLOWS = { high: 110, low: 50 } as const;
/** Each costs hundreds of rays and may fill the screen, so of more than this only the nearest are drawn. */
const MAX_CLOUDS = 24;
const BILLOW_POINTS = 30;
const LOBES = 6;
const CURLS = 14;
const CURL = art('effects/curl');
const SHADES = [0x7cd858, 0x0c4a22, 0x44b03c, 0x0c4a22];

export interface ShownCloud {
  readonly cloud: CloudView;
  readonly rim: number[];
}

export function cloudsInView({ visible, frame, bounds }: RenderContext): ShownCloud[] {
  const near = visible.clouds.filter(({ x, y, radius }) => isNear(bounds, x, y, radius));
  return mostCentral(near, bounds, MAX_CLOUDS).map((cloud) => ({
    cloud,
    rim: rimOf(frame.tiles, circleAt(cloud.x, cloud.y, cloud.radius, STOPS.gas), bounds),
  }));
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
  for (let billow = 0; billow < count; billow++) {
    const life = (time / 3600 + hash(cloud.key, billow, 0)) % 1;
    const around = billow * GOLDEN_ANGLE + life * 0.22;
    const out = cloud.radius * (Math.sqrt((billow + 0.5) / count) * 0.86 + life * 0.1);
    const x = cloud.x + Math.cos(around) * out;
    const y = cloud.y + Math.sin(around) * out;
    const radius = cloud.radius * (0.13 + hash(cloud.key, billow, 1) * 0.09) * (0.75 + life * 0.7);
    if (!isNear(bounds, x, y, radius) || !frame.tiles.isClear(cloud.x, cloud.y, x, y, STOPS.gas)) continue;
    const rim = billowRim(frame.tiles, cloud, x, y, radius, billow + life * 2);
    pen.fan(x, y, rim, SHADES[billow % SHADES.length], Math.sin(life * Math.PI) * 0.24 * density);
  }
}

function drawCurls(
  { pen, frame, bounds, time }: RenderContext,
  cloud: CloudView,
  count: number,
  density: number,
): void {
  for (let curl = 0; curl < count; curl++) {
    const life = (time / 2600 + hash(cloud.key, curl, 2)) % 1;
    const out = (cloud.radius - 0.7) * Math.sqrt((curl + 0.5) / count);
    const [dx, dy] = [Math.cos(curl * GOLDEN_ANGLE + 1), Math.sin(curl * GOLDEN_ANGLE + 1)];
    const [x, y] = [cloud.x + dx * out, cloud.y + dy * out];
    if (!isNear(bounds, x, y, 1) || frame.tiles.reach(cloud.x, cloud.y, dx, dy, out + 0.6, STOPS.gas) < out + 0.5)
      continue;
    pen.sprite(
      CURL,
      x,
      y,
      curl - life * 3,
      0.7 + life * 0.6,
      Math.sin(life * Math.PI) * 0.35 * density,
      COLORS.gasBright,
    );
  }
}

/** Gas lies under the units, so that it never hides a brawl. */
export function drawGas(context: RenderContext, clouds: readonly ShownCloud[]): void {
  const { pen, lowQuality } = context;
  const count = Math.min(lowQuality ? 24 : 42, Math.floor(BILLOWS[lowQuality ? 'low' : 'high'] / clouds.length));
  const densityOf = (cloud: CloudView) => 0.12 + 0.88 * clamp(cloud.ticksLeft / THINNING_TICKS);
  for (const { cloud, rim } of clouds) pen.fan(cloud.x, cloud.y, rim, COLORS.gasDeep, 0.55 * densityOf(cloud));
  for (const { cloud, rim } of clouds) {
    drawBillows(context, cloud, count, densityOf(cloud));
    pen.path(rim, 0.09, COLORS.gasBright, 0.25 + 0.6 * densityOf(cloud));
  }
  for (const { cloud } of clouds) drawCurls(context, cloud, Math.min(CURLS, count), densityOf(cloud));
}
