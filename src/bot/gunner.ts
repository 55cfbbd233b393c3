import type { WeaponSpec } from '../content/catalog.ts';
import { PROP_RADIUS } from '../content/rules.ts';
import { STOPS } from '../content/tiles.ts';
import { TICKS_PER_SECOND } from '../content/vocabulary.ts';
import type { ThingView, UnitView } from '../sim/frame/frame.ts';
import { mustFall } from './agenda.ts';
import { isBystanderInLine, isBystanderNear, mayMadden } from './bystanders.ts';
import { callShot } from './calledShots.ts';
import { harmsOthers } from './clouds.ts';
import { planDart } from './darts.ts';
import { ahead, apart, best, COMPASS, missBy, type Spot, STILL, toward } from './geometry.ts';
import { DARTS, FIGHTING, GRENADIER, MONSTERS, REFLEXES } from './habits.ts';
import { type Foe, isBrawling, isGassable, isHostile, isOutOfAction } from './memory.ts';
import { isOpenTo } from './monsterWatch.ts';
import { harmByZone, isGuardedAgainst, isSupport, meanHarm } from './reading.ts';
import { canShoot, effectOf, heldBy, isDartGun, type Situation } from './situation.ts';
import { drawBestGun, standoffOf } from './weapons.ts';

/** Ticks by which the crosshair trails a moving mark. */
const HAND_LAG = 1 / REFLEXES.aimEase;
/** It fires once the crosshair's line passes this near its mark. */
const ON_TARGET = 0.45;
const KNIFE_REACH = 0.6;
/** It lets the recoil settle when the spread, in degrees, times the range is more than this. */
const WILD = 55;
/** With an empty gun and a soldier this near, it strikes and does not wait for the reload. */
const TOO_NEAR_TO_RELOAD = 1.5;
/** A target is chosen as if it were this many tiles nearer. */
const URGENCY = {
  hostile: 8,
  aimingLaser: 5,
  support: 5,
  shielded: -4,
  monster: -10,
  opening: 16,
  alreadyChosen: 3,
  atCharge: 4,
  behindBystander: -8,
};
/** The fewest enemies that a barrel is worth. */
const BARREL_WORTH = 2;

/** Whether setting off a prop would hurt a survivor or a bystander. */
export function isTooNear(now: Situation, prop: ThingView): boolean {
  const effect = effectOf(now.frame, prop);
  if (!effect?.outlook.harmsSquad) return false;
  const isInReach = (unit: UnitView) => !unit.down && apart(unit, prop) < effect.radius + FIGHTING.safetyMargin;
  return [now.me, ...now.mates].some(isInReach) || isBystanderNear(now, prop, effect.radius);
}

/** Whether a shot from a place gets to a mark, without setting off a barrel beside the squad. */
function hasLine(now: Situation, from: Spot, mark: Spot): boolean {
  return (
    now.frame.tiles.isClear(from.x, from.y, mark.x, mark.y, STOPS.sight) &&
    !now.props.some((prop) => missBy(from, mark, prop) < PROP_RADIUS * 2 && isTooNear(now, prop))
  );
}

/** The same, and with no bystander in the way. */
export const hasShot = (now: Situation, from: Spot, mark: Spot): boolean =>
  hasLine(now, from, mark) && !isBystanderInLine(now, from, mark);

/** A barrel or a gas tank with enough enemies around it. */
function propWorthShooting(now: Situation): ThingView | undefined {
  const { frame, me, memory, chart, tick } = now;
  return now.props.find((prop) => {
    const effect = effectOf(frame, prop);
    if (!effect || prop.lit || apart(me, prop) > FIGHTING.farthestStand) return false;
    const isTank = effect.outlook.maddens;
    if (isTank ? !now.tools.gas || !mayMadden(now, prop, effect.radius) : !harmsOthers(frame.catalog, effect))
      return false;
    const caught = memory.foes.filter(
      (foe) =>
        tick - foe.seenAt < FIGHTING.fresh &&
        apart(foe, prop) < effect.radius &&
        (isTank ? isGassable(foe) : !isBrawling(foe)) &&
        chart.isClear(prop, foe),
    );
    return caught.length >= (isTank ? GRENADIER.gasWorth : BARREL_WORTH) && hasShot(now, me, prop);
  });
}

