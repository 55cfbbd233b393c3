import { WEIGHT } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { TICKS_PER_TURN } from '../../content/vocabulary.ts';
import { SQUAD } from '../core/components.ts';
import { attach, detach, emit, entitiesWith, idOf, idOrNull, NOBODY, referenceTo, resolve } from '../core/entities.ts';
import { releaseControls, specOf } from '../core/units.ts';
import { place } from '../space/movement.ts';
import { halt } from '../space/routes.ts';
import { provokeGrudge } from '../status/aggression.ts';
import { endAllStatuses } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { TASK } from './components.ts';

/** Puts a new or revived unit on its feet. */
export function standUp(world: World, unit: number, hp: number): void {
  const { Solid } = world;
  const { radius, ai, monster } = specOf(world, unit);
  attach(world, unit, world.Standing);
  attach(world, unit, Solid);
  world.Standing.on[unit] = 1;
  world.Health.hp[unit] = hp;
  Solid.radius[unit] = radius;
  Solid.smashes[unit] = monster ? STOPS.charge : 0;
  const weight = radius * radius * (monster ? WEIGHT.monster : 1) * (ai === 'hold' ? WEIGHT.holding : 1);
  Solid.lightness[unit] = ai === 'off' ? 0 : 1 / weight;
  world.neighbors.stale = true;
}

/** Takes HP, and returns how much there was to take. Follow it with `fallIfSpent`, once the cause is reported. */
export function loseHp({ Health }: World, unit: number, amount: number): number {
  const lost = Math.min(amount, Health.hp[unit]);
  Health.hp[unit] -= lost;
  return lost;
}

/** Remembers who struck: for credit, for the victim's senses, and for a grudge. */
export function noteAttacker(world: World, unit: number, attacker: number): void {
  if (attacker === NOBODY) return;
  world.Health.lastHitBy[unit] = referenceTo(world, attacker);
  world.Health.hurtAt[unit] = world.tick + 1;
  if (world.Health.hp[unit] > 0) provokeGrudge(world, unit, attacker);
}

export function fallIfSpent(world: World, unit: number, by: number): void {
  if (world.Health.hp[unit] > 0 || !world.Standing.on[unit]) return;
  emit(world, { type: 'down', unit: idOf(world, unit), by: idOrNull(world, by) });
  endAllStatuses(world, unit);
  releaseControls(world, unit);
  halt(world, unit);
  place(world, unit, world.Position.x[unit], world.Position.y[unit]);
  world.Care.task[unit] = TASK.none;
  world.Gait.dodgeEndsAt[unit] = 0;
  detach(world, unit, world.Standing);
  detach(world, unit, world.Solid);
  if (world.Unit.side[unit] === SQUAD) world.squad.down.push(unit);
  world.pending.fallen.push({ unit, by });
}

export function bleedingSystem(world: World): void {
  if (world.tick === 0 || world.tick % TICKS_PER_TURN !== 0) return;
  for (const unit of entitiesWith(world, world.Standing)) {
    const bleed = world.WoundEffects.bleed[unit];
    if (bleed === 0) continue;
    emit(world, { type: 'bleed', unit: idOf(world, unit), hpLost: loseHp(world, unit, bleed) });
    fallIfSpent(world, unit, resolve(world, world.Health.lastHitBy[unit]));
  }
}
