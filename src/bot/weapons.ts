// Which gun suits what.
import type { WeaponSpec } from '../content/catalog.ts';
import type { CarriedWeapon, UnitDetail } from '../sim/frame/frame.ts';
import { best } from './geometry.ts';
import { FIGHTING } from './habits.ts';
import { canShoot, heldBy, type Situation } from './situation.ts';

/** About what a soldier's armor takes off a bullet. */
const USUAL_ARMOR = 3;
const USUAL_RANGE = 7;
/** Another gun must be this much better to be worth the change. */
const WORTH_CHANGING = 1.25;

/** How far from an enemy a weapon is at its best. */
export const standoffOf = ({ type, range, spread }: WeaponSpec): number =>
  type === 'melee' ? range : Math.min(range * 0.6, FIGHTING.farthestStand, FIGHTING.spreadTimesRange / (spread || 1));

/** Damage a second that lands at a distance, reloading included. */
function powerOf(spec: WeaponSpec, distance: number): number {
  if (spec.type !== 'gun' || distance > spec.range) return 0;
  const rate = spec.magazine / (spec.magazine / spec.shotsPerSecond + spec.reloadSeconds);
  const landing = Math.min(1, FIGHTING.spreadTimesRange / (spec.spread * distance || 1));
  return Math.max(1, spec.damage - USUAL_ARMOR) * spec.pellets * rate * landing;
}

export function draw({ me, hands }: Situation, weapon: CarriedWeapon | undefined): void {
  if (weapon && weapon.spec !== me.weapon) hands.command({ weapon: weapon.spec.kind });
}

/** Draws the best gun for a distance. With an enemy on top of it, a loaded one beats a reload. */
export function drawBestGun(now: Situation, distance = USUAL_RANGE): void {
  const { me } = now;
  const pressed = distance < FIGHTING.bladeGap;
  const score = ({ spec, loaded }: CarriedWeapon) =>
    (1 + powerOf(spec, distance)) * (spec === me.weapon ? WORTH_CHANGING : 1) * (pressed && loaded === 0 ? 0.1 : 1);
  draw(now, best(me.weapons.filter(canShoot), score));
}

/** Reloads in a lull, the gun that is put away first. */
export function tendGuns(now: Situation): void {
  const { me, hands } = now;
  if (me.activity === 'reloading') return;
  const isLow = ({ spec, loaded, spare, usable }: CarriedWeapon) =>
    usable && spec.type === 'gun' && spare > 0 && loaded < spec.magazine * FIGHTING.reloadBelow;
  const held = heldBy(me);
  if (held && isLow(held)) hands.press('reload');
  else if (me.weapons.some(isLow)) draw(now, me.weapons.find(isLow));
  else drawBestGun(now);
}

/** Whether a weapon on the ground beats the one that it would replace. An endless gun is never given up. */
export function isUpgrade(me: UnitDetail, spec: WeaponSpec): boolean {
  if (spec.type !== 'gun' || (spec.hands === 2 && me.weapons.some(({ usable }) => !usable))) return false;
  if (me.weapons.length < 2) return true;
  const replaced = me.weapons[spec.hands === 2 ? 0 : 1];
  if (!canShoot(replaced)) return true;
  return replaced.spare < Infinity && powerOf(spec, USUAL_RANGE) > powerOf(replaced.spec, USUAL_RANGE) * WORTH_CHANGING;
}
