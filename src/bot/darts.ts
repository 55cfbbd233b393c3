// Whom to madden with a dart.
import type { WeaponSpec } from '../content/catalog.ts';
import { mayMadden } from './bystanders.ts';
import { apart, best } from './geometry.ts';
import { DARTS, FIGHTING } from './habits.ts';
import { type Foe, isBrawling, isStillThere } from './memory.ts';
import { gunsOn } from './shelter.ts';
import { isDartGun, type Situation } from './situation.ts';

export interface DartPlan {
  readonly gun: WeaponSpec;
  readonly foe: Foe;
}

/** What shows of an enemy's strength: its size, a mask that gas cannot get past, and a heavy weapon. */
function worthOf({ view: { monster, masked, weapon } }: Foe): number {
  const isHeavy = weapon !== null && weapon.damage * weapon.pellets * weapon.shotsPerSecond > DARTS.heavyDamage;
  return (
    DARTS.worth.monster * Number(monster) + DARTS.worth.masked * Number(masked) + DARTS.worth.heavy * Number(isHeavy)
  );
}

/** The strongest enemy that it can hit and that has company to turn on, unless the survivor is hard pressed. */
export function planDart(now: Situation, canHit: (foe: Foe) => boolean): DartPlan | undefined {
  const { me, memory, threats, tick, chart } = now;
  const gun = me.weapons.find(({ spec, loaded, usable }) => isDartGun(spec) && usable && loaded > 0)?.spec;
  if (!gun || !now.tools.gas || gunsOn(now).length >= FIGHTING.outgunnedBy) return undefined;
  if (threats.length > 0 && apart(me, threats[0]) < FIGHTING.bladeGap) return undefined;
  if (memory.foes.some((foe) => foe.visible && isBrawling(foe))) return undefined;
  const foe = best(memory.foes, (foe) => {
    if (!foe.visible || apart(me, foe) > gun.range * DARTS.sureRange) return -Infinity;
    const company = memory.foes.filter(
      (other) =>
        other !== foe && isStillThere(other, tick) && apart(other, foe) < DARTS.company && chart.isClear(foe, other),
    );
    const worth = worthOf(foe) + Math.min(company.length, DARTS.leastWorth);
    const suits = company.length > 0 && worth >= DARTS.leastWorth && mayMadden(now, foe, DARTS.company / 2);
    return suits && canHit(foe) ? worth : -Infinity;
  });
  return foe && { gun, foe };
}
