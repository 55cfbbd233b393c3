import { NOISE } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { isWithin } from '../core/math.ts';
import type { World } from '../world.ts';

export type Noise = {
  readonly x: number;
  readonly y: number;
  readonly range: number;
  /** A shout names a foe, by reference, and where it is. Any other noise only gives itself away. */
  readonly about: { readonly foe: number; readonly x: number; readonly y: number } | null;
  /** A grenade's landing, which soldiers notice as a hazard instead. */
  readonly isClatter: boolean;
};

/** Leaves the noise for the hearing system. */
export function makeNoise(
  world: World,
  x: number,
  y: number,
  range: number,
  about: Noise['about'] = null,
  isClatter = false,
): void {
  if (range > 0) world.noises.push({ x, y, range, about, isClatter });
}

export function carries(world: World, fromX: number, fromY: number, range: number, x: number, y: number): boolean {
  if (!isWithin(x - fromX, y - fromY, range)) return false;
  return (
    isWithin(x - fromX, y - fromY, range * NOISE.throughWalls) || world.tiles.isClear(fromX, fromY, x, y, STOPS.sight)
  );
}
