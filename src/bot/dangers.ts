// Ground that is about to hurt: grenades, fire, lit barrels, monsters' marks and charges, snipers' lasers.
import type { GrenadeSpec } from '../content/catalog.ts';
import { SENSES } from '../content/rules.ts';
import { STOPS, TILE } from '../content/tiles.ts';
import { TICKS_PER_SECOND } from '../content/vocabulary.ts';
import { areaCovers } from '../sim/monsters/areas.ts';
import { covers, isInHazard, isWorthWaitingOut, ticksToWashOff } from './clouds.ts';
import { ahead, apart, best, CROSS, KEYS, missBy, type Spot, STILL } from './geometry.ts';
import { CLOUDS, FIGHTING, REFLEXES } from './habits.ts';
import { canWalkTo, Walk } from './legs.ts';
import type { Routes } from './routes.ts';
import { effectOf, reachOf, type Situation } from './situation.ts';

type Ground = (place: Spot) => boolean;

export interface Danger {
  readonly covers: Ground;
  /** Until it strikes; 0 for one that already does. */
  readonly ticksLeft: number;
}

/** A laser follows its target for most of its time, so stepping out early is no use. */
const LASER_LOCKS = 0.6;
const CHARGE_LENGTH = 10;
const ESCAPE_WALK = 24;
/** A straight way out is looked for in steps of this length, and no farther than this. */
const PACE = 0.4;
const FARTHEST_DASH = 5;
const MARGIN = FIGHTING.safetyMargin;

/** Widens a danger, for a survivor who never stands just where it means to. */
const padded =
  (danger: Ground): Ground =>
  (place) =>
    CROSS.some((edge) => danger(ahead(place, edge, MARGIN / 2)));

const blastOf = ({ frame }: Situation, center: Spot, spec: GrenadeSpec): Ground =>
  padded(
    (place) =>
      apart(center, place) <= reachOf(spec) + MARGIN / 2 &&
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
  const grounds = clouds.map((cloud) => (place: Spot) => covers(now, cloud, place, CLOUDS.margin / 2));
  return [...blasts, ...grounds].map((ground) => ({ covers: ground, ticksLeft: 0 }));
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
      dangers.push({ covers: blastOf(now, landing, grenade.spec), ticksLeft: grenade.fuse ?? 0 });
  }
  for (const prop of now.props)
    if (prop.lit?.effect.outlook.harmsSquad && memory.hasNoticed(`prop ${prop.key}`, tick))
      dangers.push({ covers: blastOf(now, prop, prop.lit.effect), ticksLeft: prop.lit.ticksLeft });
  for (const { area, shift, ticksLeft } of now.marks)
    dangers.push({ covers: padded(({ x, y }) => areaCovers(chart.tiles, area, x - shift.x, y - shift.y)), ticksLeft });
  for (const foe of memory.foes) {
    const { activity, progress, facingX, facingY, radius } = foe.view;
    const isLaser = activity === 'aiming' && progress > LASER_LOCKS;
    if (!foe.visible || !(isLaser || activity === 'charging')) continue;
    const end = ahead(foe, { x: facingX, y: facingY }, isLaser ? 2 * REFLEXES.viewRange : CHARGE_LENGTH);
    const line: Ground = (place) =>
      missBy(foe, end, place) < me.radius + radius + MARGIN / 2 && chart.isClear(foe, place);
    dangers.push({ covers: line, ticksLeft: 0 });
  }
  return dangers;
}

/** How far it is to safety in a straight line; Infinity if something is in the way. */
function wayOut(now: Situation, direction: Spot, isRefuge: Ground): number {
  for (let length = PACE; length <= FARTHEST_DASH; length += PACE) {
    const place = ahead(now.me, direction, length);
    if (isRefuge(place)) return canWalkTo(now, place) ? length : Infinity;
  }
  return Infinity;
}

/** Runs out of any danger, and keeps the survivor from walking into one. Says whether it is running. */
export function evade(now: Situation, dangers: readonly Danger[], routes: Routes): boolean {
  const { me, hands, chart, bout } = now;
  const isUnsafe = (place: Spot) => dangers.some((danger) => danger.covers(place));
  if (!isUnsafe(me)) {
    if (isUnsafe(ahead(me, hands.move, MARGIN))) hands.move = STILL;
    if (hands.move === STILL || isUnsafe(ahead(me, hands.move, FARTHEST_DASH / 2))) hands.release('dodge');
    return false;
  }
  const isFree = (place: Spot) => !now.threats.some((foe) => apart(foe, place) < foe.view.radius + me.radius);
  const isRefuge = (place: Spot) => !isUnsafe(place) && isFree(place) && !isInHazard(now, place);
  const ticksLeft = Math.min(...dangers.map((danger) => (danger.covers(me) ? danger.ticksLeft : Infinity)));
  const walkable = (me.move * ticksLeft) / TICKS_PER_SECOND;
  let length = hands.move === STILL ? Infinity : wayOut(now, hands.move, isRefuge);
  if (length > walkable) {
    const direction = best(KEYS, (way) => -wayOut(now, way, isRefuge));
    const isGoal = (cell: number) => isRefuge(chart.spotOf(cell));
    const search = { isGoal, maxWalk: ESCAPE_WALK, inHaste: true, throughClouds: true };
    const path = direction ? null : routes.find(now, search);
    if (direction) [hands.move, length] = [direction, wayOut(now, direction, isRefuge)];
    else if (path) new Walk(path).follow(now);
    else return false;
    if (path) length = path.length;
  }
  const isLate = length + MARGIN > walkable;
  if (isLate || !bout?.foe.view.hearing) hands.press('sprint');
  // Nobody sprints with the trigger down.
  if (isLate && ticksLeft > 0) hands.release('fire');
  if (isLate && me.dodgeRecharge === 0 && length > 2 * PACE) hands.press('dodge');
  return true;
}
