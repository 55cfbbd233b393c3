// Looking after the squad: medkits, bandages, and whom to steer.
import { CARE } from '../content/rules.ts';
import type { UnitDetail } from '../sim/frame/frame.ts';
import { best } from './geometry.ts';
import { FIGHTING } from './habits.ts';
import { canShoot, isDartGun, type Situation } from './situation.ts';

/** What makes a survivor fit to steer, where full health counts 1. */
const FITNESS = { canShoot: 2, hasGas: 0.7, isSteeredNow: 0.55 };

const canMadden = ({ grenades, weapons }: UnitDetail) =>
  grenades.some(({ spec }) => spec.outlook.maddens) ||
  weapons.some(({ spec, loaded, spare }) => isDartGun(spec) && loaded + spare > 0);

/** A medkit when near death; in a lull, whatever is needed. Says whether it is healing. */
export function heal({ me, hands }: Situation, inLull: boolean): boolean {
  const isHampered = me.bleeding || me.wounds.some(({ severity }) => severity !== 'minor');
  if (me.medkits === 0) {
    const binds = inLull && (isHampered || me.limping);
    if (binds) hands.press('heal');
    return binds;
  }
  const isLow = me.hp < me.maxHp * FIGHTING.healBelow;
  if (isLow || (inLull && (isHampered || me.maxHp - me.hp >= CARE.medkitHp))) hands.tap('heal');
  return me.activity === 'healing';
}

/** Takes over the survivor who is fittest to lead: one with ammunition, gas or darts, and health. */
export function pickLeader({ frame, me, mates, hands, usesGas }: Situation): void {
  const fitness = (unit: UnitDetail) =>
    unit.down || unit.move === 0
      ? -Infinity
      : unit.hp / unit.maxHp +
        FITNESS.canShoot * Number(unit.weapons.some(canShoot)) +
        FITNESS.hasGas * Number(usesGas && canMadden(unit)) +
        FITNESS.isSteeredNow * Number(unit === me);
  const leader = best([me, ...mates.flatMap(({ id }) => frame.detail(id) ?? [])], fitness);
  if (leader && leader !== me) hands.command({ select: leader.id });
}
