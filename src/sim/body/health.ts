import { TICKS_PER_TURN } from '../../content/vocabulary.ts';
import { queueEffectsOn } from '../core/effectQueue.ts';
import { attach, detach, emit, idOf, idOrNull, NOBODY, query, referenceTo, resolve } from '../core/entities.ts';
import { releaseControls, specOf } from '../core/units.ts';
import { place } from '../space/movement.ts';
import { halt } from '../space/routes.ts';
import { provokeGrudge } from '../status/aggression.ts';
import { endAllStatuses, statusesOn } from '../status/statuses.ts';
import type { World } from '../world.ts';

/** Puts a new or revived unit on its feet. */
export function standUp(world: World, unit: number, hp: number): void {
  const { Solid } = world;
  const { radius, weight } = specOf(world, unit);
  attach(world, unit, world.Standing);
  attach(world, unit, Solid);
  world.Health.hp[unit] = hp;
  Solid.radius[unit] = radius;
  Solid.lightness[unit] = 1 / weight;
  world.neighbors.isIncomplete = true;
}

/** Takes HP, and returns how much there was to take. Follow it with `fallIfSpent`, once the cause is reported. */
export function loseHp({ Health }: World, unit: number, amount: number): number {
  const lost = Math.min(amount, Health.hp[unit]);
  Health.hp[unit] -= lost;
  return lost;
}

export const healthShare = ({ Health }: World, unit: number): number => Health.hp[unit] / Health.max[unit];

/** Remembers who struck: for credit, for the victim's senses, and for a grudge. */
export function noteAttacker(world: World, unit: number, attacker: number): void {
  if (attacker === NOBODY) return;
  world.Health.lastHitBy[unit] = referenceTo(world, attacker);
  world.Health.hurtAt[unit] = world.tick + 1;
  if (world.Health.hp[unit] > 0) provokeGrudge(world, unit, attacker);
}

export function fallIfSpent(world: World, unit: number, by: number): void {
  const { Standing, Solid, Shoved, Airborne, PassesBodies, Treating, Velocity, JustFell } = world;
  if (world.Health.hp[unit] > 0 || !Standing.has(unit)) return;
  emit(world, { type: 'down', unit: idOf(world, unit), by: idOrNull(world, by) });
  for (const { onFall } of statusesOn(world, unit)) queueEffectsOn(world, onFall, unit, by);
  endAllStatuses(world, unit);
  releaseControls(world, unit);
  if (world.Route.has(unit)) halt(world, unit);
  if (world.Dodge.has(unit)) world.Dodge.endsAt[unit] = 0;
  place(world, unit, world.Position.x[unit], world.Position.y[unit]);
  Velocity.x[unit] = Velocity.y[unit] = 0;
  for (const component of [Standing, Solid, Shoved, Airborne, PassesBodies, Treating, world.Opening])
    detach(world, unit, component);
  attach(world, unit, JustFell);
  JustFell.by[unit] = referenceTo(world, by);
}

export function bleedingSystem(world: World): void {
  const { Bleeding, Health, Standing } = world;
  if (world.tick === 0 || world.tick % TICKS_PER_TURN !== 0) return;
  for (const unit of query(world, [Bleeding, Health, Standing])) {
    emit(world, { type: 'bleed', unit: idOf(world, unit), hpLost: loseHp(world, unit, Bleeding.perTurn[unit]) });
    fallIfSpent(world, unit, resolve(world, Health.lastHitBy[unit]));
  }
}
