// How anyone that the player does not steer works a weapon against the foe in sight.
import type { WeaponSpec } from '../../content/catalog.ts';
import { TACTICS } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { TICKS_PER_SECOND, toTicks } from '../../content/vocabulary.ts';
import { NOBODY, Not, query } from '../core/entities.ts';
import { length } from '../core/math.ts';
import { aimAt, announce, specOf } from '../core/units.ts';
import { forEachInBudget } from '../core/work.ts';
import { distanceBetween, hasClearLine } from '../space/neighbors.ts';
import { ROUTE } from '../space/routes.ts';
import { holdsGrudge, isAggressive, isBlinded, isHelpless } from '../status/statuses.ts';
import { MAIN } from '../weapons/components.ts';
import { isReadyToAttack } from '../weapons/firing.ts';
import { hasAmmunition, heldWeapon, isUsable, otherSlot, weaponIn } from '../weapons/loadout.ts';
import { meleeReach } from '../weapons/melee.ts';
import type { World } from '../world.ts';
import { risksBarrel } from './barrels.ts';
import { hasReacted } from './knowledge.ts';
import { isUpClose, preferredRange } from './soldierTactics.ts';
import { foeToFace } from './steering.ts';

/** Of its reach, the share at which a blade swings. */
const SWING_AT = 0.95;
/** Of the main gun's range. Under 1, so that a foe at its edge does not keep the guns changing. */
const BACK_TO_MAIN = 0.8;

const isWalking = ({ Controls }: World, unit: number) => Controls.moveX[unit] !== 0 || Controls.moveY[unit] !== 0;

function standStill({ Controls }: World, unit: number): void {
  Controls.moveX[unit] = Controls.moveY[unit] = 0;
}

function restAfterAttack(world: World, unit: number, extraTicks: number): void {
  const pause = toTicks(specOf(world, unit).tactics.pauseSeconds * world.dice.between(0.7, 1.3));
  world.Attacker.nextAttackAt[unit] = world.tick + extraTicks + pause;
}

function mayAttack(world: World, unit: number, weapon: WeaponSpec): boolean {
  return (
    world.tick >= world.Attacker.nextAttackAt[unit] &&
    hasReacted(world, unit) &&
    isReadyToAttack(world, unit) &&
    (weapon.automatic || !world.Weapons.triggerDown[unit])
  );
}

function swingAt(world: World, unit: number, foe: number, weapon: WeaponSpec): void {
  if (isWalking(world, unit) && world.Mind.pace[unit] <= 1 && isUpClose(world, unit, foe, weapon))
    standStill(world, unit);
  if (!mayAttack(world, unit, weapon) || (world.Civilian.has(unit) && !isAggressive(world, unit))) return;
  if (distanceBetween(world, unit, foe) > meleeReach(world, unit, foe, weapon) * SWING_AT) return;
  if (!hasClearLine(world, unit, foe, STOPS.gas)) return;
  world.Controls.fire[unit] = 1;
  restAfterAttack(world, unit, toTicks(weapon.windupSeconds));
}

export function putOutLaser({ Sniper }: World, unit: number): void {
  if (Sniper.has(unit)) Sniper.laserEndsAt[unit] = 0;
}

function pullTrigger(world: World, unit: number): void {
  const { Attacker } = world;
  world.Controls.fire[unit] = 1;
  if (++Attacker.shotsFired[unit] < specOf(world, unit).tactics.burst) return;
  Attacker.shotsFired[unit] = 0;
  putOutLaser(world, unit);
  Attacker.lead[unit] = world.dice.fraction();
  restAfterAttack(world, unit, 0);
}

/** Shows the laser, which stops tracking just before the shot, so that the foe can step out of it. */
function aimLaser(world: World, unit: number): void {
  const { Sniper } = world;
  standStill(world, unit);
  if (Sniper.laserEndsAt[unit] === 0) {
    Sniper.laserEndsAt[unit] = world.tick + Math.max(1, toTicks(specOf(world, unit).tactics.aimSeconds));
    announce(world, unit, 'laser');
  }
  if (world.tick >= Sniper.laserEndsAt[unit]) pullTrigger(world, unit);
}

/** Whether it will not or cannot walk up to its foe. */
const staysPut = (world: World, unit: number) =>
  !world.Soldier.has(unit) || world.Route.state[unit] === ROUTE.blocked || world.Route.state[unit] === ROUTE.arrived;

