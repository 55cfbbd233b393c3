import { entryOf, isUnarmed, type WeaponSpec } from '../../content/catalog.ts';
import type { Effect } from '../../content/effects.ts';
import { PICKUPS, WORK } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { ZONES, type Zone } from '../../content/vocabulary.ts';
import { zoneSlot } from '../body/wounds.ts';
import { queueEffectsOn } from '../core/effectQueue.ts';
import { detach, emit, idOf, NOBODY, query, remove } from '../core/entities.ts';
import { squadOf } from '../core/factions.ts';
import { templateOf } from '../core/ids.ts';
import { specOf } from '../core/units.ts';
import { hasWorkLeft, spend } from '../core/work.ts';
import { addGrenades } from '../grenades/pouch.ts';
import { distanceBetween, hasClearLine } from '../space/neighbors.ts';
import { isHelpless, statusesOn } from '../status/statuses.ts';
import { ENDLESS, MAIN, SIDEARM, SLOTS } from '../weapons/components.ts';
import { ALL_SLOTS, addSpare, drawWeapon, putInSlot, slotOfKind, weaponIn } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import { switchBeside, unlockWith, useSwitch } from './doors.ts';
import { spawnKind } from './spawning.ts';

function weaponOf(world: World, pickup: number): WeaponSpec | undefined {
  const weapon = world.catalog.weapons.byKind.get(templateOf(world, pickup).kind);
  return weapon && !isUnarmed(weapon) ? weapon : undefined;
}

const isWithinReach = (world: World, unit: number, pickup: number, reach: number) =>
  distanceBetween(world, unit, pickup) <= reach && hasClearLine(world, unit, pickup, STOPS.gas);

function consume(world: World, unit: number, pickup: number): void {
  spend(world, WORK.entity);
  emit(world, {
    type: 'pickup',
    unit: idOf(world, unit),
    kind: templateOf(world, pickup).kind,
    count: world.Pickup.count[pickup],
    id: idOf(world, pickup),
  });
  if (world.Wanted.has(pickup)) world.progress.collected[world.Wanted.index[pickup]] = 1;
  unlockWith(world, idOf(world, pickup));
  detach(world, pickup, world.Pickup);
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
  if (old && !isUnarmed(old)) {
    const dropped = spawnKind(world, old.kind, [Position.x[unit], Position.y[unit]]);
    emit(world, { type: 'drop', unit: idOf(world, unit), weapon: old.kind });
    if (dropped !== NOBODY)
      world.Pickup.rounds[dropped] = Weapons.loaded[index] + Math.max(0, Weapons.spare[index]) + 1;
  }
  const rounds = roundsIn(world, pickup, weapon);
  putInSlot(world, unit, slot, weapon);
  Weapons.loaded[index] = Math.min(rounds, weapon.magazine);
  if (Weapons.spare[index] !== ENDLESS)
    Weapons.spare[index] = Math.min(PICKUPS.maxSpare, rounds - Weapons.loaded[index]);
  drawWeapon(world, unit, slot);
}

/** Mates pick nothing up, so all get their share. */
function shareAmmunition(world: World, count: number): void {
  spend(world, squadOf(world).length);
  for (const mate of squadOf(world))
    for (const slot of ALL_SLOTS)
      addSpare(world, mate, slot, (weaponIn(world, mate, slot)?.magazine ?? 0) * PICKUPS.magazinesPerAmmo * count);
}

const canTakeRounds = ({ Weapons }: World, unit: number, slot: number) =>
  Weapons.spare[unit * SLOTS + slot] !== ENDLESS && Weapons.spare[unit * SLOTS + slot] < PICKUPS.maxSpare;

/** A remedy for the taker alone, who does not need it. */
function isIdleOn(world: World, unit: number, effect: Effect): boolean {
  if (!('heal' in effect || 'cure' in effect) || effect.on || effect.at || effect.radius) return false;
  if ('heal' in effect) return world.Health.hp[unit] >= world.Health.max[unit];
  return !statusesOn(world, unit).some(({ kind }) => kind === effect.cure);
}

