// How a soldier moves while it has a foe in sight. `attacking.ts` works the weapon.

import type { WeaponSpec } from '../../content/catalog.ts';
import { TACTICS } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { specOf } from '../core/units.ts';
import { distanceBetween, hasClearLine } from '../space/neighbors.ts';
import { carryOn, halt, headFor, isUnderWay, ROUTE } from '../space/routes.ts';
import { isAggressive } from '../status/statuses.ts';
import { isReloading } from '../weapons/firing.ts';
import { heldWeapon } from '../weapons/loadout.ts';
import { meleeReach } from '../weapons/melee.ts';
import type { World } from '../world.ts';
import { MODE } from './components.ts';
import { backOff, flank, hasLowCover, hide, stepAside, takeLowCover } from './maneuvers.ts';
import { RUN, setMode } from './modes.ts';
import { spreadOut } from './support.ts';
import { THINK_EVERY } from './thinking.ts';

/** Of a gun's range, the share at which it is still worth standing. */
const USEFUL_RANGE = 0.6;
/** Blades circle to this distance, and only when they start from farther off than twice that. */
const MELEE_FLANK = 2.5;
/** Of its reach, the share at which a blade stops walking. */
const STAND_AT = 0.7;
const SIDEWAYS = [
  [90, -90],
  [-90, 90],
];

export const preferredRange = (world: World, unit: number, weapon: WeaponSpec): number =>
  Math.min(specOf(world, unit).tactics.range, weapon.range * USEFUL_RANGE);

export const isUpClose = (world: World, unit: number, foe: number, blade: WeaponSpec): boolean =>
  distanceBetween(world, unit, foe) < meleeReach(world, unit, foe, blade) * STAND_AT &&
  hasClearLine(world, unit, foe, STOPS.gas);

function isTimeToManeuver({ Soldier, dice, tick }: World, unit: number): boolean {
  if (tick < Soldier.nextManeuverAt[unit]) return false;
  Soldier.nextManeuverAt[unit] = tick + Math.round(TACTICS.maneuverTicks * dice.between(0.7, 1.3));
  return true;
}

function closeIn(world: World, unit: number): void {
  setMode(world, unit, MODE.fighting, 1);
  headFor(world, unit, world.Senses.knownX[unit], world.Senses.knownY[unit]);
}

const maneuver = (world: World, unit: number) => setMode(world, unit, MODE.maneuvering, 1, TACTICS.maneuverTicks);

function fightWithBlade(world: World, unit: number, distance: number, sober: boolean): void {
  const { flankChance } = specOf(world, unit).tactics;
  const circles =
    sober && distance > MELEE_FLANK * 2 && isTimeToManeuver(world, unit) && world.dice.chance(flankChance);
  if (circles && flank(world, unit, MELEE_FLANK)) return maneuver(world, unit);
  closeIn(world, unit);
  // With no way to its foe, it gets out of the line of fire.
  if (sober && world.Route.state[unit] === ROUTE.blocked && hide(world, unit, TACTICS.coverWalk))
    setMode(world, unit, MODE.hiding, 1, TACTICS.maneuverTicks);
}

function wantsToDuck(world: World, unit: number): boolean {
  const justHit = world.Health.hurtAt[unit] > 0 && world.tick - world.Health.hurtAt[unit] < THINK_EVERY;
  return isReloading(world, unit) || (justHit && world.dice.chance(TACTICS.duckChance));
}

function fightWithGun(world: World, unit: number, distance: number, range: number): void {
  const { Position, dice } = world;
  const { flankChance, keepAway } = specOf(world, unit).tactics;
  const takesCover = world.TakesCover.has(unit);
  const fireRange = range * TACTICS.fireRangeFactor;
  const covered = takesCover && distance <= fireRange && hasLowCover(world, unit, Position.x[unit], Position.y[unit]);
  if (takesCover && !covered && wantsToDuck(world, unit) && hide(world, unit, TACTICS.coverWalk))
    return setMode(world, unit, MODE.hiding, RUN, TACTICS.duckTicks);
  if (distance < keepAway && backOff(world, unit)) return maneuver(world, unit);
  if (isTimeToManeuver(world, unit)) {
    if (spreadOut(world, unit)) return maneuver(world, unit);
    if (takesCover && !covered && takeLowCover(world, unit, fireRange)) return maneuver(world, unit);
    if (dice.chance(covered ? flankChance / 2 : flankChance) && flank(world, unit, range)) return maneuver(world, unit);
    const restless = !covered && !world.Sniper.has(unit) && distance <= range;
    if (restless && stepAside(world, unit, TACTICS.strafeStep, dice.pick(SIDEWAYS))) return maneuver(world, unit);
  }
  standOrClose(world, unit, covered || distance <= range);
}

function standOrClose(world: World, unit: number, closeEnough: boolean): void {
  if (!closeEnough) return closeIn(world, unit);
  setMode(world, unit, MODE.fighting, 1);
  halt(world, unit);
}

/** Says whether the unit is still making for cover or a flank, or lying low. */
export function keepManeuvering(world: World, unit: number): boolean {
  const { Mind } = world;
  const inTime = world.tick < Mind.modeUntil[unit];
  const hiding = Mind.mode[unit] === MODE.hiding && (inTime || isReloading(world, unit));
  if (
    isAggressive(world, unit) ||
    !(hiding || (Mind.mode[unit] === MODE.maneuvering && inTime && isUnderWay(world, unit)))
  )
    return false;
  carryOn(world, unit);
  Mind.watching[unit] = 1;
  return true;
}

/** A brawler has no thought for cover: it walks up and fights. */
export function fightSoldier(world: World, unit: number, foe: number): void {
  const weapon = heldWeapon(world, unit);
  const distance = distanceBetween(world, unit, foe);
  const sober = !isAggressive(world, unit);
  if (weapon.type === 'melee' && isUpClose(world, unit, foe, weapon)) standOrClose(world, unit, true);
  else if (weapon.type === 'melee') fightWithBlade(world, unit, distance, sober);
  else if (sober) fightWithGun(world, unit, distance, preferredRange(world, unit, weapon));
  else standOrClose(world, unit, distance <= preferredRange(world, unit, weapon));
}
