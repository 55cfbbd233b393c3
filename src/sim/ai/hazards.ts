// Noticing live grenades and marked ground, and getting out of their way.
import { harmsSurvivors } from '../../content/catalog.ts';
import { NOISE, SENSES, TACTICS } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { SQUAD } from '../core/components.ts';
import { entitiesWith, NOBODY, referenceTo, resolve } from '../core/entities.ts';
import { isWithin, length } from '../core/math.ts';
import { announce, specOf } from '../core/units.ts';
import { areaCovers, markedArea } from '../monsters/areas.ts';
import { PHASE } from '../monsters/components.ts';
import { findNear } from '../space/neighbors.ts';
import { carries } from '../space/noise.ts';
import { carryOn, halt, headFor, headForNearest, isUnderWay, maySearch } from '../space/routes.ts';
import type { World } from '../world.ts';
import { HAZARD_SLOTS, MODE, MOOD } from './components.ts';
import { suspect } from './knowledge.ts';
import { backOff } from './maneuvers.ts';
import { RUN, setMode } from './modes.ts';
import { seesPlace } from './sight.ts';
import { THINK_EVERY } from './thinking.ts';

/** A unit stops a little off the spot that it runs to, so the spot must be safe this far around. */
const ELBOW_ROOM = 0.3;
/** Each step nearer the grenade than it began costs a fleeing unit this many. */
const TOLL = 2;
const RETRY_TICKS = 60;

/** How far a unit believes that a hazard reaches. Survivors know the truth, and that gas is harmless. */
function fearedRadius(world: World, unit: number, hazard: number): number {
  const effect = world.catalog.grenades.list[world.Hazard.effect[hazard]];
  if (world.Unit.side[unit] !== SQUAD) return effect.fearedRadius;
  return harmsSurvivors(effect) ? effect.radius : 0;
}

function notices(world: World, unit: number, hazard: number): boolean {
  const { Position, Grenade } = world;
  const x = Position.x[hazard];
  const y = Position.y[hazard];
  const thrower = resolve(world, Grenade.thrower[hazard]);
  // A survivor calls out a throw to the mates.
  if (thrower === unit || (thrower !== NOBODY && world.Unit.side[unit] === SQUAD && Grenade.side[hazard] === SQUAD))
    return true;
  const justLanded = world.Hazard.clatteredAt[hazard] === world.tick;
  if (justLanded && carries(world, x, y, NOISE.grenadeLanding, Position.x[unit], Position.y[unit])) return true;
  return seesPlace(world, unit, x, y, specOf(world, unit).halfConeCosine);
}

function remember(world: World, unit: number, hazard: number): void {
  const { Senses, Hazard, Position } = world;
  const reference = referenceTo(world, hazard);
  const distanceTo = (other: number) =>
    other === NOBODY ? Infinity : length(Hazard.x[other] - Position.x[unit], Hazard.y[other] - Position.y[unit]);
  // With its mind full, it keeps the nearest.
  let slot = -1;
  let farthest = distanceTo(hazard);
  for (let index = unit * HAZARD_SLOTS; index < (unit + 1) * HAZARD_SLOTS; index++) {
    if (Senses.hazards[index] === reference) return;
    const distance = distanceTo(resolve(world, Senses.hazards[index]));
    if (distance <= farthest) continue;
    slot = index;
    farthest = distance;
  }
  if (slot < 0 || !notices(world, unit, hazard)) return;
  if (!feelsThreatened(world, unit)) Senses.fleeAt[unit] = world.tick + SENSES.grenadeReaction;
  Senses.hazards[slot] = reference;
  if (Senses.mood[unit] === MOOD.calm && world.Unit.side[unit] !== SQUAD)
    suspect(world, unit, Hazard.x[hazard], Hazard.y[hazard]);
}

