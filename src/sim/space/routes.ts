// Walking somewhere: `headFor` plans, now and then; `followRoute` steers, every tick.

import { CLOUD, JAM } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { query } from '../core/entities.ts';
import { isWithin, length } from '../core/math.ts';
import type { World } from '../world.ts';
import { kindsFearedBy } from './clouds.ts';
import { ROUTE_CORNERS } from './components.ts';
import { jammedProps, meetsJam } from './jams.ts';
import { type Lattice, NO_NODE } from './lattice.ts';

export const ROUTE = { idle: 0, straight: 1, byCorners: 2, arrived: 3, blocked: 4, waiting: 5 } as const;

/** Nodes that searches may visit in a tick. One that overdraws it makes the next ticks' searches wait. */
const NODES_PER_TICK = 2500;
const NODES_PER_UNIT = 0.5;
const AT_CORNER = 0.25;
const AT_GOAL = 0.12;
/** A goal that has moved less than this share of the way to it keeps its path. */
const DRIFT = 0.25;
const FARTHEST_STRAIGHT_WALK = 24;

/** The more units there are with somewhere to go, the more may be searched. */
export function searchBudgetSystem(world: World): void {
  const allowance = NODES_PER_TICK + Math.floor(query(world, [world.Route, world.Standing]).length * NODES_PER_UNIT);
  world.searchBudget = Math.min(allowance, world.searchBudget + allowance);
}

export const maySearch = (world: World, unit: number): boolean =>
  world.searchBudget > 0 || world.PathPriority.has(unit);

export const latticeOf = ({ paths, Solid, Smashes }: World, unit: number): Lattice =>
  paths.latticeFor(Solid.radius[unit], Smashes.has(unit) ? Smashes.allBut[unit] : STOPS.route);

function startOf(world: World, unit: number, lattice: Lattice): number {
  return lattice.nodeNear(world.Position.x[unit], world.Position.y[unit]);
}

/** Whether it could walk to a place, or to `within` tiles of it. Costs no search. */
export function canReach(world: World, unit: number, x: number, y: number, within?: number): boolean {
  const lattice = latticeOf(world, unit);
  const start = startOf(world, unit, lattice);
  return start !== NO_NODE && lattice.nodeNear(x, y, start, within) !== NO_NODE;
}

const meetsObstacle = (world: World, unit: number, x: number, y: number) =>
  world.cloudMap.crosses(kindsFearedBy(world, unit), world.Position.x[unit], world.Position.y[unit], x, y) ||
  meetsJam(world, unit, x, y);

/** Makes a path go around the clouds that a unit fears, and props that are stuck, if it can. */
function obstacleToll(world: World, unit: number, lattice: Lattice) {
  const feared = kindsFearedBy(world, unit);
  const jammed = new Set(
    jammedProps(world).map((prop) => lattice.nodeAt(world.Position.x[prop], world.Position.y[prop])),
  );
  if (feared === 0 && jammed.size === 0) return undefined;
  return (node: number) =>
    (world.cloudMap.has(feared, lattice.xOf(node), lattice.yOf(node)) ? CLOUD.dangerCost : 0) +
    (jammed.has(node) ? JAM.cost : 0);
}

export function canWalkStraight(world: World, unit: number, x: number, y: number): boolean {
  const { Position, Solid, tiles } = world;
  return (
    tiles.isWideClear(Position.x[unit], Position.y[unit], x, y, Solid.radius[unit], latticeOf(world, unit).mask) &&
    !meetsObstacle(world, unit, x, y)
  );
}

export function halt({ Route }: World, unit: number): void {
  Route.state[unit] = ROUTE.idle;
}

export const isUnderWay = ({ Route }: World, unit: number): boolean =>
  Route.state[unit] === ROUTE.straight || Route.state[unit] === ROUTE.byCorners || Route.state[unit] === ROUTE.waiting;

function stepToCorner(world: World, unit: number, corner: number): void {
  const { Route } = world;
  const lattice = latticeOf(world, unit);
  const node = Route.corners[unit * ROUTE_CORNERS + corner];
  Route.nextCorner[unit] = corner;
  Route.stepX[unit] = lattice.xOf(node);
  Route.stepY[unit] = lattice.yOf(node);
}

function setGoal({ Route }: World, unit: number, x: number, y: number, state: number): void {
  Route.goalX[unit] = x;
  Route.goalY[unit] = y;
  Route.state[unit] = state;
}

function takePath(world: World, unit: number, end: number, goalX: number, goalY: number): void {
  const corners = world.paths.cornersTo(end).slice(0, ROUTE_CORNERS);
  world.Route.corners.set(corners, unit * ROUTE_CORNERS);
  world.Route.cornerCount[unit] = corners.length;
  setGoal(world, unit, goalX, goalY, ROUTE.byCorners);
  stepToCorner(world, unit, 0);
}

/** Skips corners that are no longer in the way. False if the unit has been pushed off its path. */
function keepToPath(world: World, unit: number): boolean {
  const { Route, Position, tiles } = world;
  const lattice = latticeOf(world, unit);
  for (let corner = Route.nextCorner[unit] + 1; corner < Route.cornerCount[unit]; corner++) {
    const node = Route.corners[unit * ROUTE_CORNERS + corner];
    if (!canWalkStraight(world, unit, lattice.xOf(node), lattice.yOf(node))) break;
    stepToCorner(world, unit, corner);
  }
  const [x, y] = [Route.stepX[unit], Route.stepY[unit]];
  return tiles.isClear(Position.x[unit], Position.y[unit], x, y, lattice.mask) && !meetsObstacle(world, unit, x, y);
}

