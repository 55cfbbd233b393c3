// Which grenade to throw, where to, and where from.
import type { Catalog, GrenadeSpec } from '../content/catalog.ts';
import { CLOUD, THROWING } from '../content/rules.ts';
import { STOPS } from '../content/tiles.ts';
import { isBystanderNear, mayMadden } from './bystanders.ts';
import { cloudsOf, harmsOthers } from './clouds.ts';
import { ahead, apart, best, CROSS, KEYS, missBy, type Spot, toward } from './geometry.ts';
import { isTooNear } from './gunner.ts';
import { CLOUDS, GRENADIER, MONSTERS } from './habits.ts';
import { Walk } from './legs.ts';
import { type Foe, isBrawling, isOutOfAction, isStillThere } from './memory.ts';
import { harmByZone, isSupport, meanHarm } from './reading.ts';
import type { Routes } from './routes.ts';
import { gunsOn, isHidden } from './shelter.ts';
import { isInHurry, reachOf, type Situation } from './situation.ts';

export interface ThrowPlan {
  readonly spec: GrenadeSpec;
  readonly landing: Spot;
  /** To the place to throw from; null to throw from here. */
  readonly approach: Walk | null;
  /** Whether the thrower must then run for shelter. */
  readonly ducks: boolean;
  readonly worth: number;
}

type Aim = Pick<ThrowPlan, 'landing' | 'worth'>;

/** A throw keeps this clear of corners, for the error of the hand. */
const CLEARANCE = 0.3;
const CENTERS_TRIED = 8;
const LANDINGS_TRIED = 12;
/** The share of the radius that is counted on, since enemies move. */
const SURE_REACH = 0.85;
/** Tiles to spare outside a blast. Mates get more, since they drift about while a fuse burns. */
const MARGIN = { me: 0.6, mates: 1.2 };
const BOUNCES = 6;
/** A mate this near the thrower can run to the same shelter. */
const BESIDE = 3.5;
/** An enemy this near the line of a throw may step into it. */
const IN_THE_WAY = 1.5;
/** Landings are tried on each enemy, and in a ring of at most this radius around it. */
const WIDEST_OFFSET = 3;

export const canThrowTo = ({ chart }: Situation, from: Spot, landing: Spot): boolean =>
  apart(from, landing) < THROWING.range && chart.isWideClear(from, landing, CLEARANCE, STOPS.sight);

const isOutOfReach = ({ chart }: Situation, spec: GrenadeSpec, burst: Spot, place: Spot, margin: number): boolean =>
  apart(place, burst) > reachOf(spec) + margin ||
  // Shards bounce, so a wall is trusted against them only from some way off.
  (apart(place, burst) > (spec.outlook.shards > 0 ? BOUNCES : 0) &&
    CROSS.every((side) => !chart.isClear(burst, ahead(place, side, margin / 2))));

/**
 * Whether a burst would leave the squad and bystanders unhurt. With `ducks`, the thrower and the mates beside it have
 * somewhere to run to.
 */
export function isSafe(now: Situation, spec: GrenadeSpec, landing: Spot, ducks = false): boolean {
  const { me, mates, memory, props, frame, chart } = now;
  if (spec.outlook.maddens && !mayMadden(now, landing, spec.radius)) return false;
  if (harmsOthers(frame.catalog, spec) && isBystanderNear(now, landing, spec.radius)) return false;
  if (!spec.outlook.harmsSquad) return true;
  const ignites = cloudsOf(frame.catalog, spec).some((cloud) => cloud.ignites);
  const setsOff = (prop: Spot) =>
    ignites
      ? apart(prop, landing) < spec.radius + CLOUDS.spreadsTo
      : spec.outlook.damage > 0 && apart(prop, landing) < spec.radius && chart.isClear(landing, prop);
  if (props.some((prop) => setsOff(prop) && isTooNear(now, prop))) return false;
  // An impact grenade bursts on whoever steps in its way.
  const bursts = spec.trigger === 'impact' ? memory.foes.filter((foe) => missBy(me, landing, foe) < IN_THE_WAY) : [];
  const exposed = [me, ...mates].filter((unit) => !unit.down && !(ducks && apart(me, unit) < BESIDE));
  return [landing, ...bursts].every((burst) =>
    exposed.every((unit) => isOutOfReach(now, spec, burst, unit, unit === me ? MARGIN.me : MARGIN.mates)),
  );
}

