import { BUTTONS, type ControlChange, type TimedChange } from '../content/controls.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Level } from '../level/schema.ts';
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
  readonly held: ControlChange;
  readonly nextCue: number;
  readonly bookmark: Bookmark;
}

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

const HELD_CONTROLS = ['move', 'aim', ...BUTTONS] as const;
const POSITIONS = ['aim', 'goTo'] as const;
const NOTHING_PRESSED: ControlChange = { move: [0, 0], ...Object.fromEntries(BUTTONS.map((name) => [name, false])) };

// Adding 0 turns -0, which JSON cannot hold, into 0.
const hundredths = (value: number) => Math.round(value * 100) / 100 + 0;

/** One playing of a level. Every control passes through here, so its recording plays it again exactly. */
export class Run {
  stopwatch: Stopwatch | undefined;
  readonly #recorder: Recorder;
  #game: Game;
  /** What the game takes to be held. */
  #held: ControlChange = { ...NOTHING_PRESSED };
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

  /** Where the steered survivor was last told to aim. */
  get aim(): Point | null {
    return this.#held.aim ?? null;
  }

  recording(): Recording {
    return this.#recorder.recording();
  }

  snapshot(): Snapshot {
    const bookmark = this.#recorder.bookmark();
    return { game: this.game.fork(), held: { ...this.#held }, nextCue: this.#nextCue, bookmark };
  }

  /** Counts as a retry. Snapshots that were taken after this one are of no use from now on. */
  restore({ game, held, nextCue, bookmark }: Snapshot): void {
    this.#game = game.fork();
    this.#held = { ...held };
    this.#nextCue = nextCue;
    this.#recorder.cutBackTo(bookmark, this.#game);
  }

  /** Takes the player's controls, and keeps only what is news. A scripted run ignores them. */
  control(wanted: ControlChange): void {
    if (this.script || this.isOver) return;
    const change = { ...wanted };
    for (const name of POSITIONS) {
      const at = change[name];
      if (at) change[name] = [hundredths(at[0]), hundredths(at[1])];
    }
    for (const name of HELD_CONTROLS)
      if (change[name] === undefined || String(change[name]) === String(this.#held[name])) delete change[name];
    if (Object.keys(change).length > 0) this.#apply(change);
  }

  step(): GameEvent[] {
    while (this.#cues[this.#nextCue]?.tick <= this.game.frame.tick) {
      const { tick: _, ...change } = this.#cues[this.#nextCue++];
      this.#apply(change);
    }
    this.stopwatch?.start();
    const events = this.game.step(this.stopwatch?.lap);
    this.#recorder.afterTick();
    return events;
  }

  #apply(change: ControlChange): void {
    Object.assign(this.#held, change);
    this.#recorder.control(change);
    this.game.control(change);
  }
}
