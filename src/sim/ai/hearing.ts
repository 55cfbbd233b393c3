import { CIVILIANS, SENSES } from '../../content/rules.ts';
import { NOBODY, query, resolve } from '../core/entities.ts';
import { isHostile, sideOf } from '../core/factions.ts';
import { isWithin } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { forEachInBudget, hasWorkLeft, spend } from '../core/work.ts';
import { Found, RAY_COST } from '../space/neighbors.ts';
import { carries, type Noise } from '../space/noise.ts';
import { brawlTargetOf } from '../status/aggression.ts';
import type { World } from '../world.ts';
import { MOOD } from './components.ts';
import { learnOf, sawFoeWithin, suspect } from './knowledge.ts';

/** A noise from this close is the listener's own. */
const OWN_NOISE = 0.2;
const OWN_WRECKAGE = 0.8;
/** Most listeners are ruled out at a glance. */
const LISTENER_COST = 0.2;

/** An ear takes in one thing at a time, but an alarm always gets through to someone not yet alert. */
const canAttend = ({ Senses, Ears, tick }: World, unit: number, alarm: boolean) =>
  tick >= Ears.busyUntil[unit] || (alarm && Senses.mood[unit] !== MOOD.alert);

/** Files only the enemies with an ear to spare, so that a loud battle costs no more than its bystanders. */
function gatherListeners(world: World, units: Int32Array): void {
  const { Senses, Position, listeners } = world;
  listeners.reset(units.at(-1) ?? 0);
  for (const unit of units)
    if (!Senses.sees[unit] && canAttend(world, unit, true) && !brawlTargetOf(world, unit))
      listeners.add(unit, Position.x[unit], Position.y[unit]);
}

function isFoe(world: World, unit: number, reference: number): boolean {
  const foe = resolve(world, reference);
  return foe === NOBODY ? sideOf(world, unit) === 'enemy' : isHostile(world, unit, foe);
}

function hear(world: World, unit: number, noise: Noise): void {
  const { Senses, Position } = world;
  const x = Position.x[unit];
  const y = Position.y[unit];
  if (!canAttend(world, unit, noise.about !== null) || isWithin(x - noise.x, y - noise.y, OWN_NOISE)) return;
  if (world.Civilian.has(unit) && noise.range < CIVILIANS.frighteningNoise) return;
  spend(world, noise.range * RAY_COST);
  if (!carries(world, noise.x, noise.y, noise.range, x, y)) return;
  world.Ears.busyUntil[unit] = world.tick + SENSES.earsBusy;
  // To anyone but the foe's enemies, a shout is only a noise.
  if (noise.about && isFoe(world, unit, noise.about.foe))
    learnOf(world, unit, noise.about.foe, noise.about.x, noise.about.y);
  // A glimpse of the foe is worth more than any noise.
  else if (Senses.mood[unit] !== MOOD.alert || !sawFoeWithin(world, unit, SENSES.stillFresh))
    suspect(world, unit, noise.x, noise.y);
}

/** For a monster that hunts by sound. It hears farther than anyone, but nothing from within smoke. */
export const hearsNoise = (world: World, monster: number, x: number, y: number, range: number): boolean =>
  !world.cloudMap.has(world.cloudKinds.opaque, x, y) &&
  carries(world, x, y, range * specOf(world, monster).hearing, world.Position.x[monster], world.Position.y[monster]);

function huntBySound(world: World, monster: number): void {
  const { Position, Senses } = world;
  if (Senses.sees[monster] || brawlTargetOf(world, monster) !== NOBODY) return;
  // Such as a crate that it smashes.
  const isOwn = ({ x, y }: Noise) =>
    isWithin(Position.x[monster] - x, Position.y[monster] - y, world.Solid.radius[monster] + OWN_WRECKAGE);
  let loudest: Noise | undefined;
  spend(world, world.noises.length);
  for (const noise of world.noises)
    if (
      noise.range > (loudest?.range ?? 0) &&
      !isOwn(noise) &&
      hearsNoise(world, monster, noise.x, noise.y, noise.range)
    )
      loudest = noise;
  if (loudest) learnOf(world, monster, NOBODY, loudest.x, loudest.y);
}

/** Runs before `hearingSystem`, which clears the noises away. */
export function soundHuntingSystem(world: World): void {
  const { HuntsBySound, Senses, Standing } = world;
  if (world.noises.length > 0) forEachInBudget(world, query(world, [HuntsBySound, Senses, Standing]), huntBySound);
}

const inEarshot = new Found();

/** About the units with `Ears`, and the noises made since it last ran. Those past its budget of work are dropped. */
export function hearingSystem(world: World): void {
  const { Ears, Senses, Standing, noises, listeners } = world;
  if (noises.length === 0) return;
  gatherListeners(world, query(world, [Ears, Senses, Standing]));
  // Words first: they say more.
  for (const words of listeners.size > 0 ? [true, false] : [])
    for (const noise of noises) {
      if ((noise.about !== null) !== words || noise.isClatter || !hasWorkLeft(world)) continue;
      inEarshot.reset(listeners.size);
      listeners.collect(noise.x, noise.y, noise.range, inEarshot);
      spend(world, 1 + inEarshot.count * LISTENER_COST);
      for (let index = 0; index < inEarshot.count; index++) hear(world, inEarshot.ids[index], noise);
    }
  noises.length = 0;
}