/** Draws the sidearm for a foe that the main gun cannot reach, and puts it away again. Says whether it did either. */
function changeGunForRange(world: World, unit: number, distance: number, weapon: WeaponSpec): boolean {
  const slot = otherSlot(world, unit);
  const other = weaponIn(world, unit, slot);
  if (other?.type !== 'gun' || !hasAmmunition(world, unit, slot)) return false;
  const better =
    slot === MAIN
      ? distance <= other.range * BACK_TO_MAIN
      : distance > weapon.range && distance <= other.range && staysPut(world, unit);
  world.Controls.switchWeapon[unit] = Number(better && isUsable(world, unit, other));
  return world.Controls.switchWeapon[unit] === 1;
}

function isInRange(world: World, unit: number, distance: number, weapon: WeaponSpec): boolean {
  return (
    distance <= weapon.range &&
    (staysPut(world, unit) || distance <= preferredRange(world, unit, weapon) * TACTICS.fireRangeFactor)
  );
}

function shootAt(world: World, unit: number, foe: number, weapon: WeaponSpec): void {
  const { Attacker, Position, Velocity } = world;
  if (!mayAttack(world, unit, weapon)) return;
  const distance = distanceBetween(world, unit, foe);
  if (changeGunForRange(world, unit, distance, weapon)) return;
  const hasShot = isInRange(world, unit, distance, weapon) && hasClearLine(world, unit, foe, STOPS.sight);
  if (!hasShot || (!isAggressive(world, unit) && risksBarrel(world, unit, foe))) return putOutLaser(world, unit);
  if (world.Sniper.has(unit) && weapon.hands === 2) return aimLaser(world, unit);

  const flightTicks = (Attacker.lead[unit] * distance * TICKS_PER_SECOND) / weapon.bulletSpeed;
  const x = Position.x[foe] + Velocity.x[foe] * flightTicks;
  const y = Position.y[foe] + Velocity.y[foe] * flightTicks;
  if (world.tiles.isClear(Position.x[unit], Position.y[unit], x, y, STOPS.sight)) aimAt(world, unit, x, y);
  pullTrigger(world, unit);
}

function attack(world: World, unit: number, foe: number): void {
  const weapon = heldWeapon(world, unit);
  // A spoiled or emptied gun must be aimed anew.
  if (
    world.Sniper.has(unit) &&
    (weapon.hands < 2 || (world.Attacker.shotsFired[unit] === 0 && !isReadyToAttack(world, unit)))
  )
    putOutLaser(world, unit);
  if (weapon.type === 'melee') swingAt(world, unit, foe, weapon);
  else shootAt(world, unit, foe, weapon);
}

/** Blind, a unit with a grudge lashes out at where the last blow came from. */
function attackBlindly(world: World, unit: number): void {
  const { Senses, Position } = world;
  const weapon = heldWeapon(world, unit);
  const x = Senses.knownX[unit];
  const y = Senses.knownY[unit];
  aimAt(world, unit, x, y);
  if (!mayAttack(world, unit, weapon) || length(x - Position.x[unit], y - Position.y[unit]) > weapon.range + 1) return;
  if (world.tiles.isClear(Position.x[unit], Position.y[unit], x, y, STOPS.sight)) pullTrigger(world, unit);
}

function fight(world: World, unit: number): void {
  const isResting = world.tick < world.Attacker.nextAttackAt[unit] || !isReadyToAttack(world, unit);
  if (isResting && !isWalking(world, unit) && !world.Sniper.has(unit)) return;
  const foe = isHelpless(world, unit) ? NOBODY : foeToFace(world, unit);
  if (foe !== NOBODY) return attack(world, unit, foe);
  putOutLaser(world, unit);
  const isSmarting = world.tick - world.Health.hurtAt[unit] < TACTICS.guessTicks;
  if (isBlinded(world, unit) && holdsGrudge(world, unit) && isSmarting && !isHelpless(world, unit))
    attackBlindly(world, unit);
}

/** Runs after steering, which has let go of Fire and turned each unit toward its foe. */
export function attackingSystem(world: World): void {
  const { Attacker, Senses, Standing, PlayerControlled, PlannedThrow } = world;
  forEachInBudget(world, query(world, [Attacker, Senses, Standing, Not(PlayerControlled), Not(PlannedThrow)]), fight);
}
