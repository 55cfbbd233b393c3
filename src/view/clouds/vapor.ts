// Gas and smoke, from the ground up: a wash over exactly the ground they cover, billows, a rolling bank along the edge,
// and the wisps and curls that show how the air moves.
import type { CloudSpec } from '../../content/catalog.ts';
import { easeOut, hash, isNear, lerp, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS, mix, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { type Airflow, EDDY_MS } from './airflow.ts';
import type { ShapedCloud } from './shownClouds.ts';

const ART = artIn('effects', ['billow', 'fume', 'wisp', 'curl', 'streak']);
/** Every third puff is a wisp. */
const WISP_EVERY = 3;
/** With more clouds than this in view, they have no banks. */
const MAX_BANKED = { high: 5, low: 2 } as const;
/** Tiles that a billow may lap over the edge. A wall is drawn later, and hides that much. */
const LAP = 0.55;

interface Shades {
  readonly wash: number;
  /** From the lowest billows to the highest. */
  readonly billows: readonly number[];
  readonly bright: number;
}

const GAS: Shades = { wash: 0x1c8a48, billows: [0x0e6a48, 0x4fd84a, 0xb0ff66], bright: 0xe0ffa8 };

function shadesOf({ look, color: name }: CloudSpec): Shades {
  const color = NAMED_COLORS[name];
  const [dark, light] = [
    (share: number) => mix(color, COLORS.ink, share),
    (share: number) => mix(color, COLORS.white, share),
  ];
  if (look === 'smoke') return { wash: dark(0.35), billows: [dark(0.38), dark(0.06), light(0.35)], bright: light(0.6) };
  return name === 'green'
    ? GAS
    : { wash: dark(0.62), billows: [dark(0.45), dark(0.18), light(0.15)], bright: light(0.6) };
}

/** The ground of a cloud that is still billowing out. */
export const swollenRim = ({ cloud, shape: { rim }, swell }: ShapedCloud) =>
  swell === 1 ? rim : rim.map((value, at) => lerp(at % 2 ? cloud.y : cloud.x, value, swell));

/** How wide a puff must be for them all to fill the cloud. */
export const puffWidth = ({ shape, puffs }: ShapedCloud) => Math.sqrt(shape.area / puffs.length);

function drawBillows(
  { pen, bounds, lowQuality }: RenderContext,
  shown: ShapedCloud,
  tint: number,
  layer: number,
): void {
  const { cloud, puffs, swell, density } = shown;
  const width = puffWidth(shown) * (lowQuality ? 2.3 : 3.3 - layer * 0.1);
  const alpha = cloud.spec.blocksSight ? 0.95 : 0.6 + (1 - swell) * 1.5;
  for (let index = 0; index < puffs.length; index++) {
    const { x, y, life, strength, room, variety } = puffs[index];
    if (index % WISP_EVERY === 0 || Math.floor(variety * 3) !== layer || !isNear(bounds, x, y, width)) continue;
    const size = Math.min(width * (0.7 + life * 0.55), (room + LAP) * 2) * (0.5 + swell * 0.5);
    // As it ends, one billow after another is drawn out thin and is gone.
    const left = Math.min(1, density * (1.2 + (index % 5) * 0.4) - 0.15);
    const roll = (life - 0.5) * (index % 2 ? 1.6 : -1.6) + (1 - swell) * 3;
    const sprite = layer === 2 && cloud.spec.look === 'gas' ? ART.fume : ART.billow;
    const wide = size / sprite.width;
    const [atX, atY] = [lerp(cloud.x, x, swell), lerp(cloud.y, y, swell)];
    pen.stretched(sprite, atX, atY, roll, wide, wide * (0.35 + left * 0.65), alpha * strength * left, tint);
  }
}

const isWithinAnother = (shown: ShapedCloud, all: readonly ShapedCloud[], x: number, y: number) =>
  all.some((other) => other !== shown && other.cloud.spec === shown.cloud.spec && other.shape.roomAt(x, y) > 0.3);

/** Where clouds of a kind run together, they have one edge. */
function drawEdge(context: RenderContext, shown: ShapedCloud, all: readonly ShapedCloud[], shades: Shades): void {
  const { pen, bounds, time, reducedMotion, lowQuality } = context;
  const { cloud, shape, swell, density } = shown;
  const isGas = cloud.spec.look === 'gas';
  if (all.length > MAX_BANKED[lowQuality ? 'low' : 'high']) {
    if (isGas) pen.path(shape.rim, 0.06, shades.bright, 0.15 + 0.35 * density);
    return;
  }
  const seconds = time / (reducedMotion ? 4000 : 1000);
  const alpha = (cloud.spec.blocksSight ? 0.9 : 0.5 + (1 - swell) * 2) * density;
  for (let index = 0; index < shape.edge.length; index++) {
    const { x, y, alongX, alongY, angle } = shape.edge[index];
    if (!isNear(bounds, x, y, 2) || isWithinAnother(shown, all, x, y)) continue;
    const variety = hash(cloud.key, index, 3);
    const life = (seconds * (0.3 + variety * 0.15) + variety * 9) % 1;
    const strength = Math.min(1, Math.sin((life * TAU) / 2) * 2.2);
    const size = Math.min(cloud.radius, 1.6 + variety * 1.1) * (0.75 + life * 0.35) * (0.55 + density * 0.45);
    // It rolls up to the edge and along it, and in the end drifts off beyond it.
    const inset = size * 0.27 + (1 - easeOut(life)) * 0.3 - (1 - density) * life * 0.8;
    const slide = (life - 0.5) * -0.7;
    const atX = lerp(cloud.x, x + alongX * slide - alongY * inset, swell);
    const atY = lerp(cloud.y, y + alongY * slide + alongX * inset, swell);
    const isFold = variety > 0.55;
    if (!lowQuality || index % 2 === 0)
      pen.sprite(
        isFold ? ART.fume : ART.billow,
        atX,
        atY,
        angle + 0.8 + (life - 0.5) * -1.8,
        size / ART.billow.width,
        alpha * strength,
        shades.billows[isFold ? 2 : 1],
      );
    const shimmer = 0.8 + Math.sin(seconds * 2.2 + index * 0.9) * 0.2;
    if (isGas)
      pen.stretched(
        ART.streak,
        x,
        y,
        angle,
        0.45 + density * 0.95,
        0.75,
        shimmer * (0.3 + density * 0.2),
        shades.bright,
      );
  }
}

function drawWisps({ pen, bounds }: RenderContext, shown: ShapedCloud, tint: number): void {
  const { cloud, puffs, swell, density } = shown;
  for (let index = 0; index < puffs.length; index += WISP_EVERY) {
    const { x, y, heading, life, strength, room, variety } = puffs[index];
    if (!isNear(bounds, x, y, 2)) continue;
    const long = Math.min(0.7 + life * 0.7 + (1 - density) * 0.4, room * 0.8 + 0.3);
    const alpha = strength * swell ** 4 * Math.min(0.5, density * 1.3);
    const [atX, atY] = [lerp(cloud.x, x, swell), lerp(cloud.y, y, swell)];
    pen.stretched(ART.wisp, atX, atY, heading, long, (variety < 0.5 ? -1 : 1) * Math.min(1, long), alpha, tint);
  }
}

function drawCurls(context: RenderContext, shown: ShapedCloud, air: Airflow, tint: number): void {
  const { pen, bounds, time, reducedMotion } = context;
  const { shape, swell, density } = shown;
  for (const { x, y, turn } of shape.corners) {
    const angle = reducedMotion ? x : (time / 700) * turn + x;
    if (isNear(bounds, x, y, 1))
      pen.stretched(ART.curl, x, y, angle, 1.1, 1.1 * turn, 0.5 * density * swell ** 4, tint);
  }
  for (const { x, y, heading, turn, size, born } of air.eddies) {
    if (shape.roomAt(x, y) < 0) continue;
    const age = (time - born) / EDDY_MS;
    const wide = size * (0.55 + easeOut(age) * 1.15);
    const alpha = Math.min(age * 8, 1 - age) * 0.75 * density;
    pen.stretched(ART.curl, x, y, heading + easeOut(age) * 4.5 * turn, wide, wide * turn, alpha, tint);
  }
}

export function drawVapors(context: RenderContext, clouds: readonly ShapedCloud[], air: Airflow): void {
  const { pen } = context;
  const shades = clouds.map(({ cloud }) => shadesOf(cloud.spec));
  for (const [index, shown] of clouds.entries()) {
    const { cloud, density } = shown;
    pen.fan(cloud.x, cloud.y, swollenRim(shown), shades[index].wash, (cloud.spec.blocksSight ? 0.7 : 0.3) * density);
  }
  for (let layer = 0; layer < 3; layer++)
    for (const [index, shown] of clouds.entries()) drawBillows(context, shown, shades[index].billows[layer], layer);
  for (const [index, shown] of clouds.entries()) {
    drawEdge(context, shown, clouds, shades[index]);
    drawWisps(context, shown, shades[index].bright);
    drawCurls(context, shown, air, shades[index].bright);
  }
}
