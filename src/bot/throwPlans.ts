// Which grenade to throw, where to, and where from.
import type { GrenadeSpec } from '../content/catalog.ts';
import { THROWING } from '../content/rules.ts';
import { STOPS } from '../content/tiles.ts';
import { isBystanderNear, mayMadden } from './bystanders.ts';
import { cloudsOf, harmsOthers } from './clouds.ts';
import { ahead, apart, best, COMPASS, missBy, type Spot, toward } from './geometry.ts';
import { isTooNear } from './gunner.ts';
import { CLOUDS, GRENADIER } from './habits.ts';
import { Walk } from './legs.ts';
import { type Foe, isBrawling, isStillThere } from './memory.ts';
import type { Routes } from './routes.ts';
import { gunsOn, isHidden } from './shelter.ts';
import { isInHurry, type Situation } from './situation.ts';

export interface ThrowPlan {
  readonly spec: GrenadeSpec;
  readonly landing: Spot;
  /** To the place to throw from; null to throw from here. */
  readonly approach: Walk | null;
}

/** A throw keeps this clear of corners, for the error of the hand. */
const CLEARANCE = 0.3;
const CENTERS_TRIED = 8;
const LANDINGS_TRIED = 12;
const OFFSETS = COMPASS.filter((_, point) => point % 2 === 0);
/** The share of the radius that is counted on, since enemies move. */
const SURE_REACH = 0.85;
/** Tiles to spare outside a blast. Mates get more, since they drift about while a fuse burns. */
const MARGIN = { me: 1, mates: 2 };
/** An enemy this near the line of a throw may step into it. */
const IN_THE_WAY = 1.5;
/** Landings are tried on each enemy, and in a ring of at most this radius around it. */
const WIDEST_OFFSET = 3;

export const canThrowTo = ({ chart }: Situation, from: Spot, landing: Spot): boolean =>
  apart(from, landing) < THROWING.range && chart.isWideClear(from, landing, CLEARANCE, STOPS.sight);

