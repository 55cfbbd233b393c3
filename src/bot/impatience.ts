import { apart, type Spot } from './geometry.ts';
import { FIGHTING } from './habits.ts';
import type { Situation } from './situation.ts';

/** Walking and fighting can undo each other, as when a step toward a door shows an enemy that the next step hides. */
export class Impatience {
  private anchor: Spot | undefined;
  private since = 0;
  private enemiesDown = 0;

  /** After too long on one spot with nobody downed, it leaves alone all that it knows of, and gets on. */
  check({ me, tick, frame, memory }: Situation): void {
    const { enemiesDown } = frame.tally;
    const isGettingOn = !this.anchor || apart(me, this.anchor) > FIGHTING.rutRadius || enemiesDown > this.enemiesDown;
    if (!isGettingOn && tick - this.since < FIGHTING.rutTicks) return;
    if (!isGettingOn) for (const foe of memory.foes) if (!foe.view.monster) foe.ignoredUntil = tick + FIGHTING.truce;
    this.anchor = { x: me.x, y: me.y };
    this.since = tick;
    this.enemiesDown = enemiesDown;
  }
}
