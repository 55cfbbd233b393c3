import { WORK } from '../../content/rules.ts';
import type { World } from '../world.ts';
import { spend } from './work.ts';

export type SpawnRequest = {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  /** The unit that hatched, threw or dropped it. */
  readonly from: number;
};

/** Has the spawn system bring something in at the end of the tick. */
export function requestSpawn(world: World, kind: string, x: number, y: number, from: number): void {
  world.spawnRequests.push({ kind, x, y, from });
  spend(world, WORK.unit);
}
