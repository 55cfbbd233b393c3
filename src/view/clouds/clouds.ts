// Clouds lie under the units, so that none hides a brawl. Whoever is behind smoke is not drawn at all.
import { isNear, lerp } from '../maths.ts';
import type { Sprite } from '../paint/sprites.ts';
import { NAMED_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import type { Airflow } from './airflow.ts';
import { drawFire } from './fire.ts';
import { isShaped, type ShownCloud } from './shownClouds.ts';
import { drawVapors } from './vapor.ts';

const PICTURE_SIZE = 1.2;

/** A wash of its color, in which copies of the level's own picture drift. */
function drawPictured({ pen, bounds }: RenderContext, shown: ShownCloud, picture: Sprite): void {
  const { cloud, shape, puffs, swell, density } = shown;
  const color = NAMED_COLORS[cloud.spec.color];
  if (shape) {
    pen.fan(cloud.x, cloud.y, shape.rim, color, (cloud.spec.blocksSight ? 0.7 : 0.25) * density);
    pen.path(shape.rim, 0.07, color, 0.25 + 0.6 * density);
  }
  const count = Math.ceil((cloud.radius / picture.width) ** 2 * 2.5);
  if (count < 4 || puffs.length === 0) pen.sprite(picture, cloud.x, cloud.y, 0, swell, density);
  else
    for (const { x, y, life, strength } of puffs.slice(0, count)) {
      if (!isNear(bounds, x, y, picture.width)) continue;
      const [atX, atY] = [lerp(cloud.x, x, swell), lerp(cloud.y, y, swell)];
      pen.sprite(picture, atX, atY, (life - 0.5) * 0.6, 0.85 + life * 0.2, strength * density);
    }
}

export function drawClouds(context: RenderContext, clouds: readonly ShownCloud[], air: Airflow): void {
  if (clouds.length === 0) return;
  const pictures = clouds.map(({ cloud }) => context.picture(cloud.spec.picture, PICTURE_SIZE));
  const looking = (look: string) => clouds.filter(({ cloud }, index) => cloud.spec.look === look && !pictures[index]);
  drawVapors(context, looking('gas').filter(isShaped), air);
  drawVapors(context, looking('smoke').filter(isShaped), air);
  drawFire(context, looking('fire'), air);
  for (const [index, picture] of pictures.entries()) if (picture) drawPictured(context, clouds[index], picture);
}
