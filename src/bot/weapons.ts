// Which gun suits what.
import type { WeaponSpec } from '../content/catalog.ts';
import type { CarriedWeapon, UnitDetail } from '../sim/frame/frame.ts';
import { best } from './geometry.ts';
import { FIGHTING } from './habits.ts';
import type { Foe } from './memory.ts';
import { canShoot, heldBy, isDartGun, type Situation, USUAL_ARMOR } from './situation.ts';

const USUAL_RANGE = 7;
/** It stands no farther off than this share of a gun's range. */
const SURE_RANGE = 0.6;
/** What an empty gun is worth, as a share of a loaded one, with an enemy close. */
const WHEN_EMPTY = 0.1;
/** Another gun must be this much better to be worth the change. */
const WORTH_CHANGING = 1.25;

/** How far from an enemy a weapon is at its best. */
export const standoffOf = ({ type, range, spread }: WeaponSpec): number =>
  type === 'melee'
    ? range
    : Math.min(range * SURE_RANGE, FIGHTING.farthestStand, FIGHTING.spreadTimesRange / (spread || 1));

/** Damage a second that lands at a distance, reloading included. */
function powerOf(spec: WeaponSpec, distance: number): number {
  if (spec.type !== 'gun' || distance > spec.range) return 0;
  const rate = spec.magazine / (spec.magazine / spec.shotsPerSecond + spec.reloadSeconds);
  const landing = Math.min(1, FIGHTING.spreadTimesRange / (spec.spread * distance || 1));
  return (Math.max(1, spec.damage - USUAL_ARMOR) + spec.outlook.damage) * spec.pellets * rate * landing;
}

function draw({ me, hands }: Situation, weapon: CarriedWeapon | undefined): void {
  if (weapon && weapon.spec !== me.weapon) hands.command({ weapon: weapon.spec.kind });
}

/** With an enemy on top of it, a loaded gun beats a better one that needs a reload. */
function bestGun(me: UnitDetail, distance: number): CarriedWeapon | undefined {
  const pressed = distance < FIGHTING.bladeGap;
  const score = ({ spec, loaded }: CarriedWeapon) =>
    (1 + powerOf(spec, distance)) *
    (spec === me.weapon ? WORTH_CHANGING : 1) *
    (pressed && loaded === 0 ? WHEN_EMPTY : 1);
  return best(me.weapons.filter(canShoot), score);
}

/** The gun to down someone with unheard, while nobody has noticed the squad. */
export function quietGunFor({ me, threats }: Situation, foe: Foe): CarriedWeapon | undefined {
  if (threats.length > 0 || foe.view.mood === 'alert' || foe.view.monster) return undefined;
  return me.weapons.find((weapon) => canShoot(weapon) && weapon.spec.noise <= FIGHTING.quiet);
}

export const drawBestGun = (now: Situation, distance: number, target?: Foe): void =>
  draw(now, (target && quietGunFor(now, target)) ?? bestGun(now.me, distance));

/** Reloads the gun in hand. In a lull it then draws any other that is low, and at last goes back to the best. */
export function tendGuns(now: Situation): void {
  const { me, hands, threats } = now;
  if (me.activity === 'reloading') return;
  const isLow = ({ spec, loaded, spare, usable }: CarriedWeapon) =>
    usable && spec.type === 'gun' && spare > 0 && loaded < spec.magazine * FIGHTING.reloadBelow;
  const held = heldBy(me);
  if (held && isLow(held)) hands.press('reload');
  else if (threats.length === 0) draw(now, me.weapons.find(isLow) ?? bestGun(me, USUAL_RANGE));
}

/** Whether a weapon on the ground beats the one that it would replace. An endless gun is never given up. */
export function isUpgrade(me: UnitDetail, spec: WeaponSpec): boolean {
  if (spec.type !== 'gun' || (spec.hands === 2 && me.weapons.some(({ usable }) => !usable))) return false;
  if (me.weapons.length < 2) return true;
  const replaced = me.weapons[spec.hands === 2 ? 0 : 1];
  if (isDartGun(spec)) return me.weapons.some((kept) => kept !== replaced && canShoot(kept) && kept.spare === Infinity);
  if (isDartGun(replaced.spec) && replaced.loaded + replaced.spare > 0) return !me.weapons.some(canShoot);
  if (!canShoot(replaced)) return true;
  return replaced.spare < Infinity && powerOf(spec, USUAL_RANGE) > powerOf(replaced.spec, USUAL_RANGE) * WORTH_CHANGING;
}
