import { art } from '../paint/sprites.ts';
import { BEASTS } from './beasts.ts';
import type { Figure, Pose } from './figure.ts';
import { drawPerson } from './person.ts';

const PERSON_RADIUS = 0.35;
/** Units are drawn a little larger than they are, so that their gear and limbs read. */
const EXAGGERATION = 1.14;
const MASK = art('people/mask');

const isBeast = (look: Pose['look']): look is keyof typeof BEASTS => look in BEASTS;

/** How much to scale a look's art for a unit of this radius. */
export const sizeOf = (look: Pose['look'], radius: number) =>
  (radius * EXAGGERATION) / (isBeast(look) ? BEASTS[look].radius : PERSON_RADIUS);

export function drawUnit(figure: Figure, pose: Pose): void {
  const { look } = pose;
  if (!isBeast(look)) {
    drawPerson(figure, pose, look);
    return;
  }
  const { draw, radius } = BEASTS[look];
  draw(figure, pose);
  if (pose.masked) figure.part(MASK, radius * 0.7, 0, 0, 0.6 + radius);
}
