// Where anyone but a survivor goes. A stun comes first, then a live grenade or a fire, then whatever foe it has chosen.

import { NOBODY, Not, query, resolveStanding } from '../core/entities.ts';
import { halt } from '../space/routes.ts';
import { isAggressive, isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { noticeHurt, takeFright } from './civilians.ts';
import { MODE, MOOD } from './components.ts';
import { fleeHazards } from './hazards.ts';
import { hasReacted } from './knowledge.ts';
import { setMode } from './modes.ts';
import { moveMonster } from './monsterTactics.ts';
import { heedMorale } from './morale.ts';
import { investigate, keepRoutine } from './routine.ts';
import { fightSoldier, keepManeuvering } from './soldierTactics.ts';
import { giveAid } from './support.ts';
import { forEachOnBeat } from './thinking.ts';

/** Says whether the unit is calm. */
function keepsRoutine(world: World, unit: number): boolean {
  if (world.Senses.mood[unit] !== MOOD.calm) return false;
  world.Mind.watching[unit] = 0;
  keepRoutine(world, unit);
  return true;
}

/** Says whether the unit is helpless, fleeing or calm, and so has no fight to think of. */
const isOutOfFight = (world: World, unit: number) =>
  isHelpless(world, unit) || fleeHazards(world, unit) || keepsRoutine(world, unit);

const foeSeenBy = (world: World, unit: number) =>
  world.Senses.sees[unit] ? resolveStanding(world, world.Senses.target[unit]) : NOBODY;

function standOrInvestigate(world: World, unit: number): void {
  if (foeSeenBy(world, unit) === NOBODY) return investigate(world, unit);
  setMode(world, unit, MODE.fighting, 1);
  halt(world, unit);
}

function decideSoldier(world: World, unit: number): void {
  if (isHelpless(world, unit) || fleeHazards(world, unit)) return;
  if (heedMorale(world, unit) || (world.Medic.has(unit) && giveAid(world, unit))) return;
  if (keepsRoutine(world, unit) || keepManeuvering(world, unit)) return;
  const foe = foeSeenBy(world, unit);
  if (foe !== NOBODY && (hasReacted(world, unit) || world.Senses.mood[unit] === MOOD.alert))
    fightSoldier(world, unit, foe);
  else standOrInvestigate(world, unit);
}

function decideMonster(world: World, unit: number): void {
  if (!isOutOfFight(world, unit) && !moveMonster(world, unit)) standOrInvestigate(world, unit);
}

function decideCivilian(world: World, unit: number): void {
  if (isAggressive(world, unit) && !world.Stationary.has(unit)) return decideSoldier(world, unit);
  if (world.Follows.has(unit)) world.Senses.mood[unit] = MOOD.calm;
  else noticeHurt(world, unit);
  if (!isOutOfFight(world, unit)) takeFright(world, unit);
}

function decideStationary(world: World, unit: number): void {
  if (!isOutOfFight(world, unit)) standOrInvestigate(world, unit);
}

export function soldierTacticsSystem(world: World): void {
  const { Soldier, Lookout, Mind, Standing } = world;
  forEachOnBeat(world, query(world, [Soldier, Lookout, Mind, Standing]), decideSoldier);
}

export function monsterTacticsSystem(world: World): void {
  const { Deck, Lookout, Mind, Standing, Stationary } = world;
  forEachOnBeat(world, query(world, [Deck, Lookout, Mind, Standing, Not(Stationary)]), decideMonster);
}

export function stationaryTacticsSystem(world: World): void {
  const { Stationary, Lookout, Mind, Standing, Civilian } = world;
  forEachOnBeat(world, query(world, [Stationary, Lookout, Mind, Standing, Not(Civilian)]), decideStationary);
}

export function civilianTacticsSystem(world: World): void {
  const { Civilian, Lookout, Mind, Standing } = world;
  forEachOnBeat(world, query(world, [Civilian, Lookout, Mind, Standing]), decideCivilian);
}
