import type { ControlChange, Intervention, TimedChange } from '../content/controls.ts';
import { toTicks } from '../content/vocabulary.ts';
import type { Level } from '../level/schema.ts';
import type { Game } from '../sim/game.ts';
import { type Packed, pack, unpack } from './packing.ts';

export const REPLAY_VERSION = 1;
export const CHECKPOINT_TICKS = toTicks(5);
/** A moving mouse changes the aim on every tick, so changes are put away in compressed batches. */
const BATCH = 512;

export type RecordedChange = TimedChange & Intervention;

/** The game's hash on reaching a tick, before that tick's controls. */
export interface Checkpoint {
  readonly tick: number;
  readonly hash: string;
}

/** All that it takes to run a game again, and to prove that it went the same way. Plain JSON data. */
export interface Recording {
  readonly version: number;
  readonly level: Level;
  readonly seed: number;
  readonly changes: readonly RecordedChange[];
  readonly checkpoints: readonly Checkpoint[];
  /** The final tick. */
  readonly ticks: number;
  /** The hash at the very end, after any controls given at the final tick. */
  readonly hash: string;
}

/** Follows one game from its first tick. */
export class Recorder {
  readonly #game: Game;
  readonly #batches: Packed[] = [];
  #latest: RecordedChange[] = [];
  readonly #checkpoints: Checkpoint[] = [];

  constructor(game: Game) {
    this.#game = game;
    this.afterTick();
  }

  /** Call with each change that the game is given. */
  control(change: ControlChange & Intervention): void {
    this.#latest.push({ ...change, tick: this.#game.frame.tick });
    if (this.#latest.length < BATCH) return;
    this.#batches.push(pack(this.#latest, 'quick'));
    this.#latest = [];
  }

  /** Call after each step. */
  afterTick(): void {
    const { tick } = this.#game.frame;
    if (tick % CHECKPOINT_TICKS === 0) this.#checkpoints.push({ tick, hash: this.#game.hash() });
  }

  /** The run so far. Recording goes on. */
  recording(): Recording {
    const { level, seed, tick } = this.#game.frame;
    return {
      version: REPLAY_VERSION,
      level,
      seed,
      changes: this.#batches.flatMap((batch) => unpack(batch) as RecordedChange[]).concat(this.#latest),
      checkpoints: [...this.#checkpoints],
      ticks: tick,
      hash: this.#game.hash(),
    };
  }
}