/** Whether a burst would leave the squad and bystanders unhurt. Shards bounce, so a wall is not trusted against a shower of them. */
export function isSafe(now: Situation, spec: GrenadeSpec, landing: Spot): boolean {
  const { me, mates, memory, props, frame } = now;
  if (spec.outlook.maddens && !mayMadden(now, landing, spec.radius)) return false;
  if (harmsOthers(frame.catalog, spec) && isBystanderNear(now, landing, spec.radius)) return false;
  if (!spec.outlook.harmsSquad) return true;
  const ignites = cloudsOf(frame.catalog, spec).some((cloud) => cloud.ignites);
  if (ignites && props.some((prop) => apart(prop, landing) < spec.radius + CLOUDS.spreadsTo && isTooNear(now, prop)))
    return false;
  // An impact grenade bursts on whoever steps in its way.
  const bursts = spec.trigger === 'impact' ? memory.foes.filter((foe) => missBy(me, landing, foe) < IN_THE_WAY) : [];
  return [landing, ...bursts].every((burst) =>
    [me, ...mates].every(
      (unit) => unit.down || apart(unit, burst) > spec.radius + (unit === me ? MARGIN.me : MARGIN.mates),
    ),
  );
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
function landingsFor(now: Situation, spec: GrenadeSpec): Spot[] {
  const { chart, me } = now;
  const victims = victimsOf(now, spec);
  const worthOf = (foes: Foe[]) => foes.reduce((sum, { view }) => sum + (view.monster ? GRENADIER.monsterWorth : 1), 0);
  const atMonster = spec.outlook.damage > 0 && victims.some(({ view }) => view.monster);
  const isCloud = cloudsOf(now.frame.catalog, spec).length > 0;
  const usual = atMonster ? GRENADIER.monsterWorth : isCloud ? GRENADIER.cloudWorth : GRENADIER.otherWorth;
  const least = spec.outlook.maddens ? GRENADIER.gasWorth : usual;
  if (worthOf(victims) < least) return [];
  const reach = spec.radius * SURE_REACH;
  return victims
    .slice(0, CENTERS_TRIED)
    .flatMap((foe) => [
      { x: foe.x, y: foe.y },
      ...OFFSETS.map((offset) => ahead(foe, offset, Math.min(WIDEST_OFFSET, reach / 2))),
    ])
    .filter((landing) => !(chart.tiles.stops[chart.cellOf(landing)] & STOPS.gas) && apart(me, landing) < THROWING.range)
    .map((landing) => {
      const stops = isCloud ? STOPS.gas : STOPS.sight;
      const caught = victims.filter((foe) => apart(foe, landing) < reach && chart.isClear(landing, foe, stops));
      // Under 1, so that it only breaks ties: of two landings that catch as many, the more central is better.
      const looseness = caught.reduce((sum, foe) => sum + apart(foe, landing), 0) / (reach * caught.length + 1);
      return { landing, worth: worthOf(caught), looseness };
    })
    .filter(({ worth, landing }) => worth >= least && isSafe(now, spec, landing))
    .sort((a, b) => b.worth - b.looseness - (a.worth - a.looseness))
    .map(({ landing }) => landing);
}

/** Gas is thrown from hiding if the squad is not under fire yet, and anything else from where the survivor stands. */
function planFor(now: Situation, spec: GrenadeSpec, routes: Routes): ThrowPlan | undefined {
  const { me, chart } = now;
  const landings = landingsFor(now, spec);
  if (landings.length === 0) return undefined;
  if (spec.outlook.maddens && gunsOn(now).length === 0) {
    const tried = landings.slice(0, LANDINGS_TRIED);
    const landingFrom = (place: Spot) => tried.find((landing) => canThrowTo(now, place, landing));
    const isGoal = (cell: number) =>
      isHidden(now, chart.spotOf(cell), now.memory.foes) && landingFrom(chart.spotOf(cell)) !== undefined;
    const path = routes.find(now, { isGoal, maxWalk: GRENADIER.sneakWalk, inHaste: true });
    const approach = path && new Walk(path);
    const landing = approach && landingFrom(approach.goal);
    if (landing) return { spec, landing, approach };
  }
  const landing = landings.find((place) => canThrowTo(now, me, place));
  return landing && { spec, landing, approach: null };
}

/** Smoke goes between the survivor and guns that are too many for it, if they are too far off to walk through it. */
function planScreen(now: Situation, spec: GrenadeSpec): ThrowPlan | undefined {
  const { me, memory } = now;
  const guns = gunsOn(now).filter((foe) => apart(me, foe) > 2 * spec.radius);
  const isVulnerable =
    me.hp < me.maxHp * GRENADIER.hurtBelow ||
    isInHurry(now) ||
    memory.bystanders.some(({ follower }) => follower === 'following');
  const least = GRENADIER.smokeWorth - Number(isVulnerable);
  const landings = guns.map((foe) => ahead(me, toward(me, foe), spec.radius));
  const landing = best(landings, (place) => {
    const screened = guns.filter((foe) => missBy(me, foe, place) < spec.radius * SURE_REACH).length;
    return screened >= least && canThrowTo(now, me, place) ? screened : -Infinity;
  });
  return landing && { spec, landing, approach: null };
}

/** Gas if it will do; else the grenade that goes off soonest. */
export function planThrow(now: Situation, routes: Routes): ThrowPlan | undefined {
  const plans = now.me.grenades.flatMap(({ spec }) => {
    const { maddens, blocksSight } = spec.outlook;
    if (now.tools.unthrown.includes(spec.kind)) return [];
    if (maddens ? now.tools.gas : harmsOthers(now.frame.catalog, spec)) return planFor(now, spec, routes) ?? [];
    return (blocksSight && !maddens && planScreen(now, spec)) || [];
  });
  return best(plans, ({ spec }) => (spec.outlook.maddens ? 1 : spec.trigger === 'impact' ? 0 : -spec.fuseSeconds));
}
