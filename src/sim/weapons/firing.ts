import type { WeaponSpec } from '../../content/catalog.ts';
import { SHOOTING, WEAPON_HIT } from '../../content/rules.ts';
import { TICKS_PER_SECOND, toTicks } from '../../content/vocabulary.ts';
import { emit, idOf, NOBODY, query, resolveStanding } from '../core/entities.ts';
import { announce, specOf } from '../core/units.ts';
import { forEachInBudget } from '../core/work.ts';
import { makeNoise } from '../space/noise.ts';
import { isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { ENDLESS, SLOTS } from './components.ts';
import { drawWeapon, dropGun, heldSlot, heldWeapon, otherSlot, spreadOf, weaponIn } from './loadout.ts';
import { landBlow, startBlow } from './melee.ts';
import { launchBullet } from './projectiles.ts';

export const isReloading = (world: World, unit: number): boolean => world.Weapons.reloadEndsAt[unit] !== 0;

/** Whether pressing Fire now would attack. */
export const isReadyToAttack = (world: World, unit: number): boolean =>
  world.Weapons.readyAt[unit] < world.tick + 1 && !isReloading(world, unit);

/** About the units in `world.weaponHits`. A hit on a weapon spoils the attack, and a hard one can knock it away. */
export function weaponHitSystem(world: World): void {
  const { Weapons, tick } = world;
  for (const hit of world.weaponHits.splice(0)) {
    const unit = resolveStanding(world, hit.unit);
    const isHard = hit.damage >= WEAPON_HIT.disarmsFrom;
    if (unit === NOBODY) continue;
    if (tick >= Weapons.steadyUntil[unit]) {
      Weapons.steadyUntil[unit] = tick + WEAPON_HIT.onceEvery;
      Weapons.readyAt[unit] = Math.max(Weapons.readyAt[unit], tick + WEAPON_HIT.spoilTicks);
      Weapons.swinging[unit] = 0;
    }
    if (!isHard || heldWeapon(world, unit).type !== 'gun' || !dropGun(world, unit, Weapons.slot[unit])) continue;
    Weapons.reloadEndsAt[unit] = 0;
    announce(world, unit, 'disarmed');
  }
}

function startReload(world: World, unit: number, weapon: WeaponSpec): void {
  world.Weapons.reloadEndsAt[unit] = world.tick + Math.max(1, toTicks(weapon.reloadSeconds));
  announce(world, unit, 'reload');
}

function finishReload(world: World, unit: number, weapon: WeaponSpec): void {
  const { Weapons } = world;
  const slot = heldSlot(world, unit);
  const missing = weapon.magazine - Weapons.loaded[slot];
  const rounds = Weapons.spare[slot] === ENDLESS ? missing : Math.min(missing, Weapons.spare[slot]);
  Weapons.loaded[slot] += rounds;
  if (Weapons.spare[slot] !== ENDLESS) Weapons.spare[slot] -= rounds;
  Weapons.reloadEndsAt[unit] = 0;
  announce(world, unit, 'reloaded');
}

function shoot(world: World, unit: number, weapon: WeaponSpec): void {
  const { Weapons, Position, tick } = world;
  const spread = spreadOf(world, unit, weapon);
  // Carrying the fraction over keeps rates that do not divide 60 exact.
  Weapons.readyAt[unit] = Math.max(Weapons.readyAt[unit], tick) + TICKS_PER_SECOND / weapon.shotsPerSecond;
  Weapons.pullGoodUntil[unit] = 0;
  Weapons.loaded[heldSlot(world, unit)]--;
  Weapons.recoil[unit] = Math.min(SHOOTING.maxRecoil, Weapons.recoil[unit] + weapon.recoil);
  emit(world, { type: 'shot', unit: idOf(world, unit), weapon: weapon.kind });
  makeNoise(world, Position.x[unit], Position.y[unit], weapon.noise);
  for (let pellet = 0; pellet < weapon.pellets; pellet++)
    launchBullet(world, unit, weapon, world.dice.between(-spread, spread));
}

function workGun(world: World, unit: number, weapon: WeaponSpec, firing: boolean, wantsReload: boolean): void {
  const { Weapons } = world;
  const slot = heldSlot(world, unit);
  if (isReloading(world, unit)) {
    if (world.tick >= Weapons.reloadEndsAt[unit]) finishReload(world, unit, weapon);
  } else if (Weapons.spare[slot] !== 0 && Weapons.loaded[slot] < (wantsReload ? weapon.magazine : 1))
    startReload(world, unit, weapon);
  else if (!firing || !isReadyToAttack(world, unit)) return;
  else if (Weapons.loaded[slot] > 0) shoot(world, unit, weapon);
  else {
    announce(world, unit, 'dry-fire');
    Weapons.readyAt[unit] = world.tick + SHOOTING.switchTicks;
    drawWeapon(world, unit, otherSlot(world, unit));
  }
}

/** Holding the trigger works an automatic weapon; any other needs a pull for each shot. */
function wantsToFire(world: World, unit: number, weapon: WeaponSpec): boolean {
  const { Weapons, tick } = world;
  const down = world.Controls.fire[unit];
  if (down && !Weapons.triggerDown[unit]) Weapons.pullGoodUntil[unit] = tick + SHOOTING.earlyPullTicks;
  else if (down && Weapons.pullGoodUntil[unit] > 0)
    Weapons.pullGoodUntil[unit] = Math.max(Weapons.pullGoodUntil[unit], tick + 1);
  Weapons.triggerDown[unit] = down;
  return weapon.automatic ? down === 1 : tick < Weapons.pullGoodUntil[unit];
}

/** Whether nothing is asked of a unit's weapon and nothing is under way, as is so for most units on most ticks. */
function isIdle({ Weapons, Controls, WoundEffects, tick }: World, unit: number): boolean {
  const asked = Controls.fire[unit] | Controls.melee[unit] | Controls.reload[unit] | Controls.switchWeapon[unit];
  const underWay = Weapons.triggerDown[unit] | Weapons.swinging[unit] | Weapons.reloadEndsAt[unit];
  const isSound = Weapons.loaded[unit * SLOTS + Weapons.slot[unit]] > 0 && !WoundEffects.noTwoHands[unit];
  return !asked && !underWay && tick >= Weapons.pullGoodUntil[unit] && isSound;
}

function workWeapon(world: World, unit: number): void {
  const { Weapons, Controls } = world;
  if (!world.Standing.has(unit)) return;
  if (Weapons.recoil[unit] > 0) Weapons.recoil[unit] *= Weapons.recoil[unit] < 0.01 ? 0 : SHOOTING.recoilKept;
  if (isIdle(world, unit)) return;
  let weapon = heldWeapon(world, unit);
  // `No 2H`, or a lost gun, forces the other weapon.
  if (Controls.switchWeapon[unit] || weapon !== weaponIn(world, unit, Weapons.slot[unit])) {
    Controls.switchWeapon[unit] = 0;
    drawWeapon(world, unit, otherSlot(world, unit));
    weapon = heldWeapon(world, unit);
  }

  const firing = wantsToFire(world, unit, weapon);
  if (isHelpless(world, unit) || world.Treating.has(unit) || world.HoldsGrenade.has(unit)) Weapons.swinging[unit] = 0;
  else if (Weapons.swinging[unit]) {
    if (world.tick >= Weapons.swingLandsAt[unit]) landBlow(world, unit);
  } else if (weapon.type === 'melee' ? firing || Controls.melee[unit] : Controls.melee[unit])
    startBlow(world, unit, weapon.type === 'melee' ? weapon : specOf(world, unit).meleeSpec);
  else if (weapon.type === 'gun')
    workGun(world, unit, weapon, firing, Controls.reload[unit] === 1 && !Controls.throw[unit]);
}

export function weaponSystem(world: World): void {
  const { Weapons, Controls, Standing } = world;
  forEachInBudget(world, query(world, [Weapons, Controls, Standing]), workWeapon);
}
