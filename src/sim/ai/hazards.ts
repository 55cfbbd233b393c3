// Noticing live grenades, fires and marked ground, and getting out of their way.

import { NOISE, SENSES, TACTICS } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { NOBODY, query, referenceTo, resolve } from '../core/entities.ts';
import { isHostile } from '../core/factions.ts';
import { isWithin, length } from '../core/math.ts';
import { announce } from '../core/units.ts';
import { forEachInBudget, spend } from '../core/work.ts';
import { type AttackArea, areaCovers, markedArea } from '../monsters/areas.ts';
import { isInFearedCloud } from '../space/clouds.ts';
import { Found, findNear } from '../space/neighbors.ts';
import { carries } from '../space/noise.ts';
import { carryOn, halt, headFor, headForNearest, isUnderWay, maySearch } from '../space/routes.ts';
import type { World } from '../world.ts';
import { HAZARD_SLOTS, MODE, MOOD } from './components.ts';
import { reactionTicksOf, suspect } from './knowledge.ts';
import { backOff } from './maneuvers.ts';
import { RUN, setMode } from './modes.ts';
import { seesPlace } from './sight.ts';
import { THINK_EVERY } from './thinking.ts';

/** A unit stops a little off the spot that it runs to, so the spot must be safe this far around. */
const ELBOW_ROOM = 0.3;
/** Each step nearer the grenade than it began costs a fleeing unit this many. */
const TOLL = 2;
const RETRY_TICKS = 60;

/** How far a unit believes that a hazard reaches. One that reads danger knows the truth, and that gas is harmless. */
function fearedRadius(world: World, unit: number, hazard: number): number {
  const effect = world.catalog.grenades.list[world.Explosive.effect[hazard]];
  if (!world.ReadsDanger.has(unit)) return effect.fearedRadius;
  return effect.outlook.harmsSquad ? effect.radius : 0;
}

function notices(world: World, unit: number, hazard: number): boolean {
  const { Position, Grenade } = world;
  const x = Position.x[hazard];
  const y = Position.y[hazard];
  // A survivor calls out a throw to the mates.
  const isCalledOut = () => world.Mate.has(unit) && !isHostile(world, unit, hazard);
  if (Grenade.has(hazard) && (resolve(world, world.Explosive.by[hazard]) === unit || isCalledOut())) return true;
  const justLanded = world.Hazard.clatteredAt[hazard] === world.tick;
  if (justLanded && carries(world, x, y, NOISE.grenadeLanding, Position.x[unit], Position.y[unit])) return true;
  return seesPlace(world, unit, x, y, world.Eyes.halfCone[unit]);
}

function remember(world: World, unit: number, hazard: number): void {
  const { Senses, FleesGrenades, Hazard, Position } = world;
  const reference = referenceTo(world, hazard);
  const distanceTo = (other: number) =>
    other === NOBODY ? Infinity : length(Hazard.x[other] - Position.x[unit], Hazard.y[other] - Position.y[unit]);
  // With its mind full, it keeps the nearest.
  let slot = -1;
  let farthest = distanceTo(hazard);
  for (let index = unit * HAZARD_SLOTS; index < (unit + 1) * HAZARD_SLOTS; index++) {
    if (FleesGrenades.hazards[index] === reference) return;
    const distance = distanceTo(resolve(world, FleesGrenades.hazards[index]));
    if (distance <= farthest) continue;
    slot = index;
    farthest = distance;
  }
  if (slot < 0 || !notices(world, unit, hazard)) return;
  if (!feelsThreatened(world, unit)) FleesGrenades.fleeAt[unit] = world.tick + SENSES.grenadeReaction;
  FleesGrenades.hazards[slot] = reference;
  if (Senses.mood[unit] === MOOD.calm && world.Lookout.has(unit))
    suspect(world, unit, Hazard.x[hazard], Hazard.y[hazard]);
}

const nearHazard = new Found();

function warnOf(world: World, hazard: number): void {
  const { Hazard, Position, FleesGrenades, Standing } = world;
  if (Hazard.clatteredAt[hazard] !== world.tick && (hazard + world.tick) % THINK_EVERY !== 0) return;
  findNear(world, Position.x[hazard], Position.y[hazard], SENSES.grenadeNotice, nearHazard);
  for (const unit of nearHazard.all())
    if (FleesGrenades.has(unit) && Standing.has(unit) && fearedRadius(world, unit, hazard) > 0)
      remember(world, unit, hazard);
}

export function hazardNoticingSystem(world: World): void {
  const { Hazard, Explosive, Position } = world;
  forEachInBudget(world, query(world, [Hazard, Explosive, Position]), warnOf);
}

/** Whether any of the live grenades that a unit has in mind passes a test. */
function someHazard(world: World, unit: number, test: (hazard: number) => boolean): boolean {
  const { FleesGrenades } = world;
  if (!FleesGrenades.has(unit)) return false;
  for (let index = unit * HAZARD_SLOTS; index < (unit + 1) * HAZARD_SLOTS; index++) {
    const hazard = FleesGrenades.hazards[index] && resolve(world, FleesGrenades.hazards[index]);
    if (hazard !== NOBODY && test(hazard)) return true;
  }
  return false;
}

