// Ground that is about to hurt: grenades, fire, lit barrels, monsters' marks and charges, snipers' lasers.
import type { GrenadeSpec } from '../content/catalog.ts';
import { SENSES } from '../content/rules.ts';
import { STOPS, TILE } from '../content/tiles.ts';
import { TICKS_PER_SECOND } from '../content/vocabulary.ts';
import { areaCovers } from '../sim/monsters/areas.ts';
import { covers, isInHazard, isWorthWaitingOut, ticksToWashOff } from './clouds.ts';
import { ahead, apart, CROSS, missBy, type Spot, STILL } from './geometry.ts';
import { CLOUDS, FIGHTING, REFLEXES } from './habits.ts';
import { Walk } from './legs.ts';
import type { Routes } from './routes.ts';
import { effectOf, type Situation } from './situation.ts';

export type Danger = (place: Spot) => boolean;

/** A laser follows its target for most of its time, so stepping out early is no use. */
const LASER_LOCKS = 0.6;
const CHARGE_LENGTH = 10;
const ESCAPE_WALK = 24;
const MARGIN = FIGHTING.safetyMargin;

/** Widens a danger, for a survivor who never stands just where it means to. */
const padded =
  (danger: Danger): Danger =>
  (place) =>
    CROSS.some((edge) => danger(ahead(place, edge, MARGIN / 2)));

export const blastOf = ({ frame }: Situation, center: Spot, { radius }: GrenadeSpec): Danger =>
  padded(
    (place) =>
      apart(center, place) <= radius + MARGIN / 2 &&
      frame.tiles.isClear(center.x, center.y, place.x, place.y, STOPS.sight),
  );

/** On an errand, whose way avoids clouds wherever it can, only those that will soon clear hold it up. */
export function cloudDangers(now: Situation, isOnErrand: boolean): Danger[] {
  const { frame, hazards, props } = now;
  const clouds = hazards.filter((cloud) => !isOnErrand || isWorthWaitingOut(now, cloud));
  const blasts = props.flatMap((prop) => {
    const effect = effectOf(frame, prop);
    const isCatching = clouds.some(
      (cloud) => cloud.spec.ignites && apart(cloud, prop) < cloud.radius + CLOUDS.spreadsTo,
    );
    return isCatching && effect?.outlook.harmsSquad ? [blastOf(now, prop, effect)] : [];
  });
  return [...blasts, ...clouds.map((cloud) => (place: Spot) => covers(now, cloud, place, CLOUDS.margin / 2))];
}

/** Runs for water, if there is any near enough to put out what burns. Says whether it is running. */
export function washOff(now: Situation, routes: Routes): boolean {
  const { me, chart, hands } = now;
  const maxWalk = Math.min(CLOUDS.waterWalk, (ticksToWashOff(now) / TICKS_PER_SECOND) * me.move);
  const isGoal = (cell: number) => chart.tiles.kinds[cell] === TILE.water;
  const path = maxWalk > 0 ? routes.find(now, { isGoal, maxWalk, inHaste: true, throughClouds: true }) : null;
  if (!path) return false;
  new Walk(path).follow(now);
  hands.press('sprint');
  return true;
}

export function dangersIn(now: Situation): Danger[] {
  const { frame, tick, me, memory, chart } = now;
  const dangers: Danger[] = [];
  for (const grenade of frame.grenades()) {
    const landing = { x: grenade.landing[0], y: grenade.landing[1] };
    if (!grenade.spec.outlook.harmsSquad || apart(me, landing) > SENSES.grenadeNotice + grenade.spec.radius) continue;
    if (grenade.side === 'squad' || memory.hasNoticed(`grenade ${grenade.key}`, tick))
      dangers.push(blastOf(now, landing, grenade.spec));
  }
  for (const prop of now.props)
    if (prop.lit?.effect.outlook.harmsSquad && memory.hasNoticed(`prop ${prop.key}`, tick))
      dangers.push(blastOf(now, prop, prop.lit.effect));
  for (const { area, age, unit } of frame.cards())
    if (
      area &&
      (frame.unit(unit)?.seen || frame.squadSees(area.x, area.y)) &&
      memory.hasNoticed(`card ${tick - age} ${unit}`, tick)
    )
      dangers.push(padded(({ x, y }) => areaCovers(chart.tiles, area, x, y)));
  for (const foe of memory.foes) {
    const { activity, progress, facingX, facingY, radius } = foe.view;
    const isLaser = activity === 'aiming' && progress > LASER_LOCKS;
    if (!foe.visible || !(isLaser || activity === 'charging')) continue;
    const end = ahead(foe, { x: facingX, y: facingY }, isLaser ? 2 * REFLEXES.viewRange : CHARGE_LENGTH);
    dangers.push((place) => missBy(foe, end, place) < me.radius + radius + MARGIN / 2 && chart.isClear(foe, place));
  }
  return dangers;
}

/** Runs out of any danger, and keeps the survivor from walking into one. Says whether it is running. */
export function evade(now: Situation, dangers: readonly Danger[], routes: Routes): boolean {
  const { me, hands, chart } = now;
  const isUnsafe = (place: Spot) => dangers.some((danger) => danger(place));
  if (!isUnsafe(me)) {
    if (isUnsafe(ahead(me, hands.move, MARGIN))) hands.move = STILL;
    return false;
  }
  const isFree = (place: Spot) => !now.threats.some((foe) => apart(foe, place) < foe.view.radius + 1);
  const isRefuge = (place: Spot) => !isUnsafe(place) && isFree(place) && !isInHazard(now, place);
  const isGoal = (cell: number) => isRefuge(chart.spotOf(cell));
  const path = routes.find(now, { isGoal, maxWalk: ESCAPE_WALK, inHaste: true, throughClouds: true });
  if (!path) return false;
  new Walk(path).follow(now);
  hands.press('sprint');
  if (me.dodgeRecharge === 0 && path.length > 2) hands.press('dodge');
  return true;
}
