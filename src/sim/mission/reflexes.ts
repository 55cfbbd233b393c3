import { MOVEMENT } from '../../content/rules.ts';
import type { Reflex } from '../../content/schema.ts';
import { toTicks } from '../../content/vocabulary.ts';
import { queueEffects } from '../core/effectQueue.ts';
import { query, resolve } from '../core/entities.ts';
import { specOf } from '../core/units.ts';
import { hasWorkLeft, spend } from '../core/work.ts';
import type { World } from '../world.ts';

/** Sets off a unit's reflexes for one occasion. Their effects are about `subject`, and happen where `at` is. */
function setOff(world: World, unit: number, occasion: Reflex['on'], subject: number, at = subject): void {
  const { Reflexes, Position, tick } = world;
  if (!Reflexes.has(unit) || !hasWorkLeft(world)) return;
  const reflexes = specOf(world, unit).reflexes ?? [];
  spend(world, reflexes.length);
  Reflexes.readyAt[unit] = reflexes.map((reflex, index) => {
    const readyAt = Reflexes.readyAt[unit][index] ?? 0;
    if (reflex.on !== occasion || tick < readyAt) return readyAt;
    queueEffects(world, reflex, [subject], Position.x[at], Position.y[at], unit);
    return tick + toTicks(reflex.rechargeSeconds ?? 0);
  });
}

/** About the blows, falls and dodges of this tick. The effects follow in the next. */
export function reflexSystem(world: World): void {
  const { Reflexes, Health, JustFell, Dodge, tick } = world;
  if (query(world, [Reflexes]).length === 0) return;
  for (const victim of query(world, [Health])) {
    if (Health.hurtAt[victim] !== tick + 1) continue;
    setOff(world, resolve(world, Health.lastHitBy[victim]), 'hit', victim);
    setOff(world, victim, 'hurt', victim);
  }
  for (const fallen of query(world, [JustFell])) {
    const killer = resolve(world, JustFell.by[fallen]);
    if (killer !== fallen) setOff(world, killer, 'kill', killer, fallen);
    setOff(world, fallen, 'fall', fallen);
  }
  for (const unit of query(world, [Reflexes, Dodge]))
    if (Dodge.endsAt[unit] === tick + MOVEMENT.dodgeTicks) setOff(world, unit, 'dodge', unit);
}
