import { LOCATION_DIE, SEVERE_INJURIES } from '../../content/injuries.ts';
import { MAULING } from '../../content/rules.ts';
import { PARTS, type Part, ZONE_OF_PART } from '../../content/vocabulary.ts';
import { fallIfSpent, loseHp, noteAttacker } from '../body/health.ts';
import { isDodging } from '../body/walking.ts';
import { addWound, worstIn, zoneSlot } from '../body/wounds.ts';
import { emit, idOf } from '../core/entities.ts';
import { type Card, specOf } from '../core/units.ts';
import type { MaulHit } from '../events.ts';
import { shove } from '../space/movement.ts';
import { knockDown } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { attackLog, type LoggedHit } from './attackLog.ts';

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

function rollSevereInjury(world: World, unit: number, part: Part): Pick<LoggedHit, 'injury' | 'floors'> {
  const roll = world.dice.roll(10);
  const table = SEVERE_INJURIES[part];
  const { effect, name } = table.find(({ upTo }) => roll <= upTo) ?? table[0];
  world.WoundEffects.injured[unit] |= 1 << PARTS.indexOf(part);
  if (effect === 'down') loseHp(world, unit, Infinity);
  else if (effect !== 'knockdown') addWound(world, unit, ZONE_OF_PART[part], effect);
  return { injury: name, floors: effect === 'knockdown' };
}

function landHit(world: World, unit: number, card: Card): LoggedHit {
  const die = card.locationDie ?? LOCATION_DIE;
  const roll = world.dice.roll(die.length);
  const part = die[roll - 1];
  const stopped = tearArmor(world, unit, part, card.damage);
  const wounds = card.damage - stopped;
  const slot = unit * PARTS.length + PARTS.indexOf(part);
  const before = world.WoundEffects.pips[slot];
  world.WoundEffects.pips[slot] += wounds;
  loseHp(world, unit, wounds * MAULING.hpPerWound);

  const result: MaulHit['result'] = wounds === 0 || before === 0 ? 'none' : before === 1 ? 'knockdown' : 'severe';
  const hit = { roll, part, stopped, before, after: before + wounds, result };
  return result === 'severe'
    ? { hit, ...rollSevereInjury(world, unit, part) }
    : { hit, injury: null, floors: result === 'knockdown' };
}

/** One attack on one foe: hit rolls, then location, armor and wounds for each hit, to the last even if one downs it. */
export function maul(world: World, monster: number, unit: number, card: Card): void {
  const { Position, Monster } = world;
  const { name, accuracy } = specOf(world, monster);
  const evasion = specOf(world, unit).evasion + (isDodging(world, unit) ? MAULING.dodgeEvasion : 0);
  const rolls = Array.from({ length: diceOf(world, monster, card) }, () => world.dice.roll(10));
  const hpBefore = world.Health.hp[unit];
  const landed = rolls.filter((roll) => roll + accuracy > evasion).map(() => landHit(world, unit, card));

  const log = attackLog(name, rolls, accuracy, evasion, landed);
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
    log,
  });
  if (hits.length === 0) return;

  emit(world, {
    type: 'struck',
    unit: idOf(world, unit),
    at: [Position.x[unit], Position.y[unit]],
    toward: [Monster.directionX[monster], Monster.directionY[monster]],
    effect: hits.some(({ before, after }) => after > before) ? 'blood' : 'sparks',
  });
  noteAttacker(world, unit, monster);
  fallIfSpent(world, unit, monster);
  if (!landed.some(({ floors }) => floors)) return;
  knockDown(world, unit);
  shove(world, unit, Position.x[monster], Position.y[monster], MAULING.shove);
}