const stuns = ({ statuses }: Catalog, { effects }: GrenadeSpec) =>
  effects.some((effect) => 'status' in effect && statuses.byKind.get(effect.status)?.helpless);

/** What catching an enemy is worth, where a plain soldier counts 1. */
function worthOf(now: Situation, spec: GrenadeSpec, foe: Foe): number {
  const { frame, me } = now;
  const { view } = foe;
  const dropsFront = view.guardArc > 0 && stuns(frame.catalog, spec);
  if (!view.monster) {
    if (dropsFront) return GRENADIER.shieldWorth;
    return isOutOfAction(foe) ? 0 : isSupport(frame, view) ? GRENADIER.supportWorth : 1;
  }
  const damage = me.weapon?.damage ?? 0;
  const isSoft = () => meanHarm(view, harmByZone(now, view, damage, false)) > damage * MONSTERS.worthABullet;
  return spec.outlook.damage > 0 || (dropsFront && isSoft()) ? GRENADIER.otherWorth : GRENADIER.monsterWorth;
}

function victimsOf(now: Situation, spec: GrenadeSpec): Foe[] {
  const { memory, tick, me, frame } = now;
  const kinds = cloudsOf(frame.catalog, spec);
  const clouds = kinds.length > 0 ? frame.clouds().filter((cloud) => kinds.includes(cloud.spec)) : [];
  const isSpared = ({ view }: Foe) =>
    kinds.length > 0 &&
    kinds.every(({ spares, sparesMasks }) => spares.includes(view.faction.kind) || (sparesMasks && view.masked));
  return memory.foes.filter((foe) => {
    if (!isStillThere(foe, tick) || apart(me, foe) > THROWING.range + spec.radius || isBrawling(foe)) return false;
    if (spec.outlook.damage > 0) return true;
    if (isSpared(foe) || (spec.outlook.maddens ? foe.maddened : foe.helpless)) return false;
    return !clouds.some((cloud) => apart(cloud, foe) < cloud.radius - 1 && now.chart.isClear(cloud, foe));
  });
}

/** The places where a grenade would catch enough enemies, best first. */
function landingsFor(now: Situation, spec: GrenadeSpec): Aim[] {
  const { chart, me } = now;
  const victims = victimsOf(now, spec);
  const worths = new Map(victims.map((foe) => [foe, worthOf(now, spec, foe)]));
  const totalOf = (foes: Foe[]) => foes.reduce((sum, foe) => sum + (worths.get(foe) ?? 0), 0);
  const isCloud = cloudsOf(now.frame.catalog, spec).length > 0;
  const least = spec.outlook.maddens ? GRENADIER.gasWorth : isCloud ? GRENADIER.cloudWorth : GRENADIER.otherWorth;
  if (totalOf(victims) < least) return [];
  const reach = spec.radius * SURE_REACH;
  return victims
    .slice(0, CENTERS_TRIED)
    .flatMap((foe) => [
      { x: foe.x, y: foe.y },
      ...KEYS.map((offset) => ahead(foe, offset, Math.min(WIDEST_OFFSET, reach / 2))),
    ])
    .filter((landing) => !(chart.tiles.stops[chart.cellOf(landing)] & STOPS.gas) && apart(me, landing) < THROWING.range)
    .map((landing) => {
      const stops = isCloud ? STOPS.gas : STOPS.sight;
      const caught = victims.filter((foe) => apart(foe, landing) < reach && chart.isClear(landing, foe, stops));
      // Under 1, so that it only breaks ties: of two landings that catch as many, the more central is better.
      const looseness = caught.reduce((sum, foe) => sum + apart(foe, landing), 0) / (reach * caught.length + 1);
      return { landing, worth: totalOf(caught), looseness };
    })
    .filter(({ worth }) => worth >= least)
    .sort((a, b) => b.worth - b.looseness - (a.worth - a.looseness));
}

/** Gas is thrown from hiding, if the squad is not under fire yet. */
function planFromHiding(
  now: Situation,
  spec: GrenadeSpec,
  routes: Routes,
  aims: readonly Aim[],
): ThrowPlan | undefined {
  const { chart, memory } = now;
  const tried = aims.slice(0, LANDINGS_TRIED);
  const aimFrom = (place: Spot) => tried.find(({ landing }) => canThrowTo(now, place, landing));
  const isGoal = (cell: number) =>
    isHidden(now, chart.spotOf(cell), memory.foes) && aimFrom(chart.spotOf(cell)) !== undefined;
  const path = tried.length > 0 ? routes.find(now, { isGoal, maxWalk: GRENADIER.sneakWalk, inHaste: true }) : null;
  const approach = path && new Walk(path);
  const aim = approach && aimFrom(approach.goal);
  return aim ? { ...aim, spec, approach, ducks: false } : undefined;
}