/** Sets or keeps a unit on its way to a place. Call it every few ticks for as long as it should go there. */
export function headFor(world: World, unit: number, x: number, y: number): void {
  const { Route, Position } = world;
  const distance = length(x - Position.x[unit], y - Position.y[unit]);
  if (distance <= AT_GOAL) return setGoal(world, unit, x, y, ROUTE.arrived);
  if (distance < FARTHEST_STRAIGHT_WALK && canWalkStraight(world, unit, x, y)) {
    Route.stepX[unit] = x;
    Route.stepY[unit] = y;
    return setGoal(world, unit, x, y, ROUTE.straight);
  }
  const onPath = Route.state[unit] === ROUTE.byCorners && keepToPath(world, unit);
  if (onPath && isWithin(x - Route.goalX[unit], y - Route.goalY[unit], distance * DRIFT)) return;

  const lattice = latticeOf(world, unit);
  const start = startOf(world, unit, lattice);
  const goal = start === NO_NODE ? NO_NODE : lattice.nodeNear(x, y, start);
  if (goal === NO_NODE) return setGoal(world, unit, x, y, ROUTE.blocked);
  if (isWithin(lattice.xOf(goal) - Position.x[unit], lattice.yOf(goal) - Position.y[unit], AT_CORNER))
    return setGoal(world, unit, x, y, ROUTE.arrived);
  if (!maySearch(world, unit)) return onPath ? undefined : setGoal(world, unit, x, y, ROUTE.waiting);
  const end = world.paths.findPath(lattice, start, goal, obstacleToll(world, unit, lattice));
  world.searchBudget -= world.paths.visited;
  takePath(world, unit, end, x, y);
}

/** Keeps a unit going where it was last sent. */
export function carryOn(world: World, unit: number): void {
  if (isUnderWay(world, unit)) headFor(world, unit, world.Route.goalX[unit], world.Route.goalY[unit]);
}

type PlaceTest<Result> = (x: number, y: number) => Result;

/** Tries places in order of how far a unit would walk to them, up to `maxWalk`, and returns the node of the first that suits. */
export function searchFrom(
  world: World,
  unit: number,
  maxWalk: number,
  suits: PlaceTest<boolean>,
  toll?: PlaceTest<number>,
): number {
  const lattice = latticeOf(world, unit);
  const start = startOf(world, unit, lattice);
  if (start === NO_NODE) return NO_NODE;
  const isGoal = (node: number) => suits(lattice.xOf(node), lattice.yOf(node));
  const end = world.paths.findNearest(
    lattice,
    start,
    maxWalk,
    isGoal,
    toll && ((node) => toll(lattice.xOf(node), lattice.yOf(node))),
  );
  world.searchBudget -= world.paths.visited;
  return end;
}

/** Sends a unit to the nearest place that suits. False if there is none. */
export function headForNearest(
  world: World,
  unit: number,
  maxWalk: number,
  suits: PlaceTest<boolean>,
  toll?: PlaceTest<number>,
): boolean {
  const end = searchFrom(world, unit, maxWalk, suits, toll);
  if (end === NO_NODE) return false;
  const lattice = latticeOf(world, unit);
  takePath(world, unit, end, lattice.xOf(end), lattice.yOf(end));
  return true;
}

/** Points a unit's move control along its route. `stride` is how far it walks in a tick at full pace. */
export function followRoute(world: World, unit: number, pace: number, stride: number): void {
  const { Route, Position, Controls } = world;
  const state = Route.state[unit];
  Controls.moveX[unit] = Controls.moveY[unit] = 0;
  if (state !== ROUTE.straight && state !== ROUTE.byCorners) return;
  let x = Route.stepX[unit] - Position.x[unit];
  let y = Route.stepY[unit] - Position.y[unit];
  if (state === ROUTE.byCorners && Route.nextCorner[unit] + 1 < Route.cornerCount[unit] && isWithin(x, y, AT_CORNER)) {
    stepToCorner(world, unit, Route.nextCorner[unit] + 1);
    x = Route.stepX[unit] - Position.x[unit];
    y = Route.stepY[unit] - Position.y[unit];
  }
  const distance = length(x, y);
  if (distance <= AT_GOAL) {
    // The last corner kept may not be the goal; `headFor` tells.
    Route.state[unit] = state === ROUTE.straight ? ROUTE.arrived : ROUTE.waiting;
    return;
  }
  const scale = Math.min(pace / distance, 1 / stride);
  Controls.moveX[unit] = x * scale;
  Controls.moveY[unit] = y * scale;
}

export function cornersAhead(world: World, unit: number): Point[] {
  const { Route } = world;
  if (Route.state[unit] === ROUTE.straight) return [[Route.stepX[unit], Route.stepY[unit]]];
  if (Route.state[unit] !== ROUTE.byCorners) return [];
  const lattice = latticeOf(world, unit);
  const corners = Route.corners.subarray(
    unit * ROUTE_CORNERS + Route.nextCorner[unit],
    unit * ROUTE_CORNERS + Route.cornerCount[unit],
  );
  return Array.from(corners, (node) => [lattice.xOf(node), lattice.yOf(node)]);
}
