import type { ControlChange } from '../content/controls.ts';
import { type Roster, rosterOf } from '../level/readInputs.ts';
import { type ReportedEvent, reportsOf } from '../sim/events.ts';
import { Game } from '../sim/game.ts';
import type { State } from '../sim/state.ts';
import { checkControls, checkSeed, checkTicks, levelData } from './handles.ts';
import type { Level } from './levels.ts';

/** What `fork` hands the constructor in place of a level. */
class Copy {
  constructor(
    readonly game: Game,
    readonly roster: Roster,
  ) {}
}

function start(level: Level, seed: number) {
  const data = levelData.get(level);
  if (!data) throw new TypeError('a Simulation needs a level from loadLevel');
  return { game: new Game(data, checkSeed(seed)), roster: rosterOf(data) };
}

/** One run of a level. The same level, seed and controls always give the same run. */
export class Simulation {
  readonly #game: Game;
  readonly #roster: Roster;

  constructor(level: Level, seed = 1) {
    const { game, roster } = level instanceof Copy ? level : start(level, seed);
    this.#game = game;
    this.#roster = roster;
  }

  /** Changes the steered survivor's controls. Each holds until it is changed again. */
  control(change: ControlChange): void {
    this.#game.control(checkControls(change, this.#roster));
  }

  /** Runs this many ticks, 60 to a second, or until the level is won or lost. Returns their events, in order. */
  step(ticks = 1): ReportedEvent[] {
    const events: ReportedEvent[] = [];
    for (let left = checkTicks(ticks); left > 0 && this.#game.frame.outcome === 'running'; left--)
      for (const event of reportsOf(this.#game.step())) events.push(event);
    return events;
  }

  /** The last line of `infight simulate`: the tick, the outcome, a hash, and all that is in the level. */
  state(): State {
    return this.#game.state();
  }

  /** An independent copy, which goes on exactly as this would. */
  fork(): Simulation {
    return new Simulation(new Copy(this.#game.fork(), this.#roster) as Copy & Level);
  }
}
