import { AGGRESSION, SENSES } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { NOBODY, query, referenceTo, resolveStanding } from '../core/entities.ts';
import { isHostile } from '../core/factions.ts';
import { Found, findNear } from '../space/neighbors.ts';
import { canReach, maySearch, searchFrom } from '../space/routes.ts';
import { holdsGrudge, isMaddened } from '../status/statuses.ts';
import { heldWeapon } from '../weapons/loadout.ts';
import { meleeReach } from '../weapons/melee.ts';
import type { World } from '../world.ts';
import { learnWhere, sawFoeWithin, shoutIfDue, spot } from './knowledge.ts';
import { ALL_AROUND, nearestFoeSeen, nearestSeen, type Search, seesUnit } from './sight.ts';
import { forEachOnBeat } from './thinking.ts';

/** Whoever has just hit this unit, if anyone still standing has. */
function freshAttacker(world: World, unit: number): number {
  const { Health, Lookout } = world;
  if (Health.hurtAt[unit] === Lookout.hurtNoticed[unit]) return NOBODY;
  Lookout.hurtNoticed[unit] = Health.hurtAt[unit];
  return resolveStanding(world, Health.lastHitBy[unit]);
}

/** A blade is no use against someone in sight but beyond low cover or glass. */
function canGetAt(world: World, unit: number, other: number): boolean {
  const weapon = heldWeapon(world, unit);
  if (weapon.type === 'gun') return true;
  const within = world.Attacker.has(unit) ? meleeReach(world, unit, other, weapon) : undefined;
  return canReach(world, unit, world.Position.x[other], world.Position.y[other], within);
}

const PREY: Search = { isSought: ({ Provokable }, _, other) => Provokable.has(other), accepts: canGetAt };
const atNode = new Found();

/** The prey that is the shortest walk away. */
function hunt(world: World, unit: number): number {
  const { Position, Standing, Provokable, tiles } = world;
  const square = Math.max(0.5, world.Solid.radius[unit] * 1.5);
  let prey = NOBODY;
  searchFrom(world, unit, AGGRESSION.huntWalk, (x, y) => {
    findNear(world, x, y, square, atNode);
    for (let index = 0; index < atNode.count && prey === NOBODY; index++) {
      const other = atNode.ids[index];
      if (other === unit || !Standing.has(other) || !Provokable.has(other)) continue;
      if (Math.abs(Position.x[other] - x) > square || Math.abs(Position.y[other] - y) > square) continue;
      if (tiles.isClear(x, y, Position.x[other], Position.y[other], STOPS.gas)) prey = other;
    }
    return prey !== NOBODY;
  });
  return prey;
}

/** The nearest enemy in sight, else the nearest on foot. False once it is sure that there is none. */
function seekPrey(world: World, unit: number): boolean {
  const { Aggression } = world;
  const seen = nearestSeen(world, unit, ALL_AROUND, PREY);
  if (seen !== NOBODY) {
    Aggression.prey[unit] = referenceTo(world, seen);
    Aggression.nextHuntAt[unit] = world.tick + AGGRESSION.huntEvery;
    spot(world, unit, seen);
    return true;
  }
  const preyFell = Aggression.prey[unit] !== NOBODY && resolveStanding(world, Aggression.prey[unit]) === NOBODY;
  if ((preyFell || world.tick >= Aggression.nextHuntAt[unit]) && maySearch(world, unit)) {
    Aggression.prey[unit] = referenceTo(world, hunt(world, unit));
    Aggression.nextHuntAt[unit] = world.tick + AGGRESSION.huntEvery;
  }
  const prey = resolveStanding(world, Aggression.prey[unit]);
  if (prey !== NOBODY) learnWhere(world, unit, prey);
  return Aggression.prey[unit] !== NOBODY || Aggression.nextHuntAt[unit] === 0;
}

function seekFoe(world: World, unit: number, attacker: number): void {
  const { Senses } = world;
  const foe = resolveStanding(world, Senses.target[unit]);
  if (foe === NOBODY || !isHostile(world, unit, foe)) Senses.target[unit] = NOBODY;
  // In the thick of a fight, or of the gas, nobody is surprised from behind.
  const wary = isMaddened(world, unit) || sawFoeWithin(world, unit, SENSES.stillFresh);
  let seen = nearestFoeSeen(world, unit, wary ? ALL_AROUND : world.Eyes.halfCone[unit]);
  const tracked = world.Tracker.has(unit) && seen === NOBODY && Senses.target[unit] !== NOBODY;
  if (tracked && seesUnit(world, unit, foe, ALL_AROUND, Infinity)) seen = foe;
  if (seen !== NOBODY) spot(world, unit, seen);
  else if (attacker !== NOBODY && isHostile(world, unit, attacker) && !world.HuntsBySound.has(unit)) {
    learnWhere(world, unit, attacker);
    world.Lookout.mustShout[unit] = 1;
  }
}

/** What an enemy attends to, first to last: its grudge, the gas, its faction's foes. */
function chooseTarget(world: World, unit: number): void {
  const { Senses } = world;
  const attacker = freshAttacker(world, unit);
  const grudge = holdsGrudge(world, unit) ? resolveStanding(world, world.Aggression.grudge[unit]) : NOBODY;
  Senses.sees[unit] = 0;
  if (grudge !== NOBODY) {
    if (seesUnit(world, unit, grudge, ALL_AROUND, Infinity)) spot(world, unit, grudge);
    else if (attacker === grudge || isMaddened(world, unit) || Senses.target[unit] !== world.Aggression.grudge[unit])
      learnWhere(world, unit, grudge);
  } else if (!isMaddened(world, unit) || !seekPrey(world, unit)) seekFoe(world, unit, attacker);
  shoutIfDue(world, unit);
}

export function enemyTargetingSystem(world: World): void {
  const { Lookout, Senses, Eyes, Standing } = world;
  forEachOnBeat(world, query(world, [Lookout, Senses, Eyes, Standing]), chooseTarget);
}
