// Getting out of sight.
import { isInHazard, isInSight } from './clouds.ts';
import { apart, type Spot } from './geometry.ts';
import { FIGHTING, REFLEXES } from './habits.ts';
import { Walk } from './legs.ts';
import { type Foe, hasGun } from './memory.ts';
import type { Routes } from './routes.ts';
import { heldBy, type Situation } from './situation.ts';

export const isHidden = (now: Situation, place: Spot, from: readonly Foe[]): boolean =>
  !from.some((foe) => apart(foe, place) < REFLEXES.viewRange && isInSight(now, foe, place));

/** The enemies who could shoot the survivor where it stands. */
export const gunsOn = (now: Situation): Foe[] =>
  now.threats.filter((foe) => hasGun(foe) && isInSight(now, foe, now.me));

/** Whether to give ground: too many guns, or any while reloading, healing or waiting for gas. */
export function wantsShelter(now: Situation, waiting: boolean): boolean {
  const { me } = now;
  const isBusy = waiting || me.activity === 'healing' || heldBy(me)?.loaded === 0;
  return gunsOn(now).length >= (isBusy ? 1 : FIGHTING.outgunnedBy);
}

/** Heads for the nearest place that some enemies cannot see. Says whether there is one. */
export function takeShelter(now: Situation, routes: Routes, from: readonly Foe[] = now.threats): boolean {
  const { chart, threats } = now;
  const isGoal = (cell: number) => {
    const place = chart.spotOf(cell);
    return (
      isHidden(now, place, from) &&
      !isInHazard(now, place) &&
      !threats.some((foe) => apart(foe, place) < FIGHTING.bladeGap / 2)
    );
  };
  const path = routes.find(now, { isGoal, maxWalk: FIGHTING.hidingWalk, inHaste: true });
  if (path) new Walk(path).follow(now);
  return path !== null;
}
