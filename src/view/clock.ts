import { TICKS_PER_SECOND } from '../content/vocabulary.ts';

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Game time for effects. It follows the ticks, and runs on once they stop, so that a mission's last blast plays out. */
export class EffectClock {
  private tick = 0;
  private sinceTick = 0;
  private overtime = 0;

  at(tick: number): number {
    return tick * TICK_MS + this.overtime;
  }

  advance(tick: number, blend: number, elapsed: number): number {
    this.sinceTick = tick === this.tick ? this.sinceTick + elapsed : 0;
    this.tick = tick;
    if (this.sinceTick > TICK_MS * 2) this.overtime += elapsed;
    return this.at(tick + blend);
  }
}
