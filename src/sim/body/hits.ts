import { HIT_LOCATIONS, HP_FACTOR, WOUND_THRESHOLDS } from '../../content/injuries.ts';
import { CALLED_SHOT, WORK } from '../../content/rules.ts';
import { SEVERITIES, type Severity, ZONES, type Zone } from '../../content/vocabulary.ts';
import { emit, idOf, idOrNull, NOBODY, referenceTo } from '../core/entities.ts';
import { announce } from '../core/units.ts';
import { spend } from '../core/work.ts';
import type { HitSource } from '../events.ts';
import { breakMask } from '../status/aggression.ts';
import type { World } from '../world.ts';
import { facingAgainst, frontArmorAgainst, openZoneFrom } from './guard.ts';
import { fallIfSpent, loseHp, noteAttacker } from './health.ts';
import { addWound, wearDown, zoneSlot } from './wounds.ts';

export interface Blow {
  readonly by: number;
  readonly source: HitSource;
  readonly weapon: string;
  readonly damage: number;
  /** The unit vector that it travels along. */
  readonly towardX: number;
  readonly towardY: number;
}

/** A blow that struck a unit's weapon, left for the weapon hit system. */
export type WeaponHit = { readonly unit: number; readonly damage: number };

const locationOf = (roll: number) => HIT_LOCATIONS.find(({ upTo }) => roll <= upTo)?.location ?? 'torso';
const severityOf = (dealt: number) => SEVERITIES.findLast((severity) => dealt >= WOUND_THRESHOLDS[severity]) ?? null;

/** Makes a survivor's next hit on an enemy land on a zone. It can be called anew until it lands. */
export function callShot(world: World, unit: number, target: number, zone: Zone): void {
  const { CalledShot } = world;
  if (world.tick < CalledShot.readyAt[unit]) return;
  CalledShot.target[unit] = referenceTo(world, target);
  CalledShot.zone[unit] = ZONES.indexOf(zone);
  announce(world, unit, 'called-shot');
}

function takeCalledShot(world: World, victim: number, { by, source }: Blow): Zone | null {
  const { CalledShot } = world;
  if (
    !CalledShot.has(by) ||
    source === 'blast' ||
    source === 'shard' ||
    CalledShot.target[by] !== referenceTo(world, victim)
  )
    return null;
  const saved = Math.round(world.WoundEffects.perception[by] * CALLED_SHOT.ticksSavedPerPerception);
  CalledShot.target[by] = NOBODY;
  CalledShot.readyAt[by] = world.tick + Math.max(CALLED_SHOT.quickest, CALLED_SHOT.rechargeTicks - saved);
  return ZONES[CalledShot.zone[by]];
}

/** Every bullet, shard, blow and blast: location, then armor, then HP, then the wound. */
export function applyHit(world: World, unit: number, blow: Blow): void {
  const { Armor, Position } = world;
  const { by, source, weapon, damage } = blow;
  spend(world, WORK.hit);

  const called = takeCalledShot(world, unit, blow);
  const isAimed = source === 'bullet' || source === 'melee';
  const hasSides = isAimed && (world.Guarded.has(unit) || world.Opening.has(unit));
  const facing = hasSides ? facingAgainst(world, unit, blow.towardX, blow.towardY) : 0;
  const open = hasSides ? openZoneFrom(world, unit, facing) : null;
  const roll = source === 'blast' || called || open ? null : world.dice.roll(100);
  const rolled = roll === null ? (called ?? open ?? 'torso') : locationOf(roll);
  const location = rolled === 'weapon' && !world.HoldsWeapon.has(unit) ? 'torso' : rolled;
  // A called shot finds the opening from any side.
  const isOpen = location === open || (world.Opening.has(unit) && called === ZONES[world.Opening.zone[unit]]);
  const front = hasSides && !isOpen && location !== 'weapon' ? frontArmorAgainst(world, unit, location, facing) : 0;

  let absorbed = 0;
  let hpLost = 0;
  let wound: Severity | null = null;
  if (location === 'weapon') world.weaponHits.push({ unit: referenceTo(world, unit), damage });
  else {
    const slot = zoneSlot(unit, location);
    const dealt = isOpen ? damage : Math.max(0, damage - Armor.value[slot] - front);
    absorbed = damage - dealt;
    Armor.absorbed[slot] += absorbed;
    hpLost = loseHp(world, unit, dealt * HP_FACTOR[location]);
    if (world.WearsDown.has(unit))
      wound = wearDown(world, unit, location, dealt * (called ? CALLED_SHOT.monsterWoundFactor : 1));
    else {
      wound = severityOf(dealt);
      if (wound) addWound(world, unit, location, wound);
    }
  }

  const id = idOf(world, unit);
  emit(world, {
    type: 'hit',
    unit: id,
    by: idOrNull(world, by),
    source,
    weapon,
    roll,
    location,
    damage,
    absorbed,
    hpLost,
    wound,
    called: called !== null,
    met: isOpen ? 'opening' : front > 0 ? 'front' : null,
  });
  if (called === 'head') breakMask(world, unit);
  emit(world, {
    type: 'struck',
    unit: id,
    at: [Position.x[unit], Position.y[unit]],
    toward: [blow.towardX, blow.towardY],
    effect: hpLost > absorbed ? 'blood' : 'sparks',
  });
  noteAttacker(world, unit, by);
  fallIfSpent(world, unit, by);
}
