import type { GrenadeSpec } from '../../content/catalog.ts';
import { THROWING } from '../../content/rules.ts';
import { type Point, toTicks } from '../../content/vocabulary.ts';
import { isBusyWithCare } from '../body/care.ts';
import { entitiesWith } from '../core/entities.ts';
import { announce } from '../core/units.ts';
import { isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { detonate } from './detonation.ts';
import { launchGrenade } from './grenadePhysics.ts';

const slotOf = (world: World, unit: number, spec: GrenadeSpec) =>
  unit * world.catalog.grenades.list.length + spec.index;
const specAt = (world: World, stored: number) => (stored ? world.catalog.grenades.list[stored - 1] : null);

export const grenadeCount = (world: World, unit: number, spec: GrenadeSpec): number =>
  world.Pouch.counts[slotOf(world, unit, spec)];
export const grenadeInHand = (world: World, unit: number): GrenadeSpec | null =>
  specAt(world, world.Pouch.inHand[unit]);
export const grenadesInStock = (world: World, unit: number): GrenadeSpec[] =>
  world.catalog.grenades.list.filter((spec) => grenadeCount(world, unit, spec) > 0);

/** The kind that was picked, while it lasts; else the first in stock. */
export function readyGrenade(world: World, unit: number): GrenadeSpec | null {
  const picked = specAt(world, world.Pouch.ready[unit]);
  return picked && grenadeCount(world, unit, picked) > 0 ? picked : (grenadesInStock(world, unit)[0] ?? null);
}

export function pickGrenade(world: World, unit: number, spec: GrenadeSpec): void {
  if (grenadeCount(world, unit, spec) > 0) world.Pouch.ready[unit] = spec.index + 1;
}

export function addGrenades(world: World, unit: number, spec: GrenadeSpec, count: number): void {
  world.Pouch.counts[slotOf(world, unit, spec)] += count;
}

function emptyHand(world: World, unit: number): void {
  const { Pouch } = world;
  Pouch.inHand[unit] = Pouch.burstsAt[unit] = 0;
  Pouch.mustLetGo[unit] = 1;
  Pouch.nextThrowAt[unit] = world.tick + THROWING.recoverTicks;
}

export function replacePin(world: World, unit: number): void {
  if (!world.Pouch.inHand[unit]) return;
  emptyHand(world, unit);
  announce(world, unit, 'replace-pin');
}

function pullPin(world: World, unit: number): void {
  const spec = readyGrenade(world, unit);
  if (!spec) return;
  world.Pouch.inHand[unit] = spec.index + 1;
  world.Pouch.burstsAt[unit] = spec.trigger === 'fuse' ? world.tick + toTicks(spec.fuseSeconds) : 0;
  announce(world, unit, 'pull-pin');
}

function letFly(world: World, unit: number, spec: GrenadeSpec, aim: Point): void {
  addGrenades(world, unit, spec, -1);
  launchGrenade(world, unit, spec, aim, world.Pouch.burstsAt[unit]);
  emptyHand(world, unit);
}

/** A unit that is stunned or falls drops a burning fuse at its feet. A grenade without one is safe. */
export function fumbleGrenade(world: World, unit: number): void {
  const spec = grenadeInHand(world, unit);
  if (spec?.trigger === 'fuse') letFly(world, unit, spec, [world.Position.x[unit], world.Position.y[unit]]);
  else replacePin(world, unit);
}

function aimOf({ Controls, Position, Facing }: World, unit: number): Point {
  if (Controls.aiming[unit]) return [Controls.aimX[unit], Controls.aimY[unit]];
  const distance = THROWING.range / 2;
  return [Position.x[unit] + Facing.x[unit] * distance, Position.y[unit] + Facing.y[unit] * distance];
}

function cook(world: World, unit: number, spec: GrenadeSpec): void {
  const { Pouch, Controls, Position } = world;
  if (Pouch.burstsAt[unit] && world.tick >= Pouch.burstsAt[unit]) {
    addGrenades(world, unit, spec, -1);
    emptyHand(world, unit);
    detonate(world, spec, Position.x[unit], Position.y[unit], unit);
  } else if (isHelpless(world, unit)) fumbleGrenade(world, unit);
  else if (Controls.reload[unit]) replacePin(world, unit);
  else if (!Controls.throw[unit]) letFly(world, unit, spec, aimOf(world, unit));
}

/** Holding Throw pulls the pin and starts the fuse; letting go throws. */
export function throwingSystem(world: World): void {
  const { Pouch, Controls } = world;
  for (const unit of entitiesWith(world, world.Standing)) {
    const spec = grenadeInHand(world, unit);
    if (spec && world.Standing.on[unit]) cook(world, unit, spec);
    if (!Controls.throw[unit]) Pouch.mustLetGo[unit] = 0;
    else if (spec || Pouch.mustLetGo[unit] || world.tick < Pouch.nextThrowAt[unit]) continue;
    else if (!isHelpless(world, unit) && !isBusyWithCare(world, unit)) pullPin(world, unit);
  }
}
