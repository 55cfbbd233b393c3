// A unit's components as plain data, at two depths: to draw it, and to show it in a panel.

import { MOVEMENT } from '../../content/rules.ts';
import { ASPECTS, PARTS, toTicks, ZONES, type Zone } from '../../content/vocabulary.ts';
import { MODE } from '../ai/components.ts';
import { isGoing } from '../ai/orders.ts';
import { TASK } from '../body/components.ts';
import { guardArcOf } from '../body/guard.ts';
import { patientBeside } from '../body/patients.ts';
import { isDodging } from '../body/walking.ts';
import { penaltiesOf, pipsOf, worstIn, woundsOf, zoneSlot } from '../body/wounds.ts';
import { idOf, NOBODY, referenceTo, resolveStanding } from '../core/entities.ts';
import { factionOf } from '../core/factions.ts';
import { templateOf } from '../core/ids.ts';
import { clamp } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { grenadeCount, grenadesInStock, readyGrenade } from '../grenades/pouch.ts';
import { grenadeInHand } from '../grenades/throwing.ts';
import { lockedDoorBeside, switchBeside } from '../mission/doors.ts';
import { weaponBeside } from '../mission/pickups.ts';
import { PHASE } from '../monsters/components.ts';
import { cornersAhead } from '../space/routes.ts';
import { brawlTargetOf } from '../status/aggression.ts';
import { statusesOn, ticksLeft } from '../status/statuses.ts';
import { ENDLESS, SLOTS } from '../weapons/components.ts';
import { ALL_SLOTS, heldWeapon, isUsable, spreadOf, weaponIn } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import type { Activity, CarriedWeapon, Mood, Placed, Statuses, UnitDetail, UnitView } from './frame.ts';
import { hearingOf } from './intentViews.ts';
import { keyNameFor } from './missionViews.ts';

const MOODS = ['calm', 'suspicious', 'alert'] as const;
const ACTIVITY_OF_PHASE = new Map<number, Activity>([
  [PHASE.charging, 'charging'],
  [PHASE.leaping, 'leaping'],
  [PHASE.recovering, 'recovering'],
]);
const MOOD_OF_MODE = new Map<number, Mood>([
  [MODE.fleeing, 'fleeing'],
  [MODE.panicking, 'fleeing'],
  [MODE.routed, 'routed'],
  [MODE.recovering, 'wounded'],
]);
const NOTHING_BROKEN: readonly Zone[] = [];
const IDLE = ['none', 0] as const;

function recordOf<Key extends string>(
  keys: readonly Key[],
  value: (key: Key, index: number) => number,
): Record<Key, number> {
  const record = {} as Record<Key, number>;
  for (const [index, key] of keys.entries()) record[key] = value(key, index);
  return record;
}

const NO_STATUSES: Statuses = {};
export function statusesOf(world: World, unit: number): Statuses {
  // A loop, because `Object.fromEntries` is slow and this runs for each unit in view on every tick.
  const statuses: Record<string, number> = {};
  for (const status of statusesOn(world, unit)) statuses[status.kind] = ticksLeft(world, unit, status);
  return statuses;
}
export const byZone = (values: Float64Array, unit: number) => recordOf(ZONES, (zone) => values[zoneSlot(unit, zone)]);
export const pipsByPart = (world: World, unit: number) => recordOf(PARTS, (_, index) => pipsOf(world, unit)[index]);

export function placedOf(world: World, eid: number): Placed {
  const { x, y, previousX, previousY } = world.Position;
  return { key: referenceTo(world, eid), x: x[eid], y: y[eid], previousX: previousX[eid], previousY: previousY[eid] };
}

/** How far along something is that ends at a tick and lasts this many. */
export const progressOf = (world: World, endsAt: number, ticks: number): number =>
  clamp(1 - (endsAt - world.tick) / (ticks || 1), 0, 1);

