import { TICK_MS } from '../view/clock.ts';

/** The most time that one display frame makes up for. Below 4 fps the game slows down instead of leaping. */
export const MAX_FRAME_MS = 250;

/** Turns display frames of any length into whole ticks. */
export class Clock {
  #owedMs = 0;

  /** How far the present is between the last tick and the next, from 0 to 1. */
  get blend(): number {
    return this.#owedMs / TICK_MS;
  }

  /** Moves the picture on to the latest tick, which it otherwise trails. */
  catchUp(): void {
    this.#owedMs = TICK_MS;
  }

  /** How many ticks are due after this much more time. */
  advance(elapsedMs: number): number {
    if (elapsedMs === 0) return 0;
    this.#owedMs += elapsedMs;
    const ticks = Math.floor(this.#owedMs / TICK_MS);
    this.#owedMs -= ticks * TICK_MS;
    return ticks;
  }
}
