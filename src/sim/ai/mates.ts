// The survivors that the player is not steering.
import { CARE, MATES } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { isBusyWithCare, patientBeside } from '../body/care.ts';
import { ENEMY, SQUAD } from '../core/components.ts';
import { NOBODY, referenceTo } from '../core/entities.ts';
import { isWithin } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { distanceBetween, hasClearLine } from '../space/neighbors.ts';
import { canReach, halt, headFor, isUnderWay } from '../space/routes.ts';
import { brawlTargetOf } from '../status/aggression.ts';
import { isAggressive, isHelpless } from '../status/statuses.ts';
import { MAIN } from '../weapons/components.ts';
import { isReloading, reloadIfLow } from '../weapons/firing.ts';
import { drawWeapon, hasAmmunition, heldWeapon } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import { risksBarrel } from './barrels.ts';
import { MODE, MOOD, ORDER } from './components.ts';
import { fleeHazards } from './hazards.ts';
import { spot } from './knowledge.ts';
import { RUN, setMode } from './modes.ts';
import { ALL_AROUND, nearestSeen } from './sight.ts';
import { forEachThinker } from './thinking.ts';

/** A mate holding a place is content this near it. */
const AT_SPOT = 0.8;

/** Whether an enemy is after the squad, rather than unaware or brawling. */
export function isHostile(world: World, enemy: number): boolean {
  if (world.Senses.mood[enemy] !== MOOD.alert) return false;
  return (
    !isAggressive(world, enemy) || (brawlTargetOf(world, enemy) === NOBODY && world.Aggression.nextHuntAt[enemy] > 0)
  );
}

function mayShoot(world: World, unit: number, enemy: number): boolean {
  const ordered = world.squad.freeFire || world.CalledShot.target[unit] === referenceTo(world, enemy);
  return (ordered || isHostile(world, enemy)) && !risksBarrel(world, unit, enemy);
}

export const isFreeMate = (world: World, unit: number) =>
  world.Standing.on[unit] === 1 && unit !== world.squad.steered && specOf(world, unit).ai === 'on';

/** The downed survivor that this mate should go to: one that no other mate is nearer to. */
function patientFor(world: World, unit: number): number {
  const { Position, squad } = world;
  const walk = world.Orders.order[unit] === ORDER.follow ? MATES.reviveWalk : CARE.reviveReach * 2;
  const patient = squad.down.find((mate) => {
    const distance = distanceBetween(world, unit, mate);
    if (distance > walk || !canReach(world, unit, Position.x[mate], Position.y[mate], CARE.reviveReach)) return false;
    return !squad.members.some(
      (other) =>
        isFreeMate(world, other) &&
        world.Orders.order[other] === ORDER.follow &&
        distanceBetween(world, other, mate) < distance,
    );
  });
  return patient ?? NOBODY;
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
  const { steered } = world.squad;
  const distance = distanceBetween(world, unit, steered);
  const slack = isUnderWay(world, unit) ? MATES.followTo : MATES.followFrom;
  // A sprint is heard, so they run only along with the player, or when left far behind.
  const hurries = distance > MATES.sprintFrom || (world.Controls.sprint[steered] === 1 && !world.Senses.sees[unit]);
  setMode(world, unit, MODE.following, hurries ? RUN : 1);
  if (distance <= slack && hasClearLine(world, unit, steered, STOPS.gas)) halt(world, unit);
  else headFor(world, unit, world.Position.x[steered], world.Position.y[steered]);
}

/** Walks to the place that an order names; arriving, or finding no way, turns "go" into "hold". */
export function keepToOrderedPlace(world: World, unit: number): void {
  const { Orders, Position } = world;
  const going = Orders.order[unit] === ORDER.go;
  setMode(world, unit, MODE.following, 1);
  if (!going && isWithin(Orders.x[unit] - Position.x[unit], Orders.y[unit] - Position.y[unit], AT_SPOT))
    return halt(world, unit);
  headFor(world, unit, Orders.x[unit], Orders.y[unit]);
  if (going && !isUnderWay(world, unit)) giveOrder(world, unit, ORDER.hold);
}

export function giveOrder(
  { Orders, Position }: World,
  unit: number,
  order: number,
  x = Position.x[unit],
  y = Position.y[unit],
): void {
  Orders.order[unit] = order;
  Orders.x[unit] = x;
  Orders.y[unit] = y;
}

/** A medkit when near death; in a lull, binding whatever bleeds, and a full magazine. */
function lookAfterSelf(world: World, unit: number, inLull: boolean): void {
  const { Care, Controls } = world;
  const dying = world.Health.hp[unit] < specOf(world, unit).hp * MATES.medkitBelow;
  const bleeding = inLull && world.WoundEffects.bleed[unit] > 0;
  Controls.heal[unit] = Number(Care.medkits[unit] > 0 ? (dying || bleeding) && !Care.healHeld[unit] : bleeding);
  if (!inLull || isBusyWithCare(world, unit) || isReloading(world, unit)) return;
  if (world.Weapons.slot[unit] !== MAIN && hasAmmunition(world, unit, MAIN)) drawWeapon(world, unit, MAIN);
  reloadIfLow(world, unit, MATES.reloadBelow);
}

function decide(world: World, unit: number): void {
  const { Senses, Controls, Position } = world;
  if (unit === world.squad.steered || isHelpless(world, unit)) return;
  const foe = nearestSeen(world, unit, ENEMY, ALL_AROUND, mayShoot);
  Senses.sees[unit] = Controls.use[unit] = 0;
  if (foe !== NOBODY) spot(world, unit, foe);
  lookAfterSelf(world, unit, foe === NOBODY);
  if (specOf(world, unit).ai === 'hold' && world.Orders.order[unit] !== ORDER.go) return halt(world, unit);
  if (fleeHazards(world, unit)) return;

  const distance = foe === NOBODY ? Infinity : distanceBetween(world, unit, foe);
  const patient =
    distance > MATES.reviveDanger && world.Orders.order[unit] !== ORDER.go ? patientFor(world, unit) : NOBODY;
  if (patient !== NOBODY) goRevive(world, unit, patient);
  else if (world.Orders.order[unit] !== ORDER.follow) keepToOrderedPlace(world, unit);
  else if (distance < MATES.reviveDanger && heldWeapon(world, unit).type === 'melee') {
    setMode(world, unit, MODE.fighting, 1);
    headFor(world, unit, Position.x[foe], Position.y[foe]);
  } else follow(world, unit);
}

export function mateSystem(world: World): void {
  forEachThinker(world, SQUAD, decide);
}
