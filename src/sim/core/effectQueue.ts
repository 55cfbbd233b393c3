// Any system can set off a list of effects. It leaves it here, and the effect system performs it later in the tick.
import { CAPS } from '../../content/rules.ts';
import type { World } from '../world.ts';
import { referenceTo } from './entities.ts';

/** One of `script.lists` that has been set off, and how far it has got. */
export type EffectRun = {
  readonly list: number;
  next: number;
  /** The tick at which a `wait` is over. */
  resumeAt: number;
  /** References to the units that it is about. Null for a grenade, which is about everyone in its reach. */
  readonly on: readonly number[] | null;
  /** A reference to whoever is to blame. */
  readonly by: number;
  readonly x: number;
  readonly y: number;
};

/** `owner` is the kind whose effects they are, or a card's own list. One with no effects sets off nothing. */
export function queueEffects(
  world: World,
  owner: object,
  on: readonly number[] | null,
  x: number,
  y: number,
  by: number,
): void {
  const list = world.script.listOfOwner.get(owner);
  if (list === undefined || world.effectQueue.length >= CAPS.effectRuns) return;
  const references = on?.map((unit) => referenceTo(world, unit)) ?? null;
  world.effectQueue.push({ list, next: 0, resumeAt: 0, on: references, by: referenceTo(world, by), x, y });
}

/** The same, about one unit and where it stands. */
export function queueEffectsOn(world: World, owner: object, unit: number, by: number): void {
  queueEffects(world, owner, [unit], world.Position.x[unit], world.Position.y[unit], by);
}
