import type { Zone } from '../../content/vocabulary.ts';
import { art, type Sprite } from '../paint/sprites.ts';
import { BEASTS } from './beasts.ts';
import type { Figure, Pose } from './figure.ts';
import { drawPerson } from './person.ts';

const PERSON_RADIUS = 0.35;
/** Units are drawn a little larger than they are, so that their gear and limbs read. */
const EXAGGERATION = 1.14;
const GASH = art('beasts/gash');
/** Where a broken zone with no part of its own shows, as shares of the radius. */
const GASHES: Readonly<Record<Zone, readonly [x: number, y: number]>> = {
  head: [0.75, 0],
  torso: [-0.1, -0.15],
  arms: [0.3, 0.35],
  legs: [-0.6, 0.25],
};
const MASK = art('people/mask');

const isBeast = (look: Pose['look']): look is keyof typeof BEASTS => look in BEASTS;

/** A beast's front is its own plated face. */
export const holdsShield = (look: Pose['look']) => !isBeast(look);

/** What flies off when the part in a zone breaks, if the look has one there. */
export const piecesOf = (look: Pose['look'], zone: Zone): readonly Sprite[] | undefined =>
  isBeast(look) ? BEASTS[look].pieces[zone] : undefined;

/** How much to scale a look's art for a unit of this radius. */
export const sizeOf = (look: Pose['look'], radius: number) =>
  (radius * EXAGGERATION) / (isBeast(look) ? BEASTS[look].radius : PERSON_RADIUS);

export function drawUnit(figure: Figure, pose: Pose): void {
  const { look } = pose;
  if (!isBeast(look)) {
    drawPerson(figure, pose, look);
    return;
  }
  const { draw, radius, pieces } = BEASTS[look];
  draw(figure, pose);
  for (const zone of pose.broken)
    if (!pieces[zone]) figure.part(GASH, GASHES[zone][0] * radius, GASHES[zone][1] * radius, 0.7, radius * 1.2);
  if (pose.masked) figure.part(MASK, radius * 0.7, 0, 0, 0.6 + radius);
}
