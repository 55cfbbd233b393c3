// The survivors that no player is steering.

import { MATES } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { HEAL } from '../body/components.ts';
import { healthShare } from '../body/health.ts';
import { patientBeside } from '../body/patients.ts';
import { worstWound } from '../body/wounds.ts';
import { NOBODY, Not, query, referenceTo, resolve, resolveStanding } from '../core/entities.ts';
import { distanceBetween, hasClearLine } from '../space/neighbors.ts';
import { halt, headFor, isUnderWay } from '../space/routes.ts';
import { brawlTargetOf } from '../status/aggression.ts';
import { isHelpless } from '../status/statuses.ts';
import { MAIN } from '../weapons/components.ts';
import { isReloading } from '../weapons/firing.ts';
import { hasAmmunition, heldSlot, heldWeapon, isUsable, weaponIn } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import { risksBarrel } from './barrels.ts';
import { MODE, MOOD } from './components.ts';
import { fleeHazards } from './hazards.ts';
import { spot } from './knowledge.ts';
import { RUN, setMode } from './modes.ts';
import { isBadlyWounded, isOutOfAction } from './morale.ts';
import { isGoing, keepToOrderedPlace } from './orders.ts';
import { patientFor } from './rescue.ts';
import { ALL_AROUND, nearestFoeSeen } from './sight.ts';
import { forEachOnBeat } from './thinking.ts';

/** Whether an enemy is after the squad, rather than unaware, unarmed, running, brawling or busy with a rival. */
function isThreat(world: World, enemy: number): boolean {
  const { Senses, Aggression } = world;
  if (
    !Senses.has(enemy) ||
    Senses.mood[enemy] !== MOOD.alert ||
    world.Civilian.has(enemy) ||
    isOutOfAction(world, enemy)
  )
    return false;
  const target = resolveStanding(world, Senses.target[enemy]);
  if (target !== NOBODY && !world.Follows.has(target) && !world.Survivor.has(target)) return false;
  return !Aggression.has(enemy) || (brawlTargetOf(world, enemy) === NOBODY && Aggression.nextHuntAt[enemy] > 0);
}

function mayShoot(world: World, unit: number, enemy: number): boolean {
  const ordered = world.squad.freeFire || world.CalledShot.target[unit] === referenceTo(world, enemy);
  return (ordered || isThreat(world, enemy)) && !risksBarrel(world, unit, enemy);
}

function goRevive(world: World, unit: number, patient: number): void {
  const beside = patientBeside(world, unit) !== NOBODY;
  setMode(world, unit, MODE.following, RUN);
  if (beside) halt(world, unit);
  else headFor(world, unit, world.Position.x[patient], world.Position.y[patient]);
  world.Controls.use[unit] = Number(beside);
  world.Senses.sees[unit] = 0;
}

function follow(world: World, unit: number): void {
  const leader = resolve(world, world.Follows.leader[unit]);
  const distance = distanceBetween(world, unit, leader);
  const slack = isUnderWay(world, unit) ? MATES.followTo : MATES.followFrom;
  // A sprint is heard, so they run only along with their leader, or when left far behind.
  const hurries = distance > MATES.sprintFrom || (world.Controls.sprint[leader] === 1 && !world.Senses.sees[unit]);
  setMode(world, unit, MODE.following, hurries ? RUN : 1);
  if (distance <= slack && hasClearLine(world, unit, leader, STOPS.gas)) halt(world, unit);
  else headFor(world, unit, world.Position.x[leader], world.Position.y[leader]);
}

/** A medkit is for when it is near death, or in a lull for a severe wound. Lesser wounds it binds, which costs only time. */
function careWanted(world: World, unit: number, inLull: boolean): number {
  const isGrave =
    healthShare(world, unit) < MATES.medkitBelow || (inLull && worstWound(world, unit)?.severity === 'severe');
  // A press made during one medkit would begin the next as soon as that is done.
  const mustWait = world.Care.healHeld[unit] || world.Treating.has(unit);
  if (isGrave && world.Care.medkits[unit] > 0) return mustWait ? HEAL.nothing : HEAL.best;
  return inLull && (world.Bleeding.has(unit) || isBadlyWounded(world, unit)) ? HEAL.binding : HEAL.nothing;
}

/** Sees to its wounds, and in a lull to having the main gun out, with a full magazine. */
function lookAfterSelf(world: World, unit: number, inLull: boolean): void {
  const { Controls, Weapons } = world;
  Controls.heal[unit] = careWanted(world, unit, inLull);
  Controls.reload[unit] = 0;
  if (!inLull || world.Treating.has(unit) || isReloading(world, unit)) return;
  const main = weaponIn(world, unit, MAIN);
  if (Weapons.slot[unit] !== MAIN && main && isUsable(world, unit, main) && hasAmmunition(world, unit, MAIN))
    Controls.switchWeapon[unit] = 1;
  else
    Controls.reload[unit] = Number(
      Weapons.loaded[heldSlot(world, unit)] < heldWeapon(world, unit).magazine * MATES.reloadBelow,
    );
}

function decide(world: World, unit: number): void {
  const { Senses, Controls, Position } = world;
  if (isHelpless(world, unit)) return;
  const foe = nearestFoeSeen(world, unit, ALL_AROUND, mayShoot);
  Senses.sees[unit] = Controls.use[unit] = 0;
  if (foe !== NOBODY) spot(world, unit, foe);
  lookAfterSelf(world, unit, foe === NOBODY);
  if (world.Stationary.has(unit) && !isGoing(world, unit)) return halt(world, unit);
  if (fleeHazards(world, unit)) return;

  const distance = foe === NOBODY ? Infinity : distanceBetween(world, unit, foe);
  const patient = distance > MATES.reviveDanger && !isGoing(world, unit) ? patientFor(world, unit) : NOBODY;
  if (patient !== NOBODY) goRevive(world, unit, patient);
  else if (world.OrderedTo.has(unit)) {
    setMode(world, unit, MODE.following, 1);
    keepToOrderedPlace(world, unit);
  } else if (distance < MATES.reviveDanger && heldWeapon(world, unit).type === 'melee') {
    setMode(world, unit, MODE.fighting, 1);
    headFor(world, unit, Position.x[foe], Position.y[foe]);
  } else follow(world, unit);
}

export function mateSystem(world: World): void {
  const { Mate, Mind, Senses, Standing, PlayerControlled } = world;
  forEachOnBeat(world, query(world, [Mate, Mind, Senses, Standing, Not(PlayerControlled)]), decide);
}
