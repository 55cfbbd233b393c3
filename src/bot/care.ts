// Looking after the squad: medkits, bandages, and whom to steer.
import { CARE } from '../content/rules.ts';
import type { UnitDetail } from '../sim/frame/frame.ts';
import { apart, best } from './geometry.ts';
import { FIGHTING, HEALING } from './habits.ts';
import { isKeen } from './reading.ts';
import { gunsOn } from './shelter.ts';
import { canShoot, isDartGun, type Situation } from './situation.ts';

/** What makes a survivor fit to steer, where full health counts 1. */
const FITNESS = { canShoot: 2, hasGas: 0.7, hasGrenade: 0.3, readsMonster: 0.8, crippled: -1.2, isSteeredNow: 0.55 };

const canMadden = ({ grenades, weapons }: UnitDetail) =>
  grenades.some(({ spec }) => spec.outlook.maddens) ||
  weapons.some(({ spec, loaded, spare }) => isDartGun(spec) && loaded + spare > 0);

const isCrippled = ({ penalties }: UnitDetail) => penalties.halfMove || penalties.noTwoHands;

function needsKit({ me, bout }: Situation, inLull: boolean): boolean {
  const share = me.hp / me.maxHp;
  const { bleed } = me.penalties;
  if (share < HEALING.below || bleed >= HEALING.heavyBleeding) return true;
  // One more blow on a part with two pips is a severe injury.
  if (bout) return isCrippled(me) || Object.values(me.pips).some((pips) => pips >= 2);
  if (!inLull) return false;
  const isHampered = me.wounds.some(({ severity }) => severity !== 'minor');
  return isHampered || me.maxHp - me.hp >= CARE.medkitHp || (bleed > 0 && share < HEALING.bleedingBelow);
}

/** A medkit for what cannot wait; in a lull, whatever is needed. Says whether it is healing. */
export function heal(now: Situation, inLull: boolean): boolean {
  const { me, hands, bout, marks } = now;
  if (me.medkits === 0) {
    const binds = inLull && (me.bleeding || me.limping || me.wounds.some(({ severity }) => severity !== 'minor'));
    if (binds) hands.press('heal');
    return binds;
  }
  // Healing halves its pace, so against a monster it waits until an attack is over or aimed elsewhere.
  const hasTime = !bout || (marks.length === 0 && bout.chance?.isNow) || apart(me, bout.foe) > FIGHTING.monsterGap;
  if (hasTime && me.activity !== 'healing' && needsKit(now, inLull)) hands.tap('heal');
  return me.activity === 'healing';
}

/** Whether to leave the fight to revive a mate: nobody else can, and nothing bears on it or on the body. */
export function isFreeToRevive(now: Situation): boolean {
  const { mates, threats } = now;
  if (mates.length === 0 || !mates.every(({ down }) => down) || gunsOn(now).length > 0) return false;
  return mates.some((mate) => threats.every((foe) => apart(foe, mate) > FIGHTING.bladeGap));
}

/** Takes over the survivor who is fittest to lead: whole, with ammunition and grenades, and able to read a monster. */
export function pickLeader({ frame, me, mates, hands, tools, bout }: Situation): void {
  const fitness = (unit: UnitDetail) =>
    unit.down || unit.move === 0
      ? -Infinity
      : unit.hp / unit.maxHp +
        FITNESS.canShoot * Number(unit.weapons.some(canShoot)) +
        FITNESS.hasGas * Number(!bout && tools.gas && canMadden(unit)) +
        FITNESS.hasGrenade * Number(unit.grenades.length > 0) +
        FITNESS.readsMonster * Number(bout !== undefined && isKeen(unit)) +
        FITNESS.crippled * Number(isCrippled(unit) && unit.medkits === 0) +
        FITNESS.isSteeredNow * Number(unit === me);
  const leader = best([me, ...mates.flatMap(({ id }) => frame.detail(id) ?? [])], fitness);
  if (leader && leader !== me) hands.command({ select: leader.id });
}