/** Whether a bullet fired now would get through a monster's hide, or is worth trying because it costs nothing. */
function isWorthABullet(now: Situation, foe: Foe): boolean {
  const { me, bout } = now;
  const chance = bout?.foe === foe ? bout.chance : null;
  if (chance?.isNow && (isOpenTo(chance, me) || me.calledShot?.zone === chance.zone)) return true;
  const damage = me.weapon?.damage ?? 0;
  const share = meanHarm(foe.view, harmByZone(now, foe.view, damage)) / damage;
  return share > (heldBy(me)?.spare === Infinity && !chance ? 0 : MONSTERS.worthABullet);
}

/** Picks targets, aims as a hand does, and fires. */
export class Gunner {
  target: Foe | undefined;
  private readyAt = 0;
  private error = STILL;
  private lead = 1;
  private errorUntil = 0;
  private clickedAt = -Infinity;
  private dartedAt = -Infinity;
  private baitAt = 0;
  private loadedBefore = 0;

  /** With `provokedOnly`, it leaves alone those who leave it alone. */
  chooseTarget(now: Situation, provokedOnly: boolean): void {
    const { me, tick, memory, agenda, threats, frame, bout } = now;
    const charges = memory.bystanders.filter(({ id }) => agenda.charges.has(id));
    const target = best(memory.foes, (foe) => {
      const distance = apart(me, foe);
      const hostile = isHostile(foe);
      if (!foe.visible || (tick < foe.ignoredUntil && !(hostile && distance < FIGHTING.bladeGap))) return -Infinity;
      if (isOutOfAction(foe) && (threats.length > 0 || !mustFall(agenda, foe.view.id))) return -Infinity;
      const isOpen = bout?.foe === foe && (bout.chance !== null || foe.helpless);
      if (!hostile && !isOpen && (provokedOnly || tick < foe.passedOverUntil || distance > FIGHTING.farthestShot))
        return -Infinity;
      if (!hasLine(now, me, foe)) return -Infinity;
      const urgency =
        URGENCY.hostile * Number(hostile) +
        URGENCY.aimingLaser * Number(foe.view.activity === 'aiming') +
        URGENCY.support * Number(isSupport(frame, foe.view)) +
        URGENCY.shielded * Number(!foe.view.monster && isGuardedAgainst(foe.view, me)) +
        URGENCY.opening * Number(isOpen) +
        URGENCY.monster * Number(foe.view.monster) +
        URGENCY.atCharge * Number(charges.some((unit) => apart(unit, foe) < FIGHTING.bladeGap)) +
        URGENCY.behindBystander * Number(isBystanderInLine(now, me, foe)) +
        URGENCY.alreadyChosen * Number(foe === this.target);
      return urgency - distance;
    });
    // A step toward an enemy can hide it, and the next step of the errand show it again, without end.
    if (this.target && !target) this.target.passedOverUntil = tick + FIGHTING.walkOnTicks;
    // Before it breaks the quiet, it takes the time to see who else is there and to think of a grenade.
    const isQuiet = threats.length === 0 && target?.view.mood === 'calm' && !this.target;
    if (target !== this.target)
      this.readyAt = Math.max(isQuiet ? tick + FIGHTING.sizingUp : 0, tick + REFLEXES.quickest / 2);
    this.target = target;
  }

  /** Points at a mark, and fires when the crosshair is on it. */
  shootAt(now: Situation, mark: Spot): void {
    const { me, hands, tick } = now;
    hands.mark = mark;
    const line = ahead(me, toward(me, hands.crosshair ?? mark), apart(me, mark));
    if (apart(line, mark) > ON_TARGET || tick < this.readyAt || isBystanderInLine(now, me, line)) return;
    if (me.weapon?.automatic) hands.press('fire');
    else if (tick - this.clickedAt >= REFLEXES.clickEvery) {
      this.clickedAt = tick;
      hands.press('fire');
    }
  }

  /** Where to point: ahead of a moving enemy, and off by the error of the hand. */
  private markOn({ frame, me, tick, dice }: Situation, foe: Foe): Spot {
    // The eye follows the one target more closely than it scans the rest.
    const live = frame.unit(foe.view.id);
    const view = live?.seen ? live : foe.view;
    const distance = apart(me, view);
    if (tick >= this.errorUntil) {
      const size = dice.fraction() * (REFLEXES.aimError + REFLEXES.aimErrorPerTile * distance);
      this.error = ahead(STILL, dice.pick(COMPASS), size);
      this.lead = dice.between(REFLEXES.leastLead, 1);
      this.errorUntil = tick + REFLEXES.aimErrorLasts;
    }
    const flight = me.weapon?.type === 'gun' ? (distance / me.weapon.bulletSpeed) * TICKS_PER_SECOND : 0;
    const velocity = { x: view.x - view.previousX, y: view.y - view.previousY };
    return ahead(ahead(view, velocity, HAND_LAG + flight * this.lead), this.error, 1);
  }

