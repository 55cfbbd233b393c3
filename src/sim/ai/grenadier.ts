import { type GrenadeSpec, harmsSurvivors } from '../../content/catalog.ts';
import { BLAST, TACTICS, THROWING } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { toTicks } from '../../content/vocabulary.ts';
import { isWithin } from '../core/math.ts';
import { aimAt, specOf } from '../core/units.ts';
import { predictThrow } from '../grenades/grenadePhysics.ts';
import { grenadeInHand, grenadesInStock, pickGrenade } from '../grenades/throwing.ts';
import { bodiesExposedTo } from '../space/neighbors.ts';
import { maySearch } from '../space/routes.ts';
import { isAggressive, isBlinded } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { MOOD } from './components.ts';
import { hasReacted, sawFoeWithin } from './knowledge.ts';

/** Tracing a throw takes about as long as searching this many path nodes. */
const TRACE_COST = 2000;
const RETRY_TICKS = 45;
/** Room for the foe to walk into an impact grenade, or for the thrower to be jostled. */
const THROWER_MARGIN = 1.5;

/** Whether a throw would land on the place, and spare the thrower; when sober, its allies too. */
function isGoodThrow(world: World, unit: number, spec: GrenadeSpec, x: number, y: number): boolean {
  const { Position, Unit, tiles } = world;
  if (!harmsSurvivors(spec) && !isAggressive(world, unit)) return false;
  const danger = spec.radius * (spec.shards > 0 ? BLAST.shardRange : 1) + THROWER_MARGIN;
  if (!isWithin(x - Position.x[unit], y - Position.y[unit], THROWING.range)) return false;
  if (isWithin(x - Position.x[unit], y - Position.y[unit], danger)) return false;
  world.pending.searchBudget -= TRACE_COST;
  const [landX, landY] = predictThrow(world, unit, spec, [x, y]).at(-1) ?? [x, y];
  if (!isWithin(landX - x, landY - y, TACTICS.throwSlack) || !tiles.isClear(landX, landY, x, y, STOPS.sight))
    return false;
  if (isWithin(landX - Position.x[unit], landY - Position.y[unit], danger)) return false;
  const isAlly = (body: number) => world.Standing.on[body] === 1 && Unit.side[body] === Unit.side[unit];
  return isAggressive(world, unit) || !bodiesExposedTo(world, landX, landY, spec.radius, STOPS.sight).some(isAlly);
}

/** Decides on a throw at where the foe is, or just was. */
export function considerThrow(world: World, unit: number): void {
  const { Mind, Senses, tick } = world;
  const { grenadeSeconds } = specOf(world, unit).tactics;
  if (grenadeSeconds === 0 || tick < Mind.nextThrowAt[unit] || Mind.releaseAt[unit] || !maySearch(world, unit)) return;
  if (Senses.mood[unit] !== MOOD.alert || !hasReacted(world, unit) || !sawFoeWithin(world, unit, TACTICS.guessTicks))
    return;
  if (isBlinded(world, unit) || !Senses.target[unit]) return;
  const x = Senses.knownX[unit];
  const y = Senses.knownY[unit];
  const stock = grenadesInStock(world, unit);
  const spec = stock.find((candidate) => isGoodThrow(world, unit, candidate, x, y));
  Mind.nextThrowAt[unit] = tick + (spec || stock.length === 0 ? toTicks(grenadeSeconds) : RETRY_TICKS);
  if (!spec) return;
  pickGrenade(world, unit, spec);
  Mind.releaseAt[unit] = tick + Math.min(TACTICS.throwWindup, toTicks(spec.fuseSeconds / 4) + 1);
  Mind.throwX[unit] = x;
  Mind.throwY[unit] = y;
}

/** Holds the grenade through the wind-up, and then lets go, or puts the pin back if the throw has gone bad. */
export function workThrow(world: World, unit: number): void {
  const { Mind, Controls } = world;
  aimAt(world, unit, Mind.throwX[unit], Mind.throwY[unit]);
  Controls.throw[unit] = Number(world.tick < Mind.releaseAt[unit]);
  if (Controls.throw[unit]) return;
  const spec = grenadeInHand(world, unit);
  Mind.releaseAt[unit] = 0;
  Controls.reload[unit] = Number(
    spec !== null && !isGoodThrow(world, unit, spec, Mind.throwX[unit], Mind.throwY[unit]),
  );
}
