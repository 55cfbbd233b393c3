// Whatever earlier systems asked for in this tick: the fallen to be counted, and things to appear.
import { categoryOf } from '../../content/catalog.ts';
import { BLAST, CAPS, PICKUPS } from '../../content/rules.ts';
import { learnOf } from '../ai/knowledge.ts';
import { ENEMY } from '../core/components.ts';
import { attach, emit, idOf, NOBODY, referenceTo, remove, resolve } from '../core/entities.ts';
import { cosine, sine } from '../core/math.ts';
import { fumbleGrenade } from '../grenades/throwing.ts';
import { place, slide } from '../space/movement.ts';
import { MAIN } from '../weapons/components.ts';
import { putInSlot, weaponIn } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import { lightProp } from './props.ts';
import { spawn } from './spawning.ts';

export interface SpawnRequest {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  /** The unit that hatched, threw or dropped it. */
  readonly from: number;
}

export function markTransient(world: World, unit: number): void {
  attach(world, unit, world.Transient);
  world.Transient.on[unit] = 1;
  emit(world, { type: 'spawn', unit: idOf(world, unit) });
}

function hatch(world: World, unit: number, mother: number): void {
  const { Senses, Position } = world;
  const degrees = world.dice.between(0, 360);
  const distance = world.Solid.radius[mother] + world.Solid.radius[unit];
  slide(world, unit, cosine(degrees) * distance, sine(degrees) * distance);
  place(world, unit, Position.x[unit], Position.y[unit]);
  markTransient(world, unit);
  attach(world, unit, world.Brood);
  world.Brood.mother[unit] = referenceTo(world, mother);
  learnOf(world, unit, Senses.target[mother], Senses.knownX[mother], Senses.knownY[mother]);
}

function fulfil(world: World, { kind, x, y, from }: SpawnRequest): void {
  const eid = spawn(world, { kind, at: [x, y] });
  if (eid === NOBODY) return;
  const category = categoryOf(world.catalog, kind);
  if (category === 'unit') hatch(world, eid, from);
  else if (category === 'prop') {
    slide(world, eid, 0, 0);
    world.Fragile.by[eid] = referenceTo(world, from);
    lightProp(world, eid, BLAST.thrownPropDelay);
  } else if (world.Transient.on[from]) world.Pickup.expiresAt[eid] = world.tick + PICKUPS.litterTicks;
}

function countEnemyDown(world: World, unit: number, by: number): void {
  const { mission, Position } = world;
  mission.enemiesStanding--;
  mission.enemiesDown++;
  if (by !== NOBODY && world.Unit.side[by] === ENEMY) mission.byInfighting++;

  const weapon = weaponIn(world, unit, MAIN);
  if (weapon?.type === 'gun' && weapon.hands === 2) {
    putInSlot(world, unit, MAIN, null);
    world.pending.spawns.push({ kind: weapon.kind, x: Position.x[unit], y: Position.y[unit], from: unit });
  }
  world.drawPiles.delete(unit);
  if (!world.Transient.on[unit]) return;
  mission.bodies.push(referenceTo(world, unit));
  if (mission.bodies.length > CAPS.transientBodies) remove(world, resolve(world, mission.bodies.shift() ?? NOBODY));
}

export function aftermathSystem(world: World): void {
  const { fallen, spawns } = world.pending;
  for (const { unit, by } of fallen) {
    fumbleGrenade(world, unit);
    if (world.Unit.side[unit] === ENEMY) countEnemyDown(world, unit, by);
  }
  for (const request of spawns) fulfil(world, request);
  fallen.length = spawns.length = 0;
}
