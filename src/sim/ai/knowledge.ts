// How what a unit sees, hears and suffers becomes what it knows.
import { NOISE, SENSES } from '../../content/rules.ts';
import { referenceTo } from '../core/entities.ts';
import { announce } from '../core/units.ts';
import { makeNoise } from '../space/noise.ts';
import { isAggressive, isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { MODE, MOOD } from './components.ts';

export const hasReacted = (world: World, unit: number): boolean => world.tick >= world.Senses.reactAt[unit];

export const sawFoeWithin = ({ Senses, tick }: World, unit: number, ticks: number): boolean =>
  Senses.seenAt[unit] > 0 && tick - Senses.seenAt[unit] < ticks;

function raiseMood(world: World, unit: number, mood: number): void {
  if (world.Senses.mood[unit] >= mood) return;
  world.Senses.mood[unit] = mood;
  if (world.Lookout.has(unit)) announce(world, unit, mood === MOOD.alert ? 'alert' : 'suspicious');
}

/** Something is at this place: a noise, a grenade, or a foe. */
export function suspect(world: World, unit: number, x: number, y: number): void {
  const { Senses, Mind } = world;
  Senses.knownX[unit] = x;
  Senses.knownY[unit] = y;
  Senses.knownAt[unit] = world.tick;
  if (Mind.mode[unit] === MODE.searching) Mind.mode[unit] = MODE.pursuing;
  raiseMood(world, unit, MOOD.suspicious);
}

/** A foe, by reference, is at this place, though the unit cannot see it. */
export function learnOf(world: World, unit: number, foe: number, x: number, y: number): void {
  raiseMood(world, unit, MOOD.alert);
  world.Senses.target[unit] = foe;
  suspect(world, unit, x, y);
}

export function learnWhere(world: World, unit: number, foe: number): void {
  learnOf(world, unit, referenceTo(world, foe), world.Position.x[foe], world.Position.y[foe]);
}

/** The lower its perception, the longer. */
export function reactionTicksOf(world: World, unit: number): number {
  const ticks = SENSES.slowestReaction - world.WoundEffects.perception[unit] * SENSES.reactionPerPerception;
  return Math.round(Math.max(SENSES.quickestReaction, ticks));
}

/** The unit sees a foe, and takes a moment to react. */
export function spot(world: World, unit: number, foe: number): void {
  const { Senses, Position, tick } = world;
  if (!sawFoeWithin(world, unit, SENSES.stillFresh)) {
    Senses.reactAt[unit] = tick + reactionTicksOf(world, unit);
    if (world.Lookout.has(unit)) world.Lookout.mustShout[unit] = 1;
  }
  Senses.target[unit] = referenceTo(world, foe);
  Senses.sees[unit] = 1;
  Senses.seenAt[unit] = tick + 1;
  suspect(world, unit, Position.x[foe], Position.y[foe]);
  if (hasReacted(world, unit)) raiseMood(world, unit, MOOD.alert);
}

/** Once it has reacted, a sober enemy tells those nearby. One downed before then has told nobody. */
export function shoutIfDue(world: World, unit: number): void {
  const { Senses, Lookout, Position } = world;
  if (
    !Lookout.mustShout[unit] ||
    Senses.mood[unit] !== MOOD.alert ||
    !hasReacted(world, unit) ||
    isHelpless(world, unit)
  )
    return;
  Lookout.mustShout[unit] = 0;
  if (isAggressive(world, unit)) return;
  const about = { foe: Senses.target[unit], x: Senses.knownX[unit], y: Senses.knownY[unit] };
  makeNoise(world, Position.x[unit], Position.y[unit], NOISE.shout, about);
}