/** The same for the ground that monsters have marked, if it reads that. */
function someMark(world: World, unit: number, test: (area: AttackArea) => boolean): boolean {
  if (!world.ReadsDanger.has(unit)) return false;
  const monsters = query(world, [world.CardPlay, world.Standing]);
  const delay = reactionTicksOf(world, unit) * SENSES.markReaction;
  spend(world, monsters.length);
  return monsters.some((monster) => {
    const area = markedArea(world, monster);
    return area !== null && world.tick - world.CardPlay.beganAt[monster] >= delay && test(area);
  });
}

const always = () => true;

/** Whether it knows of a live grenade or marked ground. Both are soon over, so it waits them out. */
export const feelsThreatened = (world: World, unit: number): boolean =>
  someHazard(world, unit, always) || someMark(world, unit, always);

export function seemsSafe(world: World, unit: number, x: number, y: number): boolean {
  const { Hazard, tiles } = world;
  const reaches = (hazard: number) =>
    isWithin(x - Hazard.x[hazard], y - Hazard.y[hazard], fearedRadius(world, unit, hazard) + SENSES.safetyMargin) &&
    tiles.isClear(Hazard.x[hazard], Hazard.y[hazard], x, y, STOPS.sight);
  return (
    !isInFearedCloud(world, unit, x, y) &&
    !someHazard(world, unit, reaches) &&
    !someMark(world, unit, (area) => areaCovers(tiles, area, x, y))
  );
}

function isRefuge(world: World, unit: number, x: number, y: number): boolean {
  return (
    seemsSafe(world, unit, x, y) &&
    seemsSafe(world, unit, x - ELBOW_ROOM, y - ELBOW_ROOM) &&
    seemsSafe(world, unit, x + ELBOW_ROOM, y - ELBOW_ROOM) &&
    seemsSafe(world, unit, x - ELBOW_ROOM, y + ELBOW_ROOM) &&
    seemsSafe(world, unit, x + ELBOW_ROOM, y + ELBOW_ROOM)
  );
}

/** The nearest to a place of the live grenades that a unit has in mind, within the farthest that it would run. */
function nearestHazard(world: World, unit: number, x: number, y: number) {
  const nearest = { hazard: NOBODY, distance: TACTICS.fleeWalk as number };
  someHazard(world, unit, (hazard) => {
    const distance = length(x - world.Hazard.x[hazard], y - world.Hazard.y[hazard]);
    if (distance < nearest.distance) Object.assign(nearest, { hazard, distance });
    return false;
  });
  return nearest;
}

/** Makes for the nearest place out of reach or behind a wall; shut in with the grenade, for the farthest corner. */
function seekRefuge(world: World, unit: number): boolean {
  const farthest = { x: world.Position.x[unit], y: world.Position.y[unit], distance: 0 };
  const start = nearestHazard(world, unit, farthest.x, farthest.y).distance;
  const toll = (x: number, y: number) => {
    const { distance } = nearestHazard(world, unit, x, y);
    if (distance > farthest.distance) Object.assign(farthest, { x, y, distance });
    return distance < start - 1 ? TOLL : 0;
  };
  const found = headForNearest(world, unit, TACTICS.fleeWalk, (x, y) => isRefuge(world, unit, x, y), toll);
  if (!found) headFor(world, unit, farthest.x, farthest.y);
  return found;
}

/** For when a crowd has used up the search budget: a few steps straight away from the nearest grenade. */
function bolt(world: World, unit: number): void {
  const { Hazard, Position } = world;
  const { hazard } = nearestHazard(world, unit, Position.x[unit], Position.y[unit]);
  if (hazard !== NOBODY) backOff(world, unit, Hazard.x[hazard], Hazard.y[hazard]);
}

function runForIt(world: World, unit: number): void {
  const searches = maySearch(world, unit);
  if (!searches) bolt(world, unit);
  const cornered = searches && !seekRefuge(world, unit);
  if (world.Mind.mode[unit] !== MODE.fleeing) announce(world, unit, 'flee');
  setMode(world, unit, MODE.fleeing, RUN, cornered ? RETRY_TICKS : 0);
}

/** Says whether the unit is taken up with fleeing. Once safe, it stays put until the danger is over. */
export function fleeHazards(world: World, unit: number): boolean {
  const { Mind, FleesGrenades, Position, Route } = world;
  const fleeing = Mind.mode[unit] === MODE.fleeing;
  const isInDanger = isInFearedCloud(world, unit, Position.x[unit], Position.y[unit]) && !world.Stationary.has(unit);
  if (!isInDanger && !feelsThreatened(world, unit)) {
    if (fleeing) {
      halt(world, unit);
      setMode(world, unit, MODE.returning, 1);
    }
    return false;
  }
  const onItsWay = isUnderWay(world, unit) && seemsSafe(world, unit, Route.goalX[unit], Route.goalY[unit]);
  if (fleeing && (onItsWay || world.tick < Mind.modeUntil[unit])) carryOn(world, unit);
  else if (seemsSafe(world, unit, Position.x[unit], Position.y[unit])) {
    if (!fleeing) return false;
    halt(world, unit);
  } else if (!FleesGrenades.has(unit) || world.tick >= FleesGrenades.fleeAt[unit]) runForIt(world, unit);
  return true;
}
