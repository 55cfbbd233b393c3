// What an enemy does with no foe in sight: keep its post, patrol, investigate, search and give up.

import { SENSES, TACTICS } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { attach, NOBODY, query } from '../core/entities.ts';
import { templateOf } from '../core/ids.ts';
import { isWithin, tileOf } from '../core/math.ts';
import { distanceBetween } from '../space/neighbors.ts';
import { canReach, carryOn, halt, headFor, isUnderWay, ROUTE } from '../space/routes.ts';
import { isBlinded } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { MODE, MOOD } from './components.ts';
import { keepWithSquad } from './followers.ts';
import { learnWhere } from './knowledge.ts';
import { isTaken } from './maneuvers.ts';
import { setMode } from './modes.ts';

const AT_POST = 0.3;
/** Several may be making for one spot, and they cannot all stand on it. */
const NEAR_ENOUGH = 1;
/** The chance, each time that a searcher thinks while standing, that it moves on. */
const MOVE_ON = 0.2;

/** Heads for a place, and says whether it is there, or as near as it can get. */
function walkTo(world: World, unit: number, x: number, y: number, within: number): boolean {
  const { Position, tiles } = world;
  const isNear = (reach: number) => isWithin(x - Position.x[unit], y - Position.y[unit], reach);
  const there =
    (isNear(within) || (isNear(world.Solid.radius[unit] + NEAR_ENOUGH) && isTaken(world, unit, x, y))) &&
    tiles.isClear(Position.x[unit], Position.y[unit], x, y, STOPS.gas);
  if (there || world.Stationary.has(unit)) halt(world, unit);
  else headFor(world, unit, x, y);
  return !isUnderWay(world, unit);
}

export function keepRoutine(world: World, unit: number): void {
  const { Mind, Patrol, Post } = world;
  if (world.Follows.has(unit)) keepWithSquad(world, unit);
  else if (Patrol.has(unit)) {
    const { patrol = [] } = templateOf(world, unit);
    if (Mind.mode[unit] === MODE.routine && world.tick < Mind.modeUntil[unit]) return;
    const [x, y] = patrol[Patrol.stop[unit]];
    const arrived = walkTo(world, unit, x, y, AT_POST);
    if (arrived) Patrol.stop[unit] = (Patrol.stop[unit] + 1) % patrol.length;
    setMode(world, unit, MODE.routine, TACTICS.strollFactor, arrived ? TACTICS.patrolPause : 0);
  } else if (Mind.mode[unit] !== MODE.routine) {
    const arrived = walkTo(world, unit, Post.x[unit], Post.y[unit], AT_POST);
    setMode(world, unit, arrived ? MODE.routine : MODE.returning, TACTICS.strollFactor);
  }
}

/** Tells a unit where the nearest player is, now and whenever it loses the trail. */
export function sendAfterSquad(world: World, unit: number): void {
  const players = [...query(world, [world.PlayerControlled, world.Standing])];
  const [nearest] = players.sort((a, b) => distanceBetween(world, unit, a) - distanceBetween(world, unit, b));
  attach(world, unit, world.Relentless);
  if (nearest !== undefined) learnWhere(world, unit, nearest);
}

export function giveUp(world: World, unit: number): void {
  const { Senses, Post, Position } = world;
  Senses.mood[unit] = MOOD.calm;
  Senses.target[unit] = NOBODY;
  if (world.MovesLair.has(unit)) {
    Post.x[unit] = Position.x[unit];
    Post.y[unit] = Position.y[unit];
  }
  halt(world, unit);
  setMode(world, unit, MODE.returning, TACTICS.strollFactor);
}

function search(world: World, unit: number): void {
  const { Senses, dice } = world;
  if (world.tick >= world.Mind.modeUntil[unit]) return giveUp(world, unit);
  if (isUnderWay(world, unit)) return carryOn(world, unit);
  const isShutOut = world.MovesLair.has(unit) && world.Route.state[unit] === ROUTE.blocked;
  if (world.Stationary.has(unit) || isShutOut || !dice.chance(MOVE_ON)) return;
  const x = tileOf(Senses.knownX[unit] + dice.between(-SENSES.searchRadius, SENSES.searchRadius));
  const y = tileOf(Senses.knownY[unit] + dice.between(-SENSES.searchRadius, SENSES.searchRadius));
  if (canReach(world, unit, x, y, 0)) headFor(world, unit, x, y);
}

/** Goes to where it last knew of something, looks around there, and in the end gives up. */
export function investigate(world: World, unit: number): void {
  const { Senses, Mind, Position } = world;
  if (world.Relentless.has(unit) && (Mind.mode[unit] === MODE.searching || Senses.target[unit] === NOBODY))
    sendAfterSquad(world, unit);
  if (Mind.mode[unit] === MODE.searching) return search(world, unit);

  const x = Senses.knownX[unit];
  const y = Senses.knownY[unit];
  const tooLong = world.tick - Senses.knownAt[unit] > SENSES.pursueTicks;
  const eager = Senses.mood[unit] === MOOD.alert ? 1 : TACTICS.investigateFactor;
  const pace = isBlinded(world, unit) ? TACTICS.blindFactor : eager;
  if (walkTo(world, unit, x, y, NEAR_ENOUGH) || tooLong)
    setMode(world, unit, MODE.searching, pace * TACTICS.investigateFactor, SENSES.searchTicks);
  else setMode(world, unit, MODE.pursuing, pace);
  Mind.watching[unit] = Number(
    !isUnderWay(world, unit) || world.tiles.isClear(Position.x[unit], Position.y[unit], x, y, STOPS.sight),
  );
}
