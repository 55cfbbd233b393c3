// A unit's components as plain data, at three depths: to draw it, to show it in a panel, and to report it.
import { MOVEMENT } from '../../content/rules.ts';
import { PARTS, type Point, STATUSES, toTicks, ZONES } from '../../content/vocabulary.ts';
import { MODE, ORDER } from '../ai/components.ts';
import { patientBeside, pipsOf } from '../body/care.ts';
import { TASK } from '../body/components.ts';
import { isDodging } from '../body/walking.ts';
import { penaltiesOf, woundsOf, zoneSlot } from '../body/wounds.ts';
import { SQUAD } from '../core/components.ts';
import { entitiesWith, idOf, NOBODY, referenceTo, resolveStanding } from '../core/entities.ts';
import { clamp } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { grenadeCount, grenadeInHand, grenadesInStock, readyGrenade } from '../grenades/throwing.ts';
import { weaponBeside } from '../mission/pickups.ts';
import { thingKindOf } from '../mission/spawning.ts';
import { PHASE } from '../monsters/components.ts';
import { cornersAhead } from '../space/routes.ts';
import type { UnitState } from '../state.ts';
import { brawlTargetOf } from '../status/aggression.ts';
import { ticksLeft } from '../status/statuses.ts';
import { ENDLESS, SLOTS } from '../weapons/components.ts';
import { ALL_SLOTS, heldWeapon, isUsable, spreadOf, weaponIn } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import type { Activity, CarriedWeapon, Placed, UnitDetail, UnitView } from './frame.ts';

const MOODS = ['calm', 'suspicious', 'alert'] as const;
const ORDERS = ['follow', 'hold', 'go'] as const;
const IDLE = ['none', 0] as const;

function recordOf<Key extends string>(
  keys: readonly Key[],
  value: (key: Key, index: number) => number,
): Record<Key, number> {
  const record = {} as Record<Key, number>;
  for (const [index, key] of keys.entries()) record[key] = value(key, index);
  return record;
}

const NO_STATUSES = recordOf(STATUSES, () => 0);
const statusesOf = (world: World, unit: number) => recordOf(STATUSES, (status) => ticksLeft(world, unit, status));
const byZone = (values: Float64Array, unit: number) => recordOf(ZONES, (zone) => values[zoneSlot(unit, zone)]);
const pipsByPart = (world: World, unit: number) => recordOf(PARTS, (_, index) => pipsOf(world, unit)[index]);

export function placedOf(world: World, eid: number): Placed {
  const { x, y, previousX, previousY } = world.Position;
  return { key: referenceTo(world, eid), x: x[eid], y: y[eid], previousX: previousX[eid], previousY: previousY[eid] };
}

/** How far along something is that ends at a tick and lasts this many. */
export const progressOf = (world: World, endsAt: number, ticks: number): number =>
  clamp(1 - (endsAt - world.tick) / (ticks || 1), 0, 1);

