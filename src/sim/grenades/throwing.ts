import type { GrenadeSpec } from '../../content/catalog.ts';
import { THROWING } from '../../content/rules.ts';
import { type Point, toTicks } from '../../content/vocabulary.ts';
import { attach, detach, query } from '../core/entities.ts';
import { announce } from '../core/units.ts';
import { forEachInBudget } from '../core/work.ts';
import { isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { detonate } from './detonation.ts';
import { launchGrenade } from './grenadePhysics.ts';
import { addGrenades, pickGrenade, readyGrenade } from './pouch.ts';

export const grenadeInHand = ({ HoldsGrenade, catalog }: World, unit: number): GrenadeSpec | null =>
  HoldsGrenade.has(unit) ? catalog.grenades.list[HoldsGrenade.kind[unit]] : null;

function emptyHand(world: World, unit: number): void {
  detach(world, unit, world.HoldsGrenade);
  detach(world, unit, world.Fuse);
  world.Pouch.mustLetGo[unit] = 1;
  world.Pouch.nextThrowAt[unit] = world.tick + THROWING.recoverTicks;
}

export function replacePin(world: World, unit: number): void {
  if (!world.HoldsGrenade.has(unit)) return;
  emptyHand(world, unit);
  announce(world, unit, 'replace-pin');
}

function pullPin(world: World, unit: number): void {
  const spec = readyGrenade(world, unit);
  if (!spec) return;
  attach(world, unit, world.HoldsGrenade);
  world.HoldsGrenade.kind[unit] = spec.index;
  if (spec.trigger === 'fuse') {
    attach(world, unit, world.Fuse);
    world.Fuse.burstsAt[unit] = world.tick + toTicks(spec.fuseSeconds);
  }
  announce(world, unit, 'pull-pin');
}

function letFly(world: World, unit: number, spec: GrenadeSpec, aim: Point): void {
  addGrenades(world, unit, spec, -1);
  launchGrenade(world, unit, spec, aim);
  emptyHand(world, unit);
}

function aimOf({ Controls, Position, Facing }: World, unit: number): Point {
  if (Controls.aiming[unit]) return [Controls.aimX[unit], Controls.aimY[unit]];
  const distance = THROWING.range / 2;
  return [Position.x[unit] + Facing.x[unit] * distance, Position.y[unit] + Facing.y[unit] * distance];
}

/** A unit that is stunned or falls drops a burning fuse at its feet. A grenade without one is safe. */
export function fumbleGrenade(world: World, unit: number): void {
  const spec = grenadeInHand(world, unit);
  if (spec && world.Fuse.has(unit)) letFly(world, unit, spec, [world.Position.x[unit], world.Position.y[unit]]);
  else replacePin(world, unit);
}

function cook(world: World, unit: number, spec: GrenadeSpec): void {
  const { Fuse, Controls, Position } = world;
  if (Fuse.has(unit) && world.tick >= Fuse.burstsAt[unit]) {
    addGrenades(world, unit, spec, -1);
    emptyHand(world, unit);
    detonate(world, spec, Position.x[unit], Position.y[unit], unit);
  } else if (isHelpless(world, unit)) fumbleGrenade(world, unit);
  else if (Controls.reload[unit]) replacePin(world, unit);
  else if (!Controls.throw[unit]) letFly(world, unit, spec, aimOf(world, unit));
}

function workPouch(world: World, unit: number): void {
  const { Pouch, Controls } = world;
  if (!world.Standing.has(unit)) return;
  if (Controls.readyGrenade[unit])
    pickGrenade(world, unit, world.catalog.grenades.list[Controls.readyGrenade[unit] - 1]);
  Controls.readyGrenade[unit] = 0;
  const spec = grenadeInHand(world, unit);
  if (spec) cook(world, unit, spec);
  if (!Controls.throw[unit]) Pouch.mustLetGo[unit] = 0;
  else if (spec || Pouch.mustLetGo[unit] || world.tick < Pouch.nextThrowAt[unit]) return;
  else if (!isHelpless(world, unit) && !world.Treating.has(unit)) pullPin(world, unit);
}

/** Holding Throw pulls the pin and starts the fuse; letting go throws. */
export function throwingSystem(world: World): void {
  const { Pouch, Controls, Standing } = world;
  forEachInBudget(world, query(world, [Pouch, Controls, Standing]), workPouch);
}
