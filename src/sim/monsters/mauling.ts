import { LOCATION_DIE, severeInjury } from '../../content/injuries.ts';
import { MAULING, WORK } from '../../content/rules.ts';
import { PARTS, type Part, ZONE_OF_PART } from '../../content/vocabulary.ts';
import { fallIfSpent, loseHp, noteAttacker } from '../body/health.ts';
import { isDodging } from '../body/walking.ts';
import { addPips, addWound, pipsOf, worstIn, zoneSlot } from '../body/wounds.ts';
import { emit, idOf } from '../core/entities.ts';
import { type Card, specOf } from '../core/units.ts';
import { spend } from '../core/work.ts';
import type { MaulHit } from '../events.ts';
import { shove } from '../space/movement.ts';
import { knockDown } from '../status/statuses.ts';
import type { World } from '../world.ts';

/** Severe arms cost each attack one die, never the last. */
export function diceOf(world: World, monster: number, card: Card): number {
  return card.dice > 1 && worstIn(world, monster, 'arms') === 'severe' ? card.dice - 1 : card.dice;
}

/** Each full three points of armor stop one wound, and are torn off. Returns how many they stopped. */
function tearArmor({ Armor }: World, unit: number, part: Part, wounds: number): number {
  const slot = zoneSlot(unit, ZONE_OF_PART[part]);
  const stopped = Math.min(wounds, Math.floor(Armor.value[slot] / MAULING.armorPerWound));
  Armor.value[slot] -= stopped * MAULING.armorPerWound;
  Armor.absorbed[slot] += stopped * MAULING.armorPerWound;
  return stopped;
}

interface LandedHit {
  readonly hit: MaulHit;
  /** The d10 of a severe injury; 0 for none. */
  readonly injuryRoll: number;
  /** Whether it knocks the victim down. */
  readonly floors: boolean;
}

function rollSevereInjury(world: World, unit: number, part: Part): Omit<LandedHit, 'hit'> {
  const injuryRoll = world.dice.roll(10);
  const { effect } = severeInjury(part, injuryRoll);
  world.Pips.injured[unit] |= 1 << PARTS.indexOf(part);
  if (effect === 'down') loseHp(world, unit, Infinity);
  else if (effect !== 'knockdown') addWound(world, unit, ZONE_OF_PART[part], effect);
  return { injuryRoll, floors: effect === 'knockdown' };
}

function landHit(world: World, unit: number, card: Card): LandedHit {
  const die = card.locationDie ?? LOCATION_DIE;
  const roll = world.dice.roll(die.length);
  const part = die[roll - 1];
  const stopped = tearArmor(world, unit, part, card.damage);
  const wounds = card.damage - stopped;
  const before = pipsOf(world, unit)[PARTS.indexOf(part)];
  addPips(world, unit, part, wounds);
  loseHp(world, unit, wounds * MAULING.hpPerWound);

  const result: MaulHit['result'] = wounds === 0 || before === 0 ? 'none' : before === 1 ? 'knockdown' : 'severe';
  const hit = { roll, part, stopped, before, after: before + wounds, result };
  return result === 'severe'
    ? { hit, ...rollSevereInjury(world, unit, part) }
    : { hit, injuryRoll: 0, floors: result === 'knockdown' };
}

/** One attack on one foe: hit rolls, then location, armor and wounds for each hit, to the last even if one downs it. Says whether any hit. */
export function maul(world: World, monster: number, unit: number, card: Card): boolean {
  const { Position, CardPlay } = world;
  const { accuracy } = specOf(world, monster);
  const evasion = specOf(world, unit).evasion + (isDodging(world, unit) ? MAULING.dodgeEvasion : 0);
  const rolls = Array.from({ length: diceOf(world, monster, card) }, () => world.dice.roll(10));
  const hpBefore = world.Health.hp[unit];
  const landed = rolls.filter((roll) => roll + accuracy > evasion).map(() => landHit(world, unit, card));

  spend(world, WORK.hit * (1 + rolls.length));
  const hits = landed.map(({ hit }) => hit);
  const hpLost = hpBefore - world.Health.hp[unit];
  emit(world, {
    type: 'maul',
    unit: idOf(world, unit),
    by: idOf(world, monster),
    rolls,
    accuracy,
    evasion,
    hits,
    hpLost,
    injuryRolls: landed.map(({ injuryRoll }) => injuryRoll),
  });
  if (hits.length === 0) return false;

  emit(world, {
    type: 'struck',
    unit: idOf(world, unit),
    at: [Position.x[unit], Position.y[unit]],
    toward: [CardPlay.directionX[monster], CardPlay.directionY[monster]],
    effect: hits.some(({ before, after }) => after > before) ? 'blood' : 'sparks',
  });
  noteAttacker(world, unit, monster);
  fallIfSpent(world, unit, monster);
  if (!landed.some(({ floors }) => floors)) return true;
  knockDown(world, unit);
  shove(world, unit, Position.x[monster], Position.y[monster], MAULING.shove);
  return true;
}
