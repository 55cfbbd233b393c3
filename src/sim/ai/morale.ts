// What wounds and fallen friends do to a soldier: it leaves the fight to see to a wound, or breaks and runs.
import { MORALE } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import { worstWound } from '../body/wounds.ts';
import { attach, detach, query } from '../core/entities.ts';
import { length } from '../core/math.ts';
import { announce, specOf } from '../core/units.ts';
import { spend } from '../core/work.ts';
import { bodiesExposedTo, distanceBetween } from '../space/neighbors.ts';
import { carryOn, halt, headForNearest, isUnderWay, maySearch } from '../space/routes.ts';
import { isAggressive } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { MODE } from './components.ts';
import { backOff, hide, isHidden } from './maneuvers.ts';
import { RUN, setMode } from './modes.ts';
import { THINK_EVERY } from './thinking.ts';

/** Nearer than this to its foe, a wounded soldier has no time for anything but fighting. */
const CORNERED = 2.5;

export const areAllies = ({ Faction }: World, a: number, b: number): boolean => Faction.index[a] === Faction.index[b];

function isSteadied(world: World, unit: number): boolean {
  const officers = query(world, [world.Officer, world.Standing]);
  spend(world, officers.length);
  const steadies = (officer: number) =>
    officer !== unit &&
    areAllies(world, officer, unit) &&
    !isAggressive(world, officer) &&
    distanceBetween(world, officer, unit) <= MORALE.reach;
  return officers.some(steadies);
}

/** Shakes the allies who have a clear line to a unit that has just fallen. */
export function shakeWitnesses(world: World, fallen: number): void {
  const { Position, Morale } = world;
  const shock = world.Officer.has(fallen) ? MORALE.shockOfOfficersFall : MORALE.shockOfFall;
  for (const unit of bodiesExposedTo(world, Position.x[fallen], Position.y[fallen], MORALE.reach, STOPS.sight))
    if (Morale.has(unit) && areAllies(world, unit, fallen)) Morale.freshShock[unit] += shock;
}

/** Takes in new shocks, and lets old ones fade. */
function updateShock(world: World, unit: number): number {
  const { Morale, Shaken } = world;
  const { nerve } = specOf(world, unit).tactics;
  const steadied = isSteadied(world, unit);
  attach(world, unit, Shaken);
  const fade = ((MORALE.fadePerSecond * THINK_EVERY) / TICKS_PER_SECOND) * (steadied ? MORALE.rallyFactor : 1);
  const fresh = Morale.freshShock[unit] * (steadied ? MORALE.steadied : 1);
  Morale.freshShock[unit] = 0;
  Shaken.shock[unit] = Math.min(nerve * 1.25, Math.max(0, Shaken.shock[unit] - fade) + fresh);
  return Shaken.shock[unit] / nerve;
}

const distanceToFoe = ({ Senses }: World, unit: number, x: number, y: number) =>
  length(x - Senses.knownX[unit], y - Senses.knownY[unit]);

function run(world: World, unit: number): void {
  if (isUnderWay(world, unit)) return carryOn(world, unit);
  const isSafe = (x: number, y: number) =>
    distanceToFoe(world, unit, x, y) >= MORALE.routDistance && isHidden(world, unit, x, y);
  if (isSafe(world.Position.x[unit], world.Position.y[unit])) return;
  if (!(maySearch(world, unit) && headForNearest(world, unit, MORALE.routWalk, isSafe))) backOff(world, unit);
}

export function isBadlyWounded(world: World, unit: number): boolean {
  const wound = worstWound(world, unit);
  return wound !== null && wound.severity !== 'minor';
}

/** It binds its wound while it is out of sight. A soldier has `Care` only for as long as that takes, or as a medic. */
function setBinding(world: World, unit: number, isBinding: boolean): void {
  world.Controls.heal[unit] = Number(isBinding);
  if (isBinding) attach(world, unit, world.Care);
  else if (!world.Medic.has(unit) && world.Care.has(unit))
    for (const component of [world.Treating, world.Care]) detach(world, unit, component);
}

function startRecovering(world: World, unit: number): boolean {
  const { Shaken, Position, tick } = world;
  if (tick < Shaken.recoverAt[unit] || !isBadlyWounded(world, unit) || !maySearch(world, unit)) return false;
  Shaken.recoverAt[unit] = tick + MORALE.recoverEvery;
  announce(world, unit, 'call-medic');
  if (distanceToFoe(world, unit, Position.x[unit], Position.y[unit]) < CORNERED) return false;
  if (!hide(world, unit, MORALE.coverWalk) && !backOff(world, unit)) return false;
  setMode(world, unit, MODE.recovering, RUN, MORALE.recoverTicks);
  return true;
}

function keepRecovering(world: World, unit: number): boolean {
  const { Mind, Senses, Position } = world;
  const isCornered = Senses.sees[unit] && distanceToFoe(world, unit, Position.x[unit], Position.y[unit]) < CORNERED;
  const isFound = Senses.sees[unit] && !isUnderWay(world, unit);
  if (world.tick >= Mind.modeUntil[unit] || isCornered || isFound || !isBadlyWounded(world, unit)) return false;
  carryOn(world, unit);
  return true;
}

export const isOutOfAction = ({ Mind }: World, unit: number): boolean =>
  Mind.mode[unit] === MODE.routed || Mind.mode[unit] === MODE.recovering;

function decide(world: World, unit: number, strain: number): boolean {
  const mode = world.Mind.mode[unit];
  if (mode === MODE.routed ? strain <= MORALE.ralliesAt : strain < 1) {
    if (mode === MODE.routed) announce(world, unit, 'rally');
    return mode === MODE.recovering
      ? keepRecovering(world, unit)
      : mode !== MODE.routed && startRecovering(world, unit);
  }
  if (mode !== MODE.routed) {
    announce(world, unit, 'rout');
    halt(world, unit);
    setMode(world, unit, MODE.routed, RUN);
  }
  run(world, unit);
  return true;
}

/** Says whether a soldier is taken up with running, or with a wound. A brawler feels neither. */
export function heedMorale(world: World, unit: number): boolean {
  const { Morale, Shaken } = world;
  if (!Morale.has(unit)) return false;
  const isBrawling = isAggressive(world, unit);
  if (isBrawling) Morale.freshShock[unit] = 0;
  if (!Shaken.has(unit) && Morale.freshShock[unit] === 0) return false;
  const isTakenUp = !isBrawling && decide(world, unit, updateShock(world, unit));
  setBinding(world, unit, isTakenUp && !isUnderWay(world, unit) && isBadlyWounded(world, unit));
  if (isTakenUp) world.Mind.watching[unit] = Number(!isUnderWay(world, unit));
  else if (isOutOfAction(world, unit)) setMode(world, unit, MODE.pursuing, 1);
  if (isBrawling || (!isTakenUp && Shaken.shock[unit] === 0 && world.tick >= Shaken.recoverAt[unit]))
    detach(world, unit, Shaken);
  return isTakenUp;
}
