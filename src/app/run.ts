import { BUTTONS, type ControlChange, type TimedChange } from '../content/controls.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Level } from '../level/schema.ts';
import { Recorder, type Recording } from '../replay/recording.ts';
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

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

const HELD_CONTROLS = ['move', 'aim', ...BUTTONS] as const;
const POSITIONS = ['aim', 'goTo'] as const;
const NOTHING_PRESSED: ControlChange = { move: [0, 0], ...Object.fromEntries(BUTTONS.map((name) => [name, false])) };

// Adding 0 turns -0, which JSON cannot hold, into 0.
const hundredths = (value: number) => Math.round(value * 100) / 100 + 0;

/** One playing of a level. Every control passes through here, so its recording plays it again exactly. */
export class Run {
  readonly game: Game;
  stopwatch: Stopwatch | undefined;
  readonly #recorder: Recorder;
  readonly #held: ControlChange = { ...NOTHING_PRESSED };
  /** The script's changes that are still to come, last first. */
  readonly #cues: TimedChange[];

  constructor(
    level: Level,
    seed: number,
    readonly script?: Script,
  ) {
    this.game = new Game(level, seed);
    this.#recorder = new Recorder(this.game);
    this.#cues = (script?.inputs ?? []).toSorted((a, b) => a.tick - b.tick).reverse();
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
    for (let cue = this.#cues.at(-1); cue && cue.tick <= this.game.frame.tick; cue = this.#cues.at(-1)) {
      const { tick: _, ...change } = cue;
      this.#apply(change);
      this.#cues.pop();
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
