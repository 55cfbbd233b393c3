// What it tells its mates.
import { apart } from './geometry.ts';
import { ORDERS } from './habits.ts';
import type { Situation } from './situation.ts';

/** What the steered survivor is about, as far as its mates are concerned. */
export interface Intent {
  /** It is creeping up on someone, or has a grenade to throw that they must keep away from. */
  readonly goesAlone: boolean;
  /** It is opening fire on enemies that they would leave alone. */
  readonly attacks: boolean;
}

export class Orders {
  private isHolding = false;
  private holdUntil = 0;
  private fireUntil = 0;

  give({ tick, me, mates, threats, frame, hands, tools }: Situation, { goesAlone, attacks }: Intent): void {
    const standing = mates.filter(({ down }) => !down);
    if (!tools.orders || standing.length === 0) return;
    if (goesAlone) this.holdUntil = tick + ORDERS.lasts;
    if (attacks) this.fireUntil = tick + ORDERS.lasts;
    // Mates who hold do not come to revive anyone.
    const isNeeded = standing.length < mates.length || standing.every((mate) => apart(me, mate) > ORDERS.leash);
    const holds = tick < this.holdUntil && !isNeeded && (goesAlone || threats.length === 0);
    if (holds !== this.isHolding) hands.command({ order: holds ? 'hold' : 'follow' });
    this.isHolding = holds;
    const freeFire = tick < this.fireUntil && !goesAlone;
    if (freeFire !== frame.freeFire) hands.command({ freeFire });
  }

  ceaseFire(): void {
    this.fireUntil = 0;
  }
}
