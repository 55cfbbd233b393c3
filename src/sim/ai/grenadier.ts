import type { GrenadeSpec } from '../../content/catalog.ts';
import { BLAST, TACTICS, THROWING } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { toTicks } from '../../content/vocabulary.ts';
import { attach, detach, query } from '../core/entities.ts';
import { isWithin } from '../core/math.ts';
import { aimAt, specOf } from '../core/units.ts';
import { forEachInBudget, hasWorkLeft } from '../core/work.ts';
import { predictThrow } from '../grenades/grenadePhysics.ts';
import { grenadesInStock } from '../grenades/pouch.ts';
import { grenadeInHand } from '../grenades/throwing.ts';
import { bodiesExposedTo } from '../space/neighbors.ts';
import { maySearch } from '../space/routes.ts';
import { isAggressive, isBlinded, isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { chainHurts, isFriend } from './barrels.ts';
import { MODE, MOOD } from './components.ts';
import { hasReacted, sawFoeWithin } from './knowledge.ts';
import { forEachOnBeat } from './thinking.ts';

/** Tracing a throw takes about as long as searching this many path nodes. */
const TRACE_COST = 2000;
const RETRY_TICKS = 45;
/** Room for the foe to walk into an impact grenade, or for the thrower to be jostled. */
const THROWER_MARGIN = 1.5;

/** Whether a throw would land on the place, and spare the thrower; when sober, its allies too. */
function isGoodThrow(world: World, unit: number, spec: GrenadeSpec, x: number, y: number): boolean {
  const { Position, tiles } = world;
  if (!spec.outlook.harmsSquad && !isAggressive(world, unit)) return false;
  const danger = spec.radius * (spec.outlook.shards > 0 ? BLAST.shardRange : 1) + THROWER_MARGIN;
  if (!isWithin(x - Position.x[unit], y - Position.y[unit], THROWING.range)) return false;
  if (isWithin(x - Position.x[unit], y - Position.y[unit], danger)) return false;
  world.searchBudget -= TRACE_COST;
  const [landX, landY] = predictThrow(world, unit, spec, [x, y]).at(-1) ?? [x, y];
  if (!isWithin(landX - x, landY - y, TACTICS.throwSlack) || !tiles.isClear(landX, landY, x, y, STOPS.sight))
    return false;
  if (isWithin(landX - Position.x[unit], landY - Position.y[unit], danger)) return false;
  const reached = bodiesExposedTo(world, landX, landY, spec.radius, STOPS.sight);
  const isSpared = (body: number) => isFriend(world, unit, body);
  return (
    !reached.some(isSpared) &&
    !chainHurts(
      world,
      reached.filter((body) => world.Explosive.has(body)),
      isSpared,
    )
  );
}

/** Decides on a throw at where the foe is, or just was. */
function considerThrow(world: World, unit: number): void {
  const { Grenadier, PlannedThrow, Senses, Controls, tick } = world;
  Controls.reload[unit] = 0;
  if (tick < Grenadier.nextThrowAt[unit] || PlannedThrow.has(unit) || !maySearch(world, unit)) return;
  if (isHelpless(world, unit) || isBlinded(world, unit) || world.Mind.mode[unit] === MODE.fleeing) return;
  if (Senses.mood[unit] !== MOOD.alert || !Senses.target[unit] || !hasReacted(world, unit)) return;
  if (!sawFoeWithin(world, unit, TACTICS.guessTicks)) return;
  const x = Senses.knownX[unit];
  const y = Senses.knownY[unit];
  const stock = grenadesInStock(world, unit);
  const spec = stock.find((candidate) => hasWorkLeft(world) && isGoodThrow(world, unit, candidate, x, y));
  const interval = toTicks(specOf(world, unit).tactics.grenadeSeconds);
  Grenadier.nextThrowAt[unit] = tick + (spec || stock.length === 0 ? interval : RETRY_TICKS);
  if (!spec) return;
  Controls.readyGrenade[unit] = spec.index + 1;
  attach(world, unit, PlannedThrow);
  PlannedThrow.releaseAt[unit] = tick + Math.min(TACTICS.throwWindup, toTicks(spec.fuseSeconds / 4) + 1);
  PlannedThrow.x[unit] = x;
  PlannedThrow.y[unit] = y;
}

export function grenadierSystem(world: World): void {
  const { Grenadier, Pouch, Senses, Standing } = world;
  forEachOnBeat(world, query(world, [Grenadier, Pouch, Senses, Standing]), considerThrow);
}

function workThrow(world: World, unit: number): void {
  const { PlannedThrow, Controls } = world;
  const [x, y] = [PlannedThrow.x[unit], PlannedThrow.y[unit]];
  Controls.fire[unit] = Controls.moveX[unit] = Controls.moveY[unit] = 0;
  aimAt(world, unit, x, y);
  Controls.throw[unit] = Number(world.tick < PlannedThrow.releaseAt[unit]);
  if (Controls.throw[unit]) return;
  const spec = grenadeInHand(world, unit);
  detach(world, unit, PlannedThrow);
  Controls.reload[unit] = Number(spec !== null && !isGoodThrow(world, unit, spec, x, y));
}

/** Holds the grenade through the wind-up, and then lets go, or puts the pin back if the throw has gone bad. */
export function throwWindupSystem(world: World): void {
  const { PlannedThrow, Controls, Standing } = world;
  forEachInBudget(world, query(world, [PlannedThrow, Controls, Standing]), workThrow);
}