function activityOf(world: World, unit: number): readonly [Activity, number] {
  const { Monster, Care, Weapons, Mind } = world;
  if (!world.Standing.on[unit]) return IDLE;
  const phase = Monster.phase[unit];
  if (phase > PHASE.moving) {
    const activity = phase === PHASE.charging ? 'charging' : phase === PHASE.leaping ? 'leaping' : 'winding-up';
    return [
      activity,
      progressOf(world, Monster.phaseEndsAt[unit], Monster.phaseEndsAt[unit] - Monster.phaseBeganAt[unit]),
    ];
  }
  if (isDodging(world, unit)) return ['dodging', progressOf(world, world.Gait.dodgeEndsAt[unit], MOVEMENT.dodgeTicks)];
  if (Care.task[unit] !== TASK.none)
    return [Care.task[unit] === TASK.reviving ? 'reviving' : 'healing', Care.progress[unit]];
  const grenade = grenadeInHand(world, unit);
  if (grenade)
    return [
      'cooking',
      grenade.trigger === 'fuse' ? progressOf(world, world.Pouch.burstsAt[unit], toTicks(grenade.fuseSeconds)) : 0,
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
  if (Mind.laserEndsAt[unit])
    return ['aiming', progressOf(world, Mind.laserEndsAt[unit], toTicks(specOf(world, unit).tactics.aimSeconds))];
  return IDLE;
}

export function unitView(world: World, unit: number, seen: boolean): UnitView {
  const { Position, WoundEffects } = world;
  const spec = specOf(world, unit);
  const down = !world.Standing.on[unit];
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
    look: spec.look,
    radius: spec.radius,
    monster: spec.monster,
    facingX: world.Facing.x[unit],
    facingY: world.Facing.y[unit],
    down,
    seen,
    weapon: down ? null : heldWeapon(world, unit),
    masked: world.Aggression.masked[unit] === 1,
    limping: WoundEffects.move[unit] < spec.move,
    bleeding: WoundEffects.bleed[unit] > 0,
    statuses: world.StatusEffects.active[unit] ? statusesOf(world, unit) : NO_STATUSES,
    mood: world.Mind.mode[unit] === MODE.fleeing ? 'fleeing' : MOODS[world.Senses.mood[unit]],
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
  if (world.Unit.side[unit] !== SQUAD || !world.Standing.on[unit]) return null;
  const patient = patientBeside(world, unit);
  if (patient !== NOBODY) return { action: 'revive', name: specOf(world, patient).name };
  const pickup = weaponBeside(world, unit);
  const weapon = pickup === NOBODY ? undefined : world.catalog.weapons.byKind.get(thingKindOf(world, pickup));
  return weapon ? { action: 'take', name: weapon.name } : null;
}

export function unitDetail(world: World, unit: number, seen: boolean): UnitDetail {
  const { WoundEffects, CalledShot, Orders, Pouch, tick } = world;
  const spec = specOf(world, unit);
  const called = resolveStanding(world, CalledShot.target[unit]);
  const orderedTo: Point = [Orders.x[unit], Orders.y[unit]];
  // Object.assign, because spreading so many fields takes a slow path in V8.
  return Object.assign(unitView(world, unit, seen), {
    hp: world.Health.hp[unit],
    maxHp: spec.hp,
    armor: byZone(world.Armor.value, unit),
    absorbed: byZone(world.Armor.absorbed, unit),
    wounds: woundsOf(world, unit),
    penalties: penaltiesOf(world, unit),
    pips: pipsByPart(world, unit),
    injured: PARTS.filter((_, index) => WoundEffects.injured[unit] & (1 << index)),
    skill: WoundEffects.skill[unit],
    perception: WoundEffects.perception[unit],
    move: WoundEffects.move[unit],
    spread: spreadOf(world, unit, heldWeapon(world, unit)),
    sight: spec.sight,
    viewCone: spec.viewCone,
    weapons: carriedWeapons(world, unit),
    grenades: grenadesInStock(world, unit).map((grenade) => ({
      spec: grenade,
      count: grenadeCount(world, unit, grenade),
    })),
    readyGrenade: grenadeInHand(world, unit) ?? readyGrenade(world, unit),
    fuse: Pouch.burstsAt[unit] ? Pouch.burstsAt[unit] - tick : null,
    medkits: world.Care.medkits[unit],
    dodgeRecharge: Math.max(0, world.Gait.dodgeReadyAt[unit] - tick),
    calledShotRecharge: Math.max(0, CalledShot.readyAt[unit] - tick),
    calledShot: called === NOBODY ? null : { unit: idOf(world, called), zone: ZONES[CalledShot.zone[unit]] },
    order: ORDERS[Orders.order[unit]],
    orderedTo: Orders.order[unit] === ORDER.follow ? null : orderedTo,
    canUse: usableBy(world, unit),
    route: cornersAhead(world, unit),
  });
}

export function unitStates(world: World): UnitState[] {
  return Array.from(entitiesWith(world, world.Unit), (unit) => {
    const { kind, side, hp } = specOf(world, unit);
    return {
      id: idOf(world, unit),
      kind,
      side,
      at: [world.Position.x[unit], world.Position.y[unit]],
      hp: world.Health.hp[unit],
      maxHp: hp,
      down: !world.Standing.on[unit],
      armor: byZone(world.Armor.value, unit),
      wounds: woundsOf(world, unit),
      pips: pipsByPart(world, unit),
      statuses: Object.fromEntries(Object.entries(statusesOf(world, unit)).filter(([, ticks]) => ticks > 0)),
    };
  });
}