/** A grenade that reaches as far as the thrower can still be thrown, with a fuse and a wall to get behind. */
function planToDuck(now: Situation, spec: GrenadeSpec, routes: Routes, aims: readonly Aim[]): ThrowPlan | undefined {
  const { me, chart, bout } = now;
  if (spec.trigger !== 'fuse' || me.penalties.halfMove || (bout && spec.outlook.damage > 0)) return undefined;
  const aim = aims.find(({ landing }) => canThrowTo(now, me, landing) && isSafe(now, spec, landing, true));
  if (!aim) return undefined;
  const isGoal = (cell: number) => isOutOfReach(now, spec, aim.landing, chart.spotOf(cell), MARGIN.mates);
  const shelter = routes.find(now, { isGoal, maxWalk: GRENADIER.duckWalk, inHaste: true });
  return shelter ? { ...aim, spec, approach: null, ducks: true } : undefined;
}

function planFor(now: Situation, spec: GrenadeSpec, routes: Routes): ThrowPlan | undefined {
  const aims = landingsFor(now, spec);
  const safe = aims.filter(({ landing }) => isSafe(now, spec, landing));
  const hidden = spec.outlook.maddens && gunsOn(now).length === 0 && planFromHiding(now, spec, routes, safe);
  if (hidden) return hidden;
  const aim = safe.find(({ landing }) => canThrowTo(now, now.me, landing));
  return aim ? { ...aim, spec, approach: null, ducks: false } : planToDuck(now, spec, routes, aims);
}

/** Against a monster that hunts by sound, smoke goes at the survivor's feet. */
function planMuffle({ me, bout, frame }: Situation, spec: GrenadeSpec): ThrowPlan | undefined {
  if (!bout?.isBusy || bout.chance || !bout.foe.view.hearing) return undefined;
  const isMuffled = frame.clouds().some((cloud) => cloud.spec.blocksSight && apart(cloud, me) < 2 * cloud.radius);
  // Behind the survivor, who then stands in its edge and can still see out.
  const landing = ahead(me, toward(bout.foe, me), spec.radius - CLOUD.seeInto);
  return isMuffled ? undefined : { spec, landing, approach: null, ducks: false, worth: 1 };
}

/** Smoke goes between the survivor and guns that are too many for it, if they are too far off to walk through it. */
function planScreen(now: Situation, spec: GrenadeSpec): ThrowPlan | undefined {
  const { me, memory } = now;
  const guns = gunsOn(now).filter((foe) => apart(me, foe) > 2 * spec.radius);
  const isVulnerable =
    me.hp < me.maxHp * GRENADIER.hurtBelow ||
    isInHurry(now) ||
    now.mates.some(({ down }) => down) ||
    memory.bystanders.some(({ follower }) => follower === 'following');
  const least = GRENADIER.smokeWorth - Number(isVulnerable);
  const landings = guns.map((foe) => ahead(me, toward(me, foe), spec.radius));
  const landing = best(landings, (place) => {
    const screened = guns.filter((foe) => missBy(me, foe, place) < spec.radius * SURE_REACH).length;
    return screened >= least && canThrowTo(now, me, place) ? screened : -Infinity;
  });
  return landing && { spec, landing, approach: null, ducks: false, worth: least };
}

/** Gas if it will do; else the grenade that catches the most, and of those the smallest. */
export function planThrow(now: Situation, routes: Routes, pouch = now.me.grenades): ThrowPlan | undefined {
  const plans = pouch.flatMap(({ spec }) => {
    const { maddens, blocksSight } = spec.outlook;
    if (now.tools.unthrown.includes(spec.kind)) return [];
    if (maddens ? now.tools.gas : harmsOthers(now.frame.catalog, spec)) return planFor(now, spec, routes) ?? [];
    return (blocksSight && !maddens && (planMuffle(now, spec) ?? planScreen(now, spec))) || [];
  });
  return best(plans, ({ spec, worth }) => (spec.outlook.maddens ? Infinity : worth - spec.radius / THROWING.range));
}
