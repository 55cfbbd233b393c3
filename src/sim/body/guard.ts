// Which side of a body a blow comes from, and what that does: a front adds armor, and an opening takes it away.
import { ASPECT } from '../../content/rules.ts';
import { ASPECTS, type Aspect, ZONES, type Zone } from '../../content/vocabulary.ts';
import { cosine } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';

/** `facing` is the cosine between the way that a body faces and the way to its attacker. */
export function isFromAspect(aspect: Aspect, facing: number): boolean {
  if (aspect === 'front') return facing >= ASPECT.frontFrom;
  if (aspect === 'flank') return Math.abs(facing) <= ASPECT.flankWithin;
  return aspect === 'all' || facing <= ASPECT.rearFrom;
}

/** For a blow that travels along `(towardX, towardY)`. */
export const facingAgainst = ({ Facing }: World, unit: number, towardX: number, towardY: number): number =>
  -(towardX * Facing.x[unit] + towardY * Facing.y[unit]);

/** The zone that a blow from that side lands on, with no roll and no armor; null if the unit is not open to it. */
export function openZoneFrom({ Opening }: World, unit: number, facing: number): Zone | null {
  return Opening.has(unit) && isFromAspect(ASPECTS[Opening.from[unit]], facing) ? ZONES[Opening.zone[unit]] : null;
}

/** The width in degrees of the front that a unit has up; 0 for none. */
export const guardArcOf = (world: World, unit: number): number =>
  world.Guarded.has(unit) && !isHelpless(world, unit) ? (specOf(world, unit).front?.arc ?? ASPECT.shieldArc) : 0;

export function frontArmorAgainst(world: World, unit: number, zone: Zone, facing: number): number {
  const arc = guardArcOf(world, unit);
  const front = arc > 0 && facing >= cosine(arc / 2) ? specOf(world, unit).front : undefined;
  return front && (front.zones?.includes(zone) ?? true) ? front.armor : 0;
}
