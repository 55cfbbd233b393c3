// Clouds lie under the units, so that none hides a brawl. Whoever is behind smoke is not drawn at all.
import { hash, isNear } from '../maths.ts';
import type { Sprite } from '../paint/sprites.ts';
import { NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { drawFire } from './fire.ts';
import { drawGas } from './gas.ts';
import { type ShownCloud, spotIn } from './shownClouds.ts';
import { drawSmoke } from './smoke.ts';

const LOOKS = [
  ['gas', drawGas],
  ['smoke', drawSmoke],
  ['fire', drawFire],
] as const;
const PICTURE_SIZE = 1.2;
/** Copies of pictures on screen at once, shared between the clouds. */
const MOST_COPIES = 200;

/** A wash of its color, in which copies of the level's own picture drift. */
function drawPictured(
  context: RenderContext,
  { cloud, rim, density }: ShownCloud,
  picture: Sprite,
  most: number,
): void {
  const { pen, frame, bounds, reducedMotion } = context;
  const color = NAMED_COLORS[cloud.spec.color];
  if (rim.length > 0) {
    pen.fan(cloud.x, cloud.y, rim, color, (cloud.spec.blocksSight ? 0.7 : 0.25) * density);
    pen.path(rim, 0.07, color, 0.25 + 0.6 * density);
  }
  const count = Math.min(most, Math.ceil((cloud.radius / picture.width) ** 2 * 2.5));
  const share = Math.max(0, 1 - picture.width / 2 / cloud.radius);
  for (let copy = 0; copy < count; copy++) {
    const drift = Math.sin((reducedMotion ? 0 : context.time / 900) + hash(cloud.key, copy, 0) * 9);
    const { x, y, room } = spotIn(frame.tiles, cloud, copy, count, share, drift * 0.06);
    if (room > 0.2 && isNear(bounds, x, y, picture.width))
      pen.sprite(picture, x, y, drift * 0.15, 0.94 + drift * 0.06, density);
  }
}

export function drawClouds(context: RenderContext, clouds: readonly ShownCloud[]): void {
  const pictures = clouds.map(({ cloud }) => context.picture(cloud.spec.picture, PICTURE_SIZE));
  for (const [look, draw] of LOOKS)
    draw(
      context,
      clouds.filter(({ cloud }, index) => cloud.spec.look === look && !pictures[index]),
    );
  for (const [index, picture] of pictures.entries())
    if (picture) drawPictured(context, clouds[index], picture, Math.ceil(MOST_COPIES / clouds.length));
}
