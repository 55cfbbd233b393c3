import type { Intervention, PlayerChange, TimedChange } from '../content/controls.ts';
import { toTicks } from '../content/vocabulary.ts';
import type { Level } from '../level/schema.ts';
import type { Game } from '../sim/game.ts';
import { type Packed, pack, unpack } from './packing.ts';

export const REPLAY_VERSION = 1;
export const HASH_CHECK_TICKS = toTicks(5);
/** A moving mouse changes the aim on every tick, so changes are put away in compressed batches. */
const BATCH = 512;

export type RecordedChange = TimedChange & PlayerChange & Intervention;

/** The game's hash on reaching a tick, before that tick's controls. */
export interface HashCheck {
  readonly tick: number;
  readonly hash: string;
}

/** The player went back to `tick`, and gave up `lostTicks` of play that the recording no longer holds. */
export interface Retry {
  readonly tick: number;
  readonly lostTicks: number;
}

/** All the time that a run took, that of its abandoned tries included. */
export const ticksPlayed = (finalTick: number, retries: readonly Retry[]): number =>
  retries.reduce((sum, { lostTicks }) => sum + lostTicks, finalTick);

/** All that it takes to run a game again, and to prove that it went the same way. Plain JSON data. */
export interface Recording {
  readonly version: number;
  readonly level: Level;
  readonly seed: number;
  readonly changes: readonly RecordedChange[];
  readonly checkpoints: readonly HashCheck[];
  /** Left out if there were none. Running the game again has no use for them. */
  readonly retries?: readonly Retry[];
  /** The final tick. */
  readonly ticks: number;
  /** The hash at the very end, after any controls given at the final tick. */
  readonly hash: string;
}

/** How far a recorder had got. */
export interface Bookmark {
  readonly batches: number;
  readonly latest: readonly RecordedChange[];
  readonly hashChecks: number;
}

/** Follows one game from its first tick. */
export class Recorder {
  #game: Game;
  readonly #batches: Packed[] = [];
  #latest: RecordedChange[] = [];
  readonly #hashChecks: HashCheck[] = [];
  #retries: readonly Retry[] = [];

  constructor(game: Game) {
    this.#game = game;
    this.afterTick();
  }

  get retries(): readonly Retry[] {
    return this.#retries;
  }

  /** Call with each change that the game is given. */
  control(change: PlayerChange & Intervention): void {
    this.#latest.push({ ...change, tick: this.#game.frame.tick });
    if (this.#latest.length < BATCH) return;
    this.#batches.push(pack(this.#latest, 'quick'));
    this.#latest = [];
  }

  /** Call after each step. */
  afterTick(): void {
    const { tick } = this.#game.frame;
    if (tick % HASH_CHECK_TICKS === 0) this.#hashChecks.push({ tick, hash: this.#game.hash() });
  }

  bookmark(): Bookmark {
    return { batches: this.#batches.length, latest: [...this.#latest], hashChecks: this.#hashChecks.length };
  }

  /** Forgets all since the bookmark, later bookmarks too, and follows `game`, a fork from that moment. */
  cutBackTo({ batches, latest, hashChecks }: Bookmark, game: Game): void {
    const { tick } = game.frame;
    // A retry in the part that is cut still counts.
    const earlier = this.#retries.map((retry) => ({ ...retry, tick: Math.min(retry.tick, tick) }));
    this.#retries = [...earlier, { tick, lostTicks: this.#game.frame.tick - tick }];
    this.#batches.length = batches;
    this.#latest = [...latest];
    this.#hashChecks.length = hashChecks;
    this.#game = game;
  }

  /** The run so far. Recording goes on. */
  recording(): Recording {
    const { level, seed, tick } = this.#game.frame;
    return {
      version: REPLAY_VERSION,
      level,
      seed,
      changes: this.#batches.flatMap((batch) => unpack(batch) as RecordedChange[]).concat(this.#latest),
      checkpoints: [...this.#hashChecks],
      ...(this.#retries.length > 0 && { retries: this.#retries }),
      ticks: tick,
      hash: this.#game.hash(),
    };
  }
}