  /** Counts the time spent on an enemy, and gives up on one that will not fall. */
  private loseHeart({ tick }: Situation, foe: Foe): void {
    foe.foughtFor += REFLEXES.thinkEvery;
    if (foe.foughtFor < (foe.view.monster ? FIGHTING.monsterPatience : FIGHTING.patience)) return;
    foe.foughtFor = 0;
    foe.ignoredUntil = tick + FIGHTING.truce;
  }

  /** Whether a dart is on its way, or has only just struck. */
  isAwaitingDart({ tick }: Situation): boolean {
    return tick < this.dartedAt + DARTS.takesHoldIn;
  }

  /** Maddens an enemy, if one is worth a dart. Says whether it is busy with that. */
  dart(now: Situation): boolean {
    const { me, hands, tick } = now;
    const plan = planDart(now, (foe) => hasShot(now, me, foe));
    if (!plan || (this.isAwaitingDart(now) && me.weapon !== plan.gun)) return false;
    hands.mark = this.markOn(now, plan.foe);
    if (me.weapon === plan.gun) this.shootAt(now, hands.mark);
    else hands.command({ weapon: plan.gun.kind });
    if (this.clickedAt === tick) this.dartedAt = tick;
    return true;
  }

  /** Attacks the target, or a prop that does the job better. Says whether it has anything to shoot at. */
  attack(now: Situation): boolean {
    const { me } = now;
    const { target } = this;
    const armed = me.weapons.some(canShoot);
    const distance = target ? apart(me, target) : Infinity;
    const prop = armed && distance > FIGHTING.bladeGap ? propWorthShooting(now) : undefined;
    if (prop && apart(me, prop) < (me.weapon?.range ?? 0)) {
      if (me.weapon && isDartGun(me.weapon)) drawBestGun(now, apart(me, prop));
      else this.shootAt(now, prop);
      return true;
    }
    if (!target || !me.weapon) return false;

    this.loseHeart(now, target);
    drawBestGun(now, distance, target);
    callShot(now, target);
    if (target.view.monster && !isWorthABullet(now, target)) this.bideTime(now, target);
    else {
      if (target.view.monster && (target.view.opening || !isGuardedAgainst(target.view, me))) target.foughtFor = 0;
      this.strikeOrShoot(now, me.weapon, target);
    }
    return true;
  }

  /** Keeps its aim on a monster that is not open, and reloads. One that sleeps, or waits for a noise, gets a shot. */
  private bideTime(now: Situation, target: Foe): void {
    const { me, hands, tick, bout } = now;
    const loaded = heldBy(me)?.loaded ?? 0;
    hands.mark = bout?.chance ?? this.markOn(now, target);
    if (loaded < this.loadedBefore) this.baitAt = tick + MONSTERS.baitEvery;
    this.loadedBefore = loaded;
    const isIdle = !bout || (bout.foe.view.hearing !== null && !bout.isBusy);
    if (isIdle && tick >= this.baitAt && loaded > 0) this.shootAt(now, hands.mark);
    else if (!bout?.chance && loaded < (me.weapon?.magazine ?? 0) * FIGHTING.reloadBelow) hands.press('reload');
  }

  private strikeOrShoot(now: Situation, weapon: WeaponSpec, target: Foe): void {
    const { me, hands, tick } = now;
    const { monster, radius } = target.view;
    const distance = apart(me, target);
    const held = heldBy(me);
    hands.mark = this.markOn(now, target);
    if (!held || !canShoot(held) || (held.loaded === 0 && !monster && distance < TOO_NEAR_TO_RELOAD)) {
      const reach = weapon.type === 'melee' ? weapon.range : KNIFE_REACH;
      if (distance < me.radius + reach + radius) hands.press('melee');
      return;
    }
    const isWild =
      weapon.automatic && distance >= standoffOf(weapon) / 2 && me.spread * distance >= WILD * (radius / me.radius);
    const isBetweenBursts = isWild && tick % TICKS_PER_SECOND >= TICKS_PER_SECOND / 2;
    if (distance < weapon.range && !isBetweenBursts) this.shootAt(now, hands.mark);
  }
}
