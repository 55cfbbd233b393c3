// Gas and smoke, from the ground up: a wash over exactly the ground they cover, billows, a rolling bank along the edge,
// and the wisps and curls that show how the air moves.
import type { CloudSpec } from '../../content/catalog.ts';
import { easeOut, hash, isNear, lerp } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { COLORS, mix, NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { type Airflow, EDDY_MS } from './airflow.ts';
import type { ShapedCloud } from './shownClouds.ts';

const ART = artIn('effects', ['billow', 'fume', 'wisp', 'curl', 'streak']);
/** The puffs take turns to be each of these, and then a wisp. `shade` indexes `Shades.billows`. */
const LAYERS = [
  { sprite: ART.billow, shade: 0, alpha: 0.4 },
  { sprite: ART.billow, shade: 1, alpha: 0.22 },
  { sprite: ART.fume, shade: 1, alpha: 0.6 },
  { sprite: ART.fume, shade: 2, alpha: 0.56 },
] as const;
const TURNS = LAYERS.length + 1;
/** With more clouds than this in view, they have no banks, and a plain line for an edge. */
const MAX_BANKED = { high: 5, low: 2 } as const;
/** Tiles that a billow may lap over the edge. A wall is drawn later, and hides that much. */
const LAP = 0.55;
const OPAQUE = 0.92;

interface Shades {
  readonly wash: number;
  /** From the lowest billows to the highest. */
  readonly billows: readonly number[];
  readonly bright: number;
}

const GAS: Shades = { wash: 0x1c9a44, billows: [0x0e6a48, 0x58e04c, 0xb8ff6c], bright: 0xd4ff94 };

function shadesOf({ look, color: name }: CloudSpec): Shades {
  if (look === 'gas' && name === 'green') return GAS;
  const dark = (share: number) => mix(NAMED_COLORS[name], COLORS.ink, share);
  const light = (share: number) => mix(NAMED_COLORS[name], COLORS.white, share);
  return { wash: dark(0.4), billows: [dark(0.42), dark(0.06), light(0.35)], bright: light(0.6) };
}

/** Only gas is thin enough to show its folds. */
const spriteOf = ({ cloud }: ShapedCloud, layer: number) =>
  cloud.spec.look === 'gas' ? LAYERS[layer].sprite : ART.billow;
const isBanked = ({ lowQuality }: RenderContext, all: readonly ShapedCloud[]) =>
  all.length <= MAX_BANKED[lowQuality ? 'low' : 'high'];
const secondsOf = ({ time, reducedMotion }: RenderContext) => time / (reducedMotion ? 4000 : 1000);

/** Where clouds of a kind run together, they have one edge. */
const isWithinAnother = (shown: ShapedCloud, all: readonly ShapedCloud[], x: number, y: number) =>
  all.some((other) => other !== shown && other.cloud.spec === shown.cloud.spec && other.shape.roomAt(x, y) > 0.3);

function drawWash({ pen }: RenderContext, { cloud, shape: { rim }, swell, density }: ShapedCloud, color: number): void {
  const swollen = swell === 1 ? rim : rim.map((value, at) => lerp(at % 2 ? cloud.y : cloud.x, value, swell));
  pen.fan(cloud.x, cloud.y, swollen, color, (cloud.spec.blocksSight ? 0.7 : 0.24) * density);
}

function drawBillows(context: RenderContext, shown: ShapedCloud, shades: Shades, layer: number): void {
  const { pen, bounds, lowQuality } = context;
  const { cloud, shape, puffs, swell, density } = shown;
  const { shade, alpha } = LAYERS[layer];
  const sprite = spriteOf(shown, layer);
  const width = Math.sqrt(shape.area / puffs.length) * (lowQuality ? 2.5 : 3.3);
  const thickness = cloud.spec.blocksSight ? OPAQUE : alpha + (1 - swell) * 1.5;
  for (let index = layer; index < puffs.length; index += TURNS) {
    const { x, y, life, strength, room, variety } = puffs[index];
    if (!isNear(bounds, x, y, width)) continue;
    const size = (Math.min(width * (0.7 + life * 0.55), (room + LAP) * 2) * (0.5 + swell * 0.5)) / sprite.width;
    // As it ends, one billow after another is drawn out thin and is gone.
    const left = Math.min(1, density * (1.2 + variety * 1.6) - 0.15);
    const roll = (life - 0.5) * (index % 2 ? 2 : -2) + variety * 2 + (1 - swell) * 3;
    const [atX, atY] = [lerp(cloud.x, x, swell), lerp(cloud.y, y, swell)];
    const thinned = size * (0.35 + left * 0.65);
    pen.stretched(sprite, atX, atY, roll, size, thinned, thickness * strength * left, shades.billows[shade]);
  }
}

function drawBank(context: RenderContext, shown: ShapedCloud, all: readonly ShapedCloud[], shades: Shades): void {
  const { pen, bounds, lowQuality } = context;
  const { cloud, shape, swell, density } = shown;
  const seconds = secondsOf(context);
  for (let index = 0; index < shape.edge.length; index += lowQuality ? 2 : 1) {
    const { x, y, alongX, alongY, angle } = shape.edge[index];
    if (!isNear(bounds, x, y, 2) || isWithinAnother(shown, all, x, y)) continue;
    const variety = hash(cloud.key, index, 3);
    const layer = 1 + Math.floor(hash(cloud.key, index, 4) * 3);
    const { shade, alpha } = LAYERS[layer];
    const sprite = spriteOf(shown, layer);
    const life = (seconds * (0.3 + variety * 0.15) + variety * 9) % 1;
    const thickness = cloud.spec.blocksSight ? OPAQUE : alpha + 0.18 + (1 - swell) * 2;
    const strength = Math.min(1, Math.sin(life * Math.PI) * 2.2) * thickness * density;
    const size = Math.min(cloud.radius, 1.6 + variety * 1.1) * (0.75 + life * 0.35) * (0.55 + density * 0.45);
    // It rolls up to the edge and along it, and in the end drifts off beyond it.
    const inset = size * 0.27 + (1 - easeOut(life)) * 0.3 - (1 - density) * life * 0.8;
    const slide = (0.5 - life) * 0.7;
    const atX = lerp(cloud.x, x + alongX * slide - alongY * inset, swell);
    const atY = lerp(cloud.y, y + alongY * slide + alongX * inset, swell);
    pen.sprite(sprite, atX, atY, angle + 1.7 - life * 1.8, size / sprite.width, strength, shades.billows[shade]);
  }
}

/** The true edge, from the first tick. It breaks into dashes as the cloud ends. */
function drawEdge(context: RenderContext, shown: ShapedCloud, all: readonly ShapedCloud[], tint: number): void {
  const { pen, bounds } = context;
  const { shape, density } = shown;
  if (!isBanked(context, all)) {
    pen.path(shape.rim, 0.06, tint, 0.15 + 0.35 * density);
    return;
  }
  for (const [index, { x, y, angle }] of shape.edge.entries()) {
    if (!isNear(bounds, x, y, 1) || isWithinAnother(shown, all, x, y)) continue;
    const shimmer = 0.8 + Math.sin(secondsOf(context) * 2.2 + index * 0.9) * 0.2;
    pen.stretched(ART.streak, x, y, angle, 0.45 + density * 0.95, 0.8, shimmer * (0.42 + density * 0.14), tint);
  }
}

function drawWisps({ pen, bounds }: RenderContext, { cloud, puffs, swell, density }: ShapedCloud, tint: number): void {
  for (let index = LAYERS.length; index < puffs.length; index += TURNS) {
    const { x, y, heading, life, strength, room, variety } = puffs[index];
    if (!isNear(bounds, x, y, 2)) continue;
    const long = Math.min(0.8 + life * 0.8 + (1 - density) * 0.4, room * 0.8 + 0.3);
    const alpha = strength * swell ** 4 * Math.min(0.5, density * 1.3);
    const [atX, atY] = [lerp(cloud.x, x, swell), lerp(cloud.y, y, swell)];
    pen.stretched(ART.wisp, atX, atY, heading, long, (variety < 0.5 ? -1 : 1) * Math.min(1, long), alpha, tint);
  }
}

function drawCurls(context: RenderContext, { shape, swell, density }: ShapedCloud, air: Airflow, tint: number): void {
  const { pen, bounds, time } = context;
  for (const { x, y, turn } of shape.corners) {
    const angle = secondsOf(context) * 1.4 * turn + x;
    if (isNear(bounds, x, y, 1)) pen.stretched(ART.curl, x, y, angle, 1, turn, 0.4 * density * swell ** 4, tint);
  }
  for (const { x, y, heading, turn, size, born } of air.eddies) {
    if (shape.roomAt(x, y) < 0) continue;
    const age = (time - born) / EDDY_MS;
    const wide = size * (0.55 + easeOut(age) * 1.15);
    const alpha = Math.min(age * 8, 1 - age) * 0.65 * density;
    pen.stretched(ART.curl, x, y, heading + easeOut(age) * 4.5 * turn, wide, wide * turn, alpha, tint);
  }
}

/** The body of each cloud. */
export function drawVapors(context: RenderContext, clouds: readonly ShapedCloud[]): void {
  const shaded = clouds.map((shown) => [shown, shadesOf(shown.cloud.spec)] as const);
  for (const [shown, shades] of shaded) drawWash(context, shown, shades.wash);
  for (let layer = 0; layer < LAYERS.length; layer++)
    for (const [shown, shades] of shaded) drawBillows(context, shown, shades, layer);
  if (isBanked(context, clouds)) for (const [shown, shades] of shaded) drawBank(context, shown, clouds, shades);
}

/** The bright lines in each. */
export function drawCurrents(context: RenderContext, clouds: readonly ShapedCloud[], air: Airflow): void {
  for (const shown of clouds) {
    const { bright } = shadesOf(shown.cloud.spec);
    if (shown.cloud.spec.look === 'gas') drawEdge(context, shown, clouds, bright);
    drawWisps(context, shown, bright);
    drawCurls(context, shown, air, bright);
  }
}
