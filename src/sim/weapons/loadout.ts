import { entryOf, type WeaponSpec } from '../../content/catalog.ts';
import { PICKUPS, SHOOTING } from '../../content/rules.ts';
import { DEFAULT_SIDEARM } from '../../content/weapons.ts';
import { requestSpawn } from '../core/requests.ts';
import { announce, specOf } from '../core/units.ts';
import type { World } from '../world.ts';
import { ENDLESS, MAIN, SIDEARM, SLOTS } from './components.ts';

export const ALL_SLOTS = [MAIN, SIDEARM] as const;

export function weaponIn(world: World, unit: number, slot: number): WeaponSpec | null {
  const carried = world.Weapons.carried[unit * SLOTS + slot];
  return carried ? world.catalog.weapons.list[carried - 1] : null;
}

/** The index of the held weapon in `loaded` and `spare`. */
export const heldSlot = (world: World, unit: number): number => unit * SLOTS + world.Weapons.slot[unit];

export const isUsable = (world: World, unit: number, weapon: WeaponSpec): boolean =>
  weapon.hands < 2 || !world.WoundEffects.noTwoHands[unit];

/** With nothing in hand that it can use, a unit falls back on its melee weapon. */
export function heldWeapon(world: World, unit: number): WeaponSpec {
  const weapon = weaponIn(world, unit, world.Weapons.slot[unit]);
  return weapon && isUsable(world, unit, weapon) ? weapon : specOf(world, unit).meleeSpec;
}

export const slotOfKind = (world: World, unit: number, kind: string): number | undefined =>
  ALL_SLOTS.find((slot) => weaponIn(world, unit, slot)?.kind === kind);

export const hasAmmunition = ({ Weapons }: World, unit: number, slot: number): boolean =>
  Weapons.loaded[unit * SLOTS + slot] > 0 || Weapons.spare[unit * SLOTS + slot] !== 0;

export function putInSlot(world: World, unit: number, slot: number, weapon: WeaponSpec | null): void {
  const { Weapons } = world;
  const index = unit * SLOTS + slot;
  const endless = !weapon || weapon.spareMagazines === ENDLESS || world.EndlessAmmo.has(unit);
  Weapons.carried[index] = weapon ? weapon.index + 1 : 0;
  Weapons.loaded[index] = weapon?.magazine ?? 0;
  Weapons.spare[index] = endless ? ENDLESS : weapon.spareMagazines * weapon.magazine;
}

function hold(world: World, unit: number, slot: number): void {
  const { Weapons } = world;
  Weapons.slot[unit] = slot;
  Weapons.reloadEndsAt[unit] = Weapons.recoil[unit] = Weapons.swinging[unit] = 0;
  world.Gait.firingFactor[unit] = heldWeapon(world, unit).moveFactor;
}

export function equip(world: World, unit: number): void {
  const spec = specOf(world, unit);
  const main = entryOf(world.catalog.weapons, spec.weapon);
  const sidearm = spec.sidearm ?? (main.type === 'gun' && main.hands === 2 ? DEFAULT_SIDEARM : spec.weapon);
  putInSlot(world, unit, MAIN, main);
  putInSlot(world, unit, SIDEARM, sidearm === spec.weapon ? null : entryOf(world.catalog.weapons, sidearm));
  hold(world, unit, isUsable(world, unit, main) || sidearm === spec.weapon ? MAIN : SIDEARM);
}

/** Says whether that slot held something that could be drawn. */
export function drawWeapon(world: World, unit: number, slot: number): boolean {
  const weapon = weaponIn(world, unit, slot);
  if (!weapon || !isUsable(world, unit, weapon)) return false;
  hold(world, unit, slot);
  world.Weapons.readyAt[unit] = Math.max(world.Weapons.readyAt[unit], world.tick + SHOOTING.switchTicks);
  announce(world, unit, 'switch-weapon');
  return true;
}

/** Lets go of a two-handed gun in a slot, if it holds one, and says whether it did. */
export function dropGun(world: World, unit: number, slot: number): boolean {
  const weapon = weaponIn(world, unit, slot);
  if (!world.DropsGun.has(unit) || weapon?.type !== 'gun' || weapon.hands < 2) return false;
  putInSlot(world, unit, slot, null);
  requestSpawn(world, weapon.kind, world.Position.x[unit], world.Position.y[unit], unit);
  return true;
}

export const otherSlot = (world: World, unit: number): number => (world.Weapons.slot[unit] === MAIN ? SIDEARM : MAIN);

export function addSpare(world: World, unit: number, slot: number, rounds: number): void {
  const index = unit * SLOTS + slot;
  if (world.Weapons.spare[index] !== ENDLESS)
    world.Weapons.spare[index] = Math.min(PICKUPS.maxSpare, world.Weapons.spare[index] + rounds);
}

/** Degrees to either side. Low skill and recoil both widen the weapon's own spread. */
export function spreadOf(world: World, unit: number, weapon: WeaponSpec): number {
  const unsteadiness = 1 + (SHOOTING.steadySkill - world.WoundEffects.skill[unit]) * SHOOTING.spreadPerSkill;
  const factor = Math.max(SHOOTING.tightestSpread, unsteadiness) + world.Weapons.recoil[unit];
  return Math.min(SHOOTING.widestDegrees, weapon.spread * factor);
}
