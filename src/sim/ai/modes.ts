import type { World } from '../world.ts';

/** A pace over 1 is a sprint. */
export const RUN = 2;

export function setMode({ Mind, tick }: World, unit: number, mode: number, pace: number, ticks = 0): void {
  Mind.mode[unit] = mode;
  Mind.pace[unit] = pace;
  Mind.modeUntil[unit] = tick + ticks;
}
