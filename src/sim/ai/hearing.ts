import { SENSES } from '../../content/rules.ts';
import { ENEMY } from '../core/components.ts';
import { entitiesWith } from '../core/entities.ts';
import { isWithin } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { carries, type Noise } from '../space/noise.ts';
import { brawlTargetOf } from '../status/aggression.ts';
import type { World } from '../world.ts';
import { MOOD } from './components.ts';
import { learnOf, sawFoeWithin, suspect } from './knowledge.ts';

/** A noise from this close is the listener's own. */
const OWN_NOISE = 0.2;

/** An ear takes in one thing at a time, but an alarm always gets through to someone not yet alert. */
const canAttend = ({ Senses, tick }: World, unit: number, alarm: boolean) =>
  tick >= Senses.earsBusyUntil[unit] || (alarm && Senses.mood[unit] !== MOOD.alert);

/** Files only the enemies with an ear to spare, so that a loud battle costs no more than its bystanders. */
function gatherListeners(world: World): void {
  const { Senses, Position, listeners } = world;
  const units = entitiesWith(world, world.Standing);
  listeners.reset(units.at(-1) ?? 0);
  for (const unit of units) {
    if (Senses.sees[unit] || world.Unit.side[unit] !== ENEMY || !canAttend(world, unit, true)) continue;
    if (specOf(world, unit).ai !== 'off' && !brawlTargetOf(world, unit))
      listeners.add(unit, Position.x[unit], Position.y[unit]);
  }
}

function hear(world: World, unit: number, noise: Noise): void {
  const { Senses, Position } = world;
  const x = Position.x[unit];
  const y = Position.y[unit];
  if (!canAttend(world, unit, noise.about !== null) || isWithin(x - noise.x, y - noise.y, OWN_NOISE)) return;
  if (!carries(world, noise.x, noise.y, noise.range, x, y)) return;
  Senses.earsBusyUntil[unit] = world.tick + SENSES.earsBusy;
  if (noise.about) learnOf(world, unit, noise.about.foe, noise.about.x, noise.about.y);
  // A glimpse of the foe is worth more than any noise.
  else if (Senses.mood[unit] !== MOOD.alert || !sawFoeWithin(world, unit, SENSES.stillFresh))
    suspect(world, unit, noise.x, noise.y);
}

export function hearingSystem(world: World): void {
  const { noises } = world.pending;
  if (noises.length === 0) return;
  gatherListeners(world);
  // Words first: they say more.
  for (const words of [true, false])
    for (const noise of noises) {
      if ((noise.about !== null) !== words) continue;
      const { found } = world.neighbors;
      const count = world.listeners.collect(noise.x, noise.y, noise.range, found, 0, 0, found.length);
      for (let index = 0; index < count; index++) hear(world, found[index], noise);
    }
  noises.length = 0;
}
