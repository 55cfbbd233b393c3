// What soldiers do for each other: treat wounds, hand out masks, spread out, and find the fallen.

import { SUPPORT, TACTICS } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { toTicks } from '../../content/vocabulary.ts';
import { canAid } from '../body/patients.ts';
import { face } from '../body/walking.ts';
import { worstIn } from '../body/wounds.ts';
import { attach, detach, NOBODY, query, referenceTo } from '../core/entities.ts';
import { announce, specOf } from '../core/units.ts';
import { forEachInBudget } from '../core/work.ts';
import { bodiesExposedTo, distanceBetween, Found, findNear } from '../space/neighbors.ts';
import { canReach, halt, headFor } from '../space/routes.ts';
import { isAggressive, isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { MODE, MOOD } from './components.ts';
import { learnOf } from './knowledge.ts';
import { stepAside } from './maneuvers.ts';
import { RUN, setMode } from './modes.ts';
import { areAllies, isBadlyWounded } from './morale.ts';
import { seesPlace } from './sight.ts';
import { forEachOnBeat, THINK_EVERY } from './thinking.ts';

const BODY_CHECK_EVERY = 15;
const SIDEWAYS = [0, 45, -45];
const near = new Found();

const alliesAround = (world: World, unit: number, reach: number) =>
  bodiesExposedTo(world, world.Position.x[unit], world.Position.y[unit], reach, STOPS.sight).filter(
    (other) => other !== unit && world.Standing.has(other) && areAllies(world, unit, other),
  );

function patientOf(world: World, medic: number): number {
  const { Position, Standing, Deck } = world;
  findNear(world, Position.x[medic], Position.y[medic], SUPPORT.medicWalk, near);
  const needsAid = (ally: number) =>
    ally !== medic &&
    Standing.has(ally) &&
    !Deck.has(ally) &&
    areAllies(world, medic, ally) &&
    !isAggressive(world, ally) &&
    isBadlyWounded(world, ally);
  const wounded = near
    .all()
    .filter(needsAid)
    .sort((a, b) => distanceBetween(world, medic, a) - distanceBetween(world, medic, b) || a - b);
  return wounded.find((ally) => canReach(world, medic, Position.x[ally], Position.y[ally], SUPPORT.aidReach)) ?? NOBODY;
}

/** Says whether a medic has someone to see to. */
export function giveAid(world: World, medic: number): boolean {
  const { Medic, Controls, Position } = world;
  const patient = world.Care.medkits[medic] > 0 && !isAggressive(world, medic) ? patientOf(world, medic) : NOBODY;
  Medic.patient[medic] = referenceTo(world, patient);
  Controls.use[medic] = Number(canAid(world, medic, patient));
  if (patient === NOBODY) {
    if (world.Mind.mode[medic] === MODE.aiding) setMode(world, medic, MODE.returning, 1);
    return false;
  }
  setMode(world, medic, MODE.aiding, RUN);
  if (distanceBetween(world, medic, patient) < SUPPORT.aidReach * 0.7) halt(world, medic);
  else headFor(world, medic, Position.x[patient], Position.y[patient]);
  if (Controls.use[medic]) face(world, medic, Position.x[patient], Position.y[patient]);
  return true;
}

function maskUp(world: World, unit: number): void {
  attach(world, unit, world.GasMask);
  announce(world, unit, 'mask-on');
}

const isFitToMask = (world: World, unit: number) =>
  world.Senses.mood[unit] === MOOD.alert && !isAggressive(world, unit) && !isHelpless(world, unit);

function handOutMask(world: World, officer: number): void {
  const { HandsOutMasks, GasMask, Soldier, tick } = world;
  if (tick < HandsOutMasks.nextAt[officer] || HandsOutMasks.given[officer] >= specOf(world, officer).tactics.spareMasks)
    return;
  if (!isFitToMask(world, officer)) return;
  const takers = alliesAround(world, officer, SUPPORT.maskReach).filter(
    (ally) => Soldier.has(ally) && !GasMask.has(ally) && !isAggressive(world, ally) && !hasHeadWound(world, ally),
  );
  HandsOutMasks.nextAt[officer] = tick + SUPPORT.maskEvery;
  if (takers.length === 0) return;
  HandsOutMasks.given[officer]++;
  maskUp(world, takers[0]);
}

const hasHeadWound = (world: World, unit: number) => worstIn(world, unit, 'head') !== null;

export function maskSupplySystem(world: World): void {
  const { HandsOutMasks, Senses, Standing } = world;
  forEachOnBeat(world, query(world, [HandsOutMasks, Senses, Standing]), handOutMask);
}

function putOnOwnMask(world: World, unit: number): void {
  const { CarriesMask } = world;
  if (!isFitToMask(world, unit)) return;
  CarriesMask.alertFor[unit] += THINK_EVERY;
  if (CarriesMask.alertFor[unit] < toTicks(specOf(world, unit).tactics.maskSeconds) || world.GasMask.has(unit)) return;
  detach(world, unit, CarriesMask);
  maskUp(world, unit);
}

export function maskingSystem(world: World): void {
  const { CarriesMask, Senses, Standing } = world;
  forEachOnBeat(world, query(world, [CarriesMask, Senses, Standing]), putOnOwnMask);
}

/** Steps out of a bunch of allies. Says whether it was in one, and found room. */
export function spreadOut(world: World, unit: number): boolean {
  const { Position } = world;
  const crowd = alliesAround(world, unit, SUPPORT.crowdReach);
  if (crowd.length < SUPPORT.crowd) return false;
  const middle = (places: Float64Array) => crowd.reduce((sum, ally) => sum + places[ally], 0) / crowd.length;
  return stepAside(world, unit, TACTICS.backOffStep, SIDEWAYS, middle(Position.x), middle(Position.y));
}

function lookForFinder(world: World, body: number): void {
  const { Position, Senses, Lookout, Eyes } = world;
  if ((body + world.tick) % BODY_CHECK_EVERY !== 0) return;
  const [x, y] = [Position.x[body], Position.y[body]];
  const finds = (ally: number) =>
    Lookout.has(ally) && !isAggressive(world, ally) && seesPlace(world, ally, x, y, Eyes.halfCone[ally]);
  const finders = alliesAround(world, body, SUPPORT.bodySight).filter(finds);
  if (finders.length > 0) detach(world, body, world.Undiscovered);
  for (const ally of finders) {
    if (Senses.mood[ally] === MOOD.alert) continue;
    learnOf(world, ally, NOBODY, x, y);
    Lookout.mustShout[ally] = 1;
  }
}

/** A guard who sees an ally fall, or comes on the body, raises the alarm and goes to look. */
export function discoverySystem(world: World): void {
  const { Undiscovered, Position, Faction } = world;
  forEachInBudget(world, query(world, [Undiscovered, Position, Faction]), lookForFinder);
}
