import { AGGRESSION } from '../../content/rules.ts';
import { ENEMY } from '../core/components.ts';
import { NOBODY, referenceTo, resolveStanding } from '../core/entities.ts';
import { announce } from '../core/units.ts';
import type { World } from '../world.ts';
import { applyStatus, holdsGrudge, isAggressive } from './statuses.ts';

/** Survivors are immune to gas, and so is whoever wears a mask. */
export function breathesGas(world: World, unit: number): boolean {
  return world.Standing.on[unit] === 1 && world.Unit.side[unit] === ENEMY && !world.Aggression.masked[unit];
}

export function applyAggression(world: World, unit: number): void {
  if (breathesGas(world, unit)) applyStatus(world, unit, 'aggression', AGGRESSION.gasTicks);
}

export function breakMask(world: World, unit: number): void {
  if (!world.Aggression.masked[unit]) return;
  world.Aggression.masked[unit] = 0;
  announce(world, unit, 'mask-broken');
}

/** An enemy hit by an aggressive enemy turns on it. It holds one grudge at a time, which that attacker's hits renew. */
export function provokeGrudge(world: World, victim: number, attacker: number): void {
  const { Unit, Standing, Aggression } = world;
  if (victim === attacker || !Standing.on[victim] || Unit.side[victim] !== ENEMY || !isAggressive(world, attacker))
    return;
  const reference = referenceTo(world, attacker);
  if (holdsGrudge(world, victim) && Aggression.grudge[victim] !== reference) return;
  Aggression.grudge[victim] = reference;
  applyStatus(world, victim, 'grudge', AGGRESSION.grudgeTicks);
}

/** The enemy that a brawler is after: its grudge first, and then its prey. */
export function brawlTargetOf(world: World, unit: number): number {
  if (!isAggressive(world, unit)) return NOBODY;
  return resolveStanding(world, world.Aggression.grudge[unit]) || resolveStanding(world, world.Aggression.prey[unit]);
}

/** Attacks pass through the attacker's own side, unless it is aggressive. */
export function canHarm(world: World, attacker: number, victim: number): boolean {
  if (attacker === victim || !world.Standing.on[victim]) return false;
  return world.Unit.side[attacker] !== world.Unit.side[victim] || isAggressive(world, attacker);
}
