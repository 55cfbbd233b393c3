import type { WeaponSpec } from '../../content/catalog.ts';
import { PICKUPS } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { ZONES } from '../../content/vocabulary.ts';
import { isBusyWithCare } from '../body/care.ts';
import { zoneSlot } from '../body/wounds.ts';
import { emit, entitiesWith, idOf, NOBODY, remove } from '../core/entities.ts';
import { specOf } from '../core/units.ts';
import { addGrenades } from '../grenades/throwing.ts';
import { distanceBetween, hasClearLine } from '../space/neighbors.ts';
import { isHelpless } from '../status/statuses.ts';
import { ENDLESS, MAIN, SIDEARM, SLOTS } from '../weapons/components.ts';
import { ALL_SLOTS, addSpare, drawWeapon, putInSlot, slotOfKind, weaponIn } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import { spawn, thingKindOf } from './spawning.ts';

const weaponOf = (world: World, pickup: number) => world.catalog.weapons.byKind.get(thingKindOf(world, pickup));

const isWithinReach = (world: World, unit: number, pickup: number, reach: number) =>
  distanceBetween(world, unit, pickup) <= reach &&
  !world.doomed.has(pickup) &&
  hasClearLine(world, unit, pickup, STOPS.gas);

function consume(world: World, unit: number, pickup: number): void {
  const id = idOf(world, pickup);
  if (world.wanted.has(id)) world.mission.collected.push(id);
  emit(world, {
    type: 'pickup',
    unit: idOf(world, unit),
    kind: thingKindOf(world, pickup),
    count: world.Pickup.count[pickup],
  });
  remove(world, pickup);
}

/** Mends what monsters tore off, and then adds a little. */
function addArmor(world: World, unit: number, count: number): void {
  const { value } = world.Armor;
  for (const zone of ZONES) {
    const own = specOf(world, unit).armor[zone];
    const slot = zoneSlot(unit, zone);
    value[slot] = Math.min(own + PICKUPS.maxExtraArmor, Math.max(own, value[slot]) + PICKUPS.armor[zone] * count);
  }
}

const roundsIn = ({ Pickup }: World, pickup: number, weapon: WeaponSpec) =>
  Pickup.rounds[pickup] ? Pickup.rounds[pickup] - 1 : weapon.magazine * PICKUPS.magazinesPerAmmo * Pickup.count[pickup];

/** A two-handed weapon takes the main slot, and a one-handed one the other. What was there is put down. */
function takeWeapon(world: World, unit: number, pickup: number, weapon: WeaponSpec): void {
  const { Weapons, Position } = world;
  const slot = ALL_SLOTS.find((free) => !weaponIn(world, unit, free)) ?? (weapon.hands === 2 ? MAIN : SIDEARM);
  const index = unit * SLOTS + slot;
  const old = weaponIn(world, unit, slot);
  if (old) {
    const dropped = spawn(world, { kind: old.kind, at: [Position.x[unit], Position.y[unit]] });
    world.Pickup.rounds[dropped] = Weapons.loaded[index] + Math.max(0, Weapons.spare[index]) + 1;
  }
  const rounds = roundsIn(world, pickup, weapon);
  putInSlot(world, unit, slot, weapon);
  Weapons.loaded[index] = Math.min(rounds, weapon.magazine);
  if (Weapons.spare[index] !== ENDLESS)
    Weapons.spare[index] = Math.min(PICKUPS.maxSpare, rounds - Weapons.loaded[index]);
  drawWeapon(world, unit, slot);
}

/** Gives a survivor what it has walked onto, and says whether it took it. A new weapon waits for the Use control. */
function collect(world: World, unit: number, pickup: number): boolean {
  const kind = thingKindOf(world, pickup);
  const count = world.Pickup.count[pickup];
  const grenade = world.catalog.grenades.byKind.get(kind);
  const weapon = weaponOf(world, pickup);
  if (grenade) addGrenades(world, unit, grenade, count);
  else if (weapon) {
    const slot = slotOfKind(world, unit, kind);
    if (slot !== undefined) addSpare(world, unit, slot, roundsIn(world, pickup, weapon));
    else if (world.wanted.has(idOf(world, pickup))) takeWeapon(world, unit, pickup, weapon);
    else return false;
  } else if (kind === 'medkit') world.Care.medkits[unit] += count;
  else if (kind === 'armor') addArmor(world, unit, count);
  // Ammunition is shared out, since mates pick nothing up.
  else
    for (const mate of world.squad.members)
      for (const slot of ALL_SLOTS)
        addSpare(world, mate, slot, (weaponIn(world, mate, slot)?.magazine ?? 0) * PICKUPS.magazinesPerAmmo * count);
  return true;
}

/** The nearest weapon on the ground that the Use control would take. */
export function weaponBeside(world: World, unit: number): number {
  let nearest = NOBODY;
  let reach: number = PICKUPS.useReach;
  for (const pickup of entitiesWith(world, world.Pickup)) {
    if (!isWithinReach(world, unit, pickup, reach) || !weaponOf(world, pickup)) continue;
    if (slotOfKind(world, unit, thingKindOf(world, pickup)) !== undefined) continue;
    nearest = pickup;
    reach = distanceBetween(world, unit, pickup);
  }
  return nearest;
}

/** Only the steered survivor picks things up, so that the player decides who gets what. */
export function pickupSystem(world: World): void {
  const { Pickup, squad } = world;
  const unit = squad.steered;
  const able = world.Standing.on[unit] === 1 && !isHelpless(world, unit);
  for (const pickup of entitiesWith(world, Pickup)) {
    if (Pickup.expiresAt[pickup] === world.tick && world.tick > 0) remove(world, pickup);
    else if (able && isWithinReach(world, unit, pickup, PICKUPS.reach) && collect(world, unit, pickup))
      consume(world, unit, pickup);
  }

  const pressed = squad.held.use && !squad.useWasHeld;
  squad.useWasHeld = squad.held.use;
  const pickup = pressed && able && !isBusyWithCare(world, unit) ? weaponBeside(world, unit) : NOBODY;
  const weapon = pickup === NOBODY ? undefined : weaponOf(world, pickup);
  if (!weapon) return;
  takeWeapon(world, unit, pickup, weapon);
  consume(world, unit, pickup);
}