function activityOf(world: World, unit: number): readonly [Activity, number] {
  const { CardPlay, Treating, Weapons, Sniper } = world;
  if (!world.Standing.has(unit)) return IDLE;
  const phase = CardPlay.has(unit) ? CardPlay.phase[unit] : PHASE.idle;
  if (phase > PHASE.moving) {
    const activity = ACTIVITY_OF_PHASE.get(phase) ?? 'winding-up';
    return [activity, progressOf(world, CardPlay.endsAt[unit], CardPlay.endsAt[unit] - CardPlay.beganAt[unit])];
  }
  if (isDodging(world, unit)) return ['dodging', progressOf(world, world.Dodge.endsAt[unit], MOVEMENT.dodgeTicks)];
  if (Treating.has(unit))
    return [Treating.task[unit] === TASK.reviving ? 'reviving' : 'healing', Treating.progress[unit]];
  const grenade = grenadeInHand(world, unit);
  if (grenade)
    return [
      'cooking',
      grenade.trigger === 'fuse' ? progressOf(world, world.Fuse.burstsAt[unit], toTicks(grenade.fuseSeconds)) : 0,
    ];
  if (Weapons.swinging[unit])
    return [
      'swinging',
      progressOf(
        world,
        Weapons.swingLandsAt[unit],
        toTicks(world.catalog.weapons.list[Weapons.swinging[unit] - 1].windupSeconds),
      ),
    ];
  if (Weapons.reloadEndsAt[unit])
    return ['reloading', progressOf(world, Weapons.reloadEndsAt[unit], toTicks(heldWeapon(world, unit).reloadSeconds))];
  if (Sniper.has(unit) && Sniper.laserEndsAt[unit])
    return ['aiming', progressOf(world, Sniper.laserEndsAt[unit], toTicks(specOf(world, unit).tactics.aimSeconds))];
  return world.Civilian.has(unit) && world.Mind.mode[unit] === MODE.cowering ? ['cowering', 0] : IDLE;
}

function moodOf({ Mind, Senses }: World, unit: number): Mood {
  if (!Mind.has(unit)) return 'calm';
  return MOOD_OF_MODE.get(Mind.mode[unit]) ?? MOODS[Senses.mood[unit]];
}

function followerOf({ WaitsForSquad, Follows, Survivor }: World, unit: number): UnitView['follower'] {
  if (WaitsForSquad.has(unit)) return 'waiting';
  return Follows.has(unit) && !Survivor.has(unit) ? 'following' : null;
}

export function unitView(world: World, unit: number, seen: boolean): UnitView {
  const { Position, WoundEffects, Opening } = world;
  const spec = specOf(world, unit);
  const down = !world.Standing.has(unit);
  const [activity, progress] = activityOf(world, unit);
  const victim = brawlTargetOf(world, unit);
  return {
    key: referenceTo(world, unit),
    x: Position.x[unit],
    y: Position.y[unit],
    previousX: Position.previousX[unit],
    previousY: Position.previousY[unit],
    id: idOf(world, unit),
    kind: spec.kind,
    name: spec.name,
    side: spec.side,
    faction: factionOf(world, unit),
    follower: followerOf(world, unit),
    look: spec.look,
    picture: spec.picture,
    radius: spec.radius,
    monster: world.Deck.has(unit),
    facingX: world.Facing.x[unit],
    facingY: world.Facing.y[unit],
    down,
    seen,
    weapon: down ? null : heldWeapon(world, unit),
    guardArc: down ? 0 : guardArcOf(world, unit),
    opening: Opening.has(unit) ? { zone: ZONES[Opening.zone[unit]], from: ASPECTS[Opening.from[unit]] } : null,
    broken: world.WearsDown.has(unit)
      ? ZONES.filter((zone) => worstIn(world, unit, zone) === 'severe')
      : NOTHING_BROKEN,
    hearing: hearingOf(world, unit),
    masked: world.GasMask.has(unit),
    limping: WoundEffects.move[unit] < spec.move,
    bleeding: world.Bleeding.has(unit),
    statuses: world.StatusEffects.active[unit] ? statusesOf(world, unit) : NO_STATUSES,
    mood: moodOf(world, unit),
    activity,
    progress,
    brawlTarget: victim === NOBODY ? null : [Position.x[victim], Position.y[victim]],
  };
}

