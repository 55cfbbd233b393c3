// What earlier systems left for the end of the tick: the fallen to be counted, and things to appear.

import { BLAST, CAPS, PICKUPS } from '../../content/rules.ts';
import { learnOf } from '../ai/knowledge.ts';
import { shakeWitnesses } from '../ai/morale.ts';
import { attach, detach, emit, idOf, NOBODY, query, referenceTo, remove, resolve } from '../core/entities.ts';
import { sideOf } from '../core/factions.ts';
import { cosine, sine } from '../core/math.ts';
import type { SpawnRequest } from '../core/requests.ts';
import { specOf } from '../core/units.ts';
import { hasWorkLeft } from '../core/work.ts';
import { fumbleGrenade } from '../grenades/throwing.ts';
import { place, slide } from '../space/movement.ts';
import { MAIN } from '../weapons/components.ts';
import { dropGun } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import { lightProp } from './props.ts';
import { settle, spawnKind } from './spawning.ts';

export function markTransient(world: World, unit: number): void {
  attach(world, unit, world.Transient);
  emit(world, { type: 'spawn', unit: idOf(world, unit) });
}

function hatch(world: World, unit: number, mother: number): void {
  const { Senses, Position } = world;
  const degrees = world.dice.between(0, 360);
  const distance = specOf(world, mother).radius + world.Solid.radius[unit];
  slide(world, unit, cosine(degrees) * distance, sine(degrees) * distance);
  place(world, unit, Position.x[unit], Position.y[unit]);
  markTransient(world, unit);
  attach(world, unit, world.Brood);
  world.Brood.mother[unit] = referenceTo(world, mother);
  if (Senses.has(unit)) learnOf(world, unit, Senses.target[mother], Senses.knownX[mother], Senses.knownY[mother]);
}

function fulfil(world: World, { kind, x, y, from }: SpawnRequest): void {
  const eid = spawnKind(world, kind, [x, y]);
  if (eid === NOBODY) return;
  if (world.Unit.has(eid)) return hatch(world, eid, from);
  if (world.Fragile.has(eid)) {
    settle(world, eid);
    world.Fragile.by[eid] = referenceTo(world, from);
    return lightProp(world, eid, BLAST.thrownPropDelay);
  }
  emit(world, { type: 'drop', unit: idOf(world, from), weapon: kind });
  if (!world.Transient.has(from)) return;
  attach(world, eid, world.Expires);
  world.Expires.at[eid] = world.tick + PICKUPS.litterTicks;
}

/** About what `requestSpawn` was called for: hatchlings, thrown props and dropped guns. */
export function spawnSystem(world: World): void {
  for (const request of world.spawnRequests.splice(0)) fulfil(world, request);
}

function clearAwayBodies(world: World, unit: number): void {
  const { bodies } = world.mission;
  bodies.push(referenceTo(world, unit));
  if (bodies.length > CAPS.transientBodies) remove(world, resolve(world, bodies.shift() ?? NOBODY));
}

/** Counts those who fell in this tick, and has them drop what they held. */
export function aftermathSystem(world: World): void {
  const { JustFell, mission } = world;
  for (const unit of query(world, [JustFell])) {
    const by = resolve(world, JustFell.by[unit]);
    detach(world, unit, JustFell);
    fumbleGrenade(world, unit);
    dropGun(world, unit, MAIN);
    if (!world.Survivor.has(unit) && hasWorkLeft(world)) shakeWitnesses(world, unit);
    if (!world.Survivor.has(unit) && !world.Transient.has(unit)) attach(world, unit, world.Undiscovered);
    if (world.Transient.has(unit)) clearAwayBodies(world, unit);
    if (sideOf(world, unit) !== 'enemy') continue;
    mission.enemiesDown++;
    if (by !== NOBODY && sideOf(world, by) !== 'squad') mission.byInfighting++;
  }
}