/** One that would do nothing is left for later, unless the level asks for it. */
function isOfUse(world: World, unit: number, pickup: number): boolean {
  const { kind } = templateOf(world, pickup);
  if (world.Wanted.has(pickup)) return true;
  if (kind === 'ammo') return squadOf(world).some((mate) => ALL_SLOTS.some((slot) => canTakeRounds(world, mate, slot)));
  const most = (zone: Zone) => specOf(world, unit).armor[zone] + PICKUPS.maxExtraArmor;
  if (kind === 'armor') return ZONES.some((zone) => world.Armor.value[zoneSlot(unit, zone)] < most(zone));
  const effects = world.catalog.items.byKind.get(kind)?.effects ?? [];
  if (effects.length > 0) return !effects.every((effect) => isIdleOn(world, unit, effect));
  const slot = weaponOf(world, pickup) && slotOfKind(world, unit, kind);
  return slot === undefined || canTakeRounds(world, unit, slot);
}

/** Gives a survivor what it has walked onto, and says whether it took it. A new weapon waits for the Use control. */
function collect(world: World, unit: number, pickup: number): boolean {
  const kind = templateOf(world, pickup).kind;
  const count = world.Pickup.count[pickup];
  const grenade = world.catalog.grenades.byKind.get(kind);
  const weapon = weaponOf(world, pickup);
  if (grenade) addGrenades(world, unit, grenade, count);
  else if (weapon) {
    const slot = slotOfKind(world, unit, kind);
    if (slot !== undefined) addSpare(world, unit, slot, roundsIn(world, pickup, weapon));
    else if (world.Wanted.has(pickup)) takeWeapon(world, unit, pickup, weapon);
    else return false;
  } else if (kind === 'medkit') world.Care.medkits[unit] += count;
  else if (kind === 'armor') addArmor(world, unit, count);
  else if (kind === 'ammo') shareAmmunition(world, count);
  else queueEffectsOn(world, entryOf(world.catalog.items, kind), unit, unit);
  return true;
}

/** The nearest weapon on the ground that the Use control would take. */
export function weaponBeside(world: World, unit: number): number {
  let nearest = NOBODY;
  let reach: number = PICKUPS.useReach;
  for (const pickup of query(world, [world.Pickup, world.Position])) {
    if (!isWithinReach(world, unit, pickup, reach) || !weaponOf(world, pickup)) continue;
    if (slotOfKind(world, unit, templateOf(world, pickup).kind) !== undefined) continue;
    nearest = pickup;
    reach = distanceBetween(world, unit, pickup);
  }
  return nearest;
}

function pickUp(world: World, unit: number): void {
  for (const pickup of query(world, [world.Pickup, world.Position]))
    if (
      isWithinReach(world, unit, pickup, PICKUPS.reach) &&
      hasWorkLeft(world) &&
      isOfUse(world, unit, pickup) &&
      collect(world, unit, pickup)
    )
      consume(world, unit, pickup);
}

function takeWeaponBeside(world: World, unit: number): void {
  const pickup = weaponBeside(world, unit);
  const weapon = pickup === NOBODY ? undefined : weaponOf(world, pickup);
  if (!weapon) return;
  takeWeapon(world, unit, pickup, weapon);
  consume(world, unit, pickup);
}

/** Only a steered survivor picks things up and uses switches, so that the players decide who gets what. */
export function pickupSystem(world: World): void {
  const { PlayerControlled, Standing } = world;
  for (const unit of query(world, [PlayerControlled, Standing])) {
    const player = world.players[PlayerControlled.player[unit]];
    const pressedUse = player.held.use && !player.useWasHeld;
    player.useWasHeld = player.held.use;
    if (isHelpless(world, unit)) continue;
    pickUp(world, unit);
    if (!pressedUse || world.Treating.has(unit)) continue;
    const lever = switchBeside(world, unit);
    if (lever === undefined) takeWeaponBeside(world, unit);
    else useSwitch(world, unit, lever);
  }
}
