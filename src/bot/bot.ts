import type { ControlChange } from '../content/controls.ts';
import { Dice } from '../sim/core/dice.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { Player } from './player.ts';
import type { Tools } from './situation.ts';

/** Each takes a tool away, to show what it is worth. */
export type BotOptions = Partial<Tools>;

/** Keeps the bot's dice apart from those of a game with the same seed. */
const OWN_STREAM = 0x5bd1e995;

/** Plays one run through the same controls as a person, knowing only what the squad has seen. */
export class Bot {
  private readonly dice: Dice;
  private readonly tools: Tools;
  private player: Player | undefined;

  constructor(seed: number, { gas = true, calledShots = true, orders = true, unthrown = [] }: BotOptions = {}) {
    this.dice = new Dice(seed ^ OWN_STREAM);
    this.tools = { gas, calledShots, orders, unthrown };
  }

  /** Call once before each tick. Returns only what has changed since the last call, or null. */
  decide(frame: Frame): ControlChange | null {
    this.player ??= new Player(frame.tiles, this.dice, this.tools);
    return this.player.play(frame);
  }
}
