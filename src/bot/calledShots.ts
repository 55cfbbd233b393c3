// Which zone to call, and on whom a called shot is worth its recharge.
import { ZONES, type Zone } from '../content/vocabulary.ts';
import { best } from './geometry.ts';
import { CALLS } from './habits.ts';
import type { Foe } from './memory.ts';
import { harmByZone, isGuardedAgainst, isSupport, meanHarm } from './reading.ts';
import type { Situation } from './situation.ts';

function zoneOnMonster({ bout }: Situation, foe: Foe): Zone | null {
  const chance = bout?.foe === foe ? bout.chance : null;
  return chance?.isNow && foe.view.progress < CALLS.tooLate ? chance.zone : null;
}

function zoneOnSoldier(now: Situation, { view }: Foe, damage: number): Zone | null {
  const harm = harmByZone(now, view, damage);
  const isShielded = isGuardedAgainst(view, now.me);
  if (view.masked && !isShielded) return 'head';
  const isHard = isShielded || meanHarm(view, harm) < damage * CALLS.armoredBelow;
  if (!isHard && view.mood !== 'calm' && !isSupport(now.frame, view)) return null;
  // One who must walk up to strike is stopped by its legs.
  const worth = (zone: Zone) => harm(zone) * (zone === 'legs' && view.weapon?.type === 'melee' ? CALLS.laming : 1);
  return best(ZONES, worth) ?? null;
}

/** A monster's open zone, a mask, the way past a shield or plate, or one shot to down a sentry, a medic or an officer. */
export function callShot(now: Situation, foe: Foe): void {
  const { me, hands, tools, bout } = now;
  const { id, monster } = foe.view;
  if (!tools.calledShots || me.calledShotRecharge > 0 || !me.weapon || (bout && !monster)) return;
  const zone = monster ? zoneOnMonster(now, foe) : zoneOnSoldier(now, foe, me.weapon.damage);
  if (zone && (me.calledShot?.unit !== id || me.calledShot.zone !== zone))
    hands.command({ calledShot: { unit: id, zone } });
}
