import { AGGRESSION } from '../../content/rules.ts';
import { attach, detach, NOBODY, referenceTo, resolveStanding } from '../core/entities.ts';
import { isBystander, isHostile, SQUAD } from '../core/factions.ts';
import { announce } from '../core/units.ts';
import type { World } from '../world.ts';
import { applyStatus, holdsGrudge, isAggressive, isMaddened } from './statuses.ts';

export function breakMask(world: World, unit: number): void {
  if (!world.GasMask.has(unit)) return;
  detach(world, unit, world.GasMask);
  announce(world, unit, 'mask-broken');
}

/** A sober, armed neutral does not let the squad shoot it. */
const resentsSquad = (world: World, victim: number, attacker: number) =>
  world.Survivor.has(attacker) &&
  !isHostile(world, attacker, victim) &&
  !isMaddened(world, victim) &&
  !world.Follows.has(victim);

/** A unit hit by an aggressive one turns on it. It holds one grudge at a time, which that attacker's hits renew. */
export function provokeGrudge(world: World, victim: number, attacker: number): void {
  const { Provokable, Standing, Aggression, Civilian } = world;
  if (victim === attacker || !Provokable.has(victim) || !Standing.has(victim) || Civilian.has(victim)) return;
  if (!Aggression.has(attacker) && !resentsSquad(world, victim, attacker)) return;
  const reference = referenceTo(world, attacker);
  if (holdsGrudge(world, victim) && Aggression.grudge[victim] !== reference) return;
  attach(world, victim, Aggression);
  Aggression.grudge[victim] = reference;
  applyStatus(world, victim, 'grudge', AGGRESSION.grudgeTicks);
}

/** The one that a brawler is after: its grudge first, and then its prey. */
export function brawlTargetOf(world: World, unit: number): number {
  const { Aggression } = world;
  if (!Aggression.has(unit)) return NOBODY;
  return resolveStanding(world, Aggression.grudge[unit]) || resolveStanding(world, Aggression.prey[unit]);
}

/** Blows pass through whoever is not hostile to the attacker, unless it is aggressive or a player means them. */
export function canHarm(world: World, attacker: number, victim: number): boolean {
  if (attacker === victim || !world.Standing.has(victim)) return false;
  if (attacker === NOBODY || isAggressive(world, attacker) || isHostile(world, attacker, victim)) return true;
  return world.PlayerControlled.has(attacker) && isBystander(world, SQUAD, victim);
}