export function hazardNoticingSystem(world: World): void {
  const { Hazard, Position } = world;
  for (const hazard of entitiesWith(world, Hazard)) {
    if (Hazard.clatteredAt[hazard] !== world.tick && (hazard + world.tick) % THINK_EVERY !== 0) continue;
    const count = findNear(world, Position.x[hazard], Position.y[hazard], SENSES.grenadeNotice);
    for (let index = 0; index < count; index++) {
      const unit = world.neighbors.found[index];
      if (!world.Standing.on[unit]) continue;
      const { ai, tactics } = specOf(world, unit);
      if (ai === 'on' && tactics.fleesGrenades && fearedRadius(world, unit, hazard) > 0) remember(world, unit, hazard);
    }
  }
}

/** Whether there is any place that the unit would rather not be. */
export function feelsThreatened(world: World, unit: number): boolean {
  const { Senses, Monster } = world;
  for (let index = unit * HAZARD_SLOTS; index < (unit + 1) * HAZARD_SLOTS; index++)
    if (resolve(world, Senses.hazards[index])) return true;
  if (world.Unit.side[unit] !== SQUAD) return false;
  return entitiesWith(world, Monster).some(
    (monster) => Monster.phase[monster] === PHASE.windingUp && world.Standing.on[monster],
  );
}

export function seemsSafe(world: World, unit: number, x: number, y: number): boolean {
  const { Senses, Hazard, tiles } = world;
  for (let index = unit * HAZARD_SLOTS; index < (unit + 1) * HAZARD_SLOTS; index++) {
    const hazard = resolve(world, Senses.hazards[index]);
    if (
      hazard === NOBODY ||
      !isWithin(x - Hazard.x[hazard], y - Hazard.y[hazard], fearedRadius(world, unit, hazard) + SENSES.safetyMargin)
    )
      continue;
    if (tiles.isClear(Hazard.x[hazard], Hazard.y[hazard], x, y, STOPS.sight)) return false;
  }
  if (world.Unit.side[unit] !== SQUAD) return true;
  return entitiesWith(world, world.Monster).every((monster) => {
    const area = markedArea(world, monster);
    return !area || !areaCovers(tiles, area, x, y);
  });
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

function distanceToHazards(world: World, unit: number, x: number, y: number): number {
  let nearest = TACTICS.fleeWalk as number;
  for (let index = unit * HAZARD_SLOTS; index < (unit + 1) * HAZARD_SLOTS; index++) {
    const hazard = resolve(world, world.Senses.hazards[index]);
    if (hazard !== NOBODY) nearest = Math.min(nearest, length(x - world.Hazard.x[hazard], y - world.Hazard.y[hazard]));
  }
  return nearest;
}

/** Makes for the nearest place out of reach or behind a wall; shut in with the grenade, for the farthest corner. */
function seekRefuge(world: World, unit: number): boolean {
  const farthest = { x: world.Position.x[unit], y: world.Position.y[unit], distance: 0 };
  const start = distanceToHazards(world, unit, farthest.x, farthest.y);
  const toll = (x: number, y: number) => {
    const distance = distanceToHazards(world, unit, x, y);
    if (distance > farthest.distance) Object.assign(farthest, { x, y, distance });
    return distance < start - 1 ? TOLL : 0;
  };
  const found = headForNearest(world, unit, TACTICS.fleeWalk, (x, y) => isRefuge(world, unit, x, y), toll);
  if (!found) headFor(world, unit, farthest.x, farthest.y);
  return found;
}

/** For when a crowd has used up the search budget: a few steps straight away from the nearest grenade. */
function bolt(world: World, unit: number): void {
  const { Senses, Hazard, Position } = world;
  const nearest = distanceToHazards(world, unit, Position.x[unit], Position.y[unit]);
  for (let index = unit * HAZARD_SLOTS; index < (unit + 1) * HAZARD_SLOTS; index++) {
    const hazard = resolve(world, Senses.hazards[index]);
    if (
      hazard !== NOBODY &&
      length(Position.x[unit] - Hazard.x[hazard], Position.y[unit] - Hazard.y[hazard]) === nearest
    )
      backOff(world, unit, Hazard.x[hazard], Hazard.y[hazard]);
  }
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
  const { Mind, Position, Route } = world;
  const fleeing = Mind.mode[unit] === MODE.fleeing;
  if (!feelsThreatened(world, unit)) {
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
  } else if (world.tick >= world.Senses.fleeAt[unit]) runForIt(world, unit);
  return true;
}
