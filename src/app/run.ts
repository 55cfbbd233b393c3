import type { PlayerChange, TimedChange } from '../content/controls.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Level } from '../level/schema.ts';
import { HeldControls } from '../replay/heldControls.ts';
import { type Bookmark, Recorder, type Recording, type Retry } from '../replay/recording.ts';
import type { GameEvent } from '../sim/events.ts';
import { Game } from '../sim/game.ts';
import type { Profiler } from '../sim/tick.ts';

/** Controls played from a file instead of by the player. */
export interface Script {
  readonly inputs: readonly TimedChange[];
  /** The tick to stop at. */
  readonly ticks: number;
}

/** Times the systems of each tick. */
export interface Stopwatch {
  start(): void;
  readonly lap: Profiler;
}

/** A moment that a run can go back to, any number of times. */
export interface Snapshot {
  readonly game: Game;
  readonly held: ReadonlyMap<number, HeldControls>;
  readonly nextCue: number;
  readonly bookmark: Bookmark;
}

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

const copyOf = (held: Snapshot['held']) => new Map([...held].map(([player, controls]) => [player, controls.copy()]));

/** One playing of a level. Every control passes through here, so its recording plays it again exactly. */
export class Run {
  stopwatch: Stopwatch | undefined;
  readonly #recorder: Recorder;
  #game: Game;
  /** For each player who is in the game. */
  #held = new Map([[0, new HeldControls()]]);
  /** The script's changes, in order. */
  readonly #cues: readonly TimedChange[];
  #nextCue = 0;

  constructor(
    level: Level,
    seed: number,
    readonly script?: Script,
  ) {
    this.#game = new Game(level, seed);
    this.#recorder = new Recorder(this.game);
    this.#cues = (script?.inputs ?? []).toSorted((a, b) => a.tick - b.tick);
  }

  /** Another one after each `restore`. */
  get game(): Game {
    return this.#game;
  }

  get retries(): readonly Retry[] {
    return this.#recorder.retries;
  }

  get isOver(): boolean {
    const { outcome, tick } = this.game.frame;
    return outcome !== 'running' || tick >= (this.script?.ticks ?? Infinity);
  }

  get players(): number[] {
    return [...this.#held.keys()];
  }

  /** Where a player's survivor was last told to aim. */
  aimOf(player: number): Point | null {
    return this.#held.get(player)?.held.aim ?? null;
  }

  recording(): Recording {
    return this.#recorder.recording();
  }

  snapshot(): Snapshot {
    const bookmark = this.#recorder.bookmark();
    return { game: this.game.fork(), held: copyOf(this.#held), nextCue: this.#nextCue, bookmark };
  }

  /** Counts as a retry. Snapshots that were taken after this one are of no use from now on. */
  restore({ game, held, nextCue, bookmark }: Snapshot): void {
    this.#game = game.fork();
    this.#held = copyOf(held);
    this.#nextCue = nextCue;
    this.#recorder.cutBackTo(bookmark, this.#game);
  }

  /** Takes a player's controls, and keeps only what is news. A scripted run ignores them. */
  control(wanted: PlayerChange, player = 0): void {
    if (this.script || this.isOver) return;
    if (wanted.join) this.#held.set(player, new HeldControls());
    const change = this.#held.get(player)?.newsIn(wanted);
    if (wanted.leave) this.#held.delete(player);
    if (change) this.#apply(player > 0 ? { ...change, player } : change);
  }

  step(): GameEvent[] {
    while (this.#cues[this.#nextCue]?.tick <= this.game.frame.tick) {
      const { tick: _, ...change } = this.#cues[this.#nextCue++];
      this.#held.get(0)?.newsIn(change);
      this.#apply(change);
    }
    this.stopwatch?.start();
    const events = this.game.step(this.stopwatch?.lap);
    this.#recorder.afterTick();
    return events;
  }

  #apply(change: PlayerChange): void {
    this.#recorder.control(change);
    this.game.control(change);
  }
}
