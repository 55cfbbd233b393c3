import type { ControlChange } from '../content/controls.ts';
import { Dice } from '../sim/core/dice.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { Player } from './player.ts';

export interface BotOptions {
  /** False for a bot that never throws gas or shoots a tank of it on purpose. */
  gas?: boolean;
}

/** Keeps the bot's dice apart from those of a game with the same seed. */
const OWN_STREAM = 0x5bd1e995;

/** Plays one run through the same controls as a person, knowing only what the squad has seen. */
export class Bot {
  private readonly dice: Dice;
  private readonly usesGas: boolean;
  private player: Player | undefined;

  constructor(seed: number, { gas = true }: BotOptions = {}) {
    this.dice = new Dice(seed ^ OWN_STREAM);
    this.usesGas = gas;
  }

  /** Call once before each tick. Returns only what has changed since the last call, or null. */
  decide(frame: Frame): ControlChange | null {
    this.player ??= new Player(frame.tiles, this.dice, this.usesGas);
    return this.player.play(frame);
  }
}