function carriedWeapons(world: World, unit: number): CarriedWeapon[] {
  return ALL_SLOTS.flatMap((slot) => {
    const spec = weaponIn(world, unit, slot);
    const spare = world.Weapons.spare[unit * SLOTS + slot];
    if (!spec) return [];
    return {
      spec,
      loaded: world.Weapons.loaded[unit * SLOTS + slot],
      spare: spare === ENDLESS ? Infinity : spare,
      usable: isUsable(world, unit, spec),
    };
  });
}

function usableBy(world: World, unit: number): UnitDetail['canUse'] {
  if (!world.Survivor.has(unit) || !world.Standing.has(unit)) return null;
  const patient = patientBeside(world, unit);
  if (patient !== NOBODY) return { action: 'revive', name: specOf(world, patient).name };
  const lever = switchBeside(world, unit);
  if (lever !== undefined) return { action: 'switch', name: world.script.switches[lever].text };
  const pickup = weaponBeside(world, unit);
  const weapon = pickup === NOBODY ? undefined : world.catalog.weapons.byKind.get(templateOf(world, pickup).kind);
  if (weapon) return { action: 'take', name: weapon.name };
  const door = lockedDoorBeside(world, unit);
  return door ? { action: 'locked', name: keyNameFor(world, door) } : null;
}

function orderOf(world: World, unit: number): UnitDetail['order'] {
  if (!world.Survivor.has(unit)) return world.squad.order;
  return isGoing(world, unit) ? 'go' : world.OrderedTo.has(unit) ? 'hold' : 'follow';
}

export function unitDetail(world: World, unit: number, seen: boolean): UnitDetail {
  const { WoundEffects, CalledShot, OrderedTo, Pips, Fuse, Care, Dodge, tick } = world;
  const spec = specOf(world, unit);
  const called = CalledShot.has(unit) ? resolveStanding(world, CalledShot.target[unit]) : NOBODY;
  // Object.assign, because spreading so many fields takes a slow path in V8.
  return Object.assign(unitView(world, unit, seen), {
    hp: world.Health.hp[unit],
    maxHp: world.Health.max[unit],
    armor: byZone(world.Armor.value, unit),
    absorbed: byZone(world.Armor.absorbed, unit),
    front: spec.front && world.Guarded.has(unit) ? { armor: spec.front.armor, zones: spec.front.zones ?? ZONES } : null,
    parts: spec.parts ?? {},
    carriesMask: world.CarriesMask.has(unit),
    wounds: woundsOf(world, unit),
    penalties: penaltiesOf(world, unit),
    pips: pipsByPart(world, unit),
    injured: PARTS.filter((_, index) => Pips.has(unit) && Pips.injured[unit] & (1 << index)),
    marks: spec.marks ?? [],
    skill: WoundEffects.skill[unit],
    perception: WoundEffects.perception[unit],
    move: WoundEffects.move[unit],
    spread: spreadOf(world, unit, heldWeapon(world, unit)),
    sight: world.Eyes.range[unit],
    viewCone: spec.viewCone,
    weapons: carriedWeapons(world, unit),
    grenades: grenadesInStock(world, unit).map((grenade) => ({
      spec: grenade,
      count: grenadeCount(world, unit, grenade),
    })),
    readyGrenade: grenadeInHand(world, unit) ?? readyGrenade(world, unit),
    fuse: Fuse.has(unit) ? Fuse.burstsAt[unit] - tick : null,
    medkits: Care.has(unit) ? Care.medkits[unit] : 0,
    dodgeRecharge: Dodge.has(unit) ? Math.max(0, Dodge.readyAt[unit] - tick) : 0,
    calledShotRecharge: CalledShot.has(unit) ? Math.max(0, CalledShot.readyAt[unit] - tick) : 0,
    calledShot: called === NOBODY ? null : { unit: idOf(world, called), zone: ZONES[CalledShot.zone[unit]] },
    order: orderOf(world, unit),
    orderedTo: OrderedTo.has(unit) ? ([OrderedTo.x[unit], OrderedTo.y[unit]] as const) : null,
    canUse: usableBy(world, unit),
    route: world.Route.has(unit) ? cornersAhead(world, unit) : [],
  });
}
