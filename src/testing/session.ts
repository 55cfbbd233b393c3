import { Bot } from '../bot/bot.ts';
import type { ControlChange, Intervention } from '../content/controls.ts';
import { type Roster, rosterOf } from '../level/readInputs.ts';
import type { Level } from '../level/schema.ts';
import { Recorder } from '../replay/recording.ts';
import type { GameEvent } from '../sim/events.ts';
import { Game } from '../sim/game.ts';

/** The game behind a scene, recorded from its first tick. */
export class Session {
  readonly game: Game;
  readonly recorder: Recorder;
  readonly roster: Roster;
  #bot: Bot | undefined;
  readonly #events: GameEvent[] = [];

  constructor(level: Level, seed: number) {
    this.game = new Game(level, seed);
    this.recorder = new Recorder(this.game);
    this.roster = rosterOf(level);
  }

  /** All so far, cues included. */
  get events(): GameEvent[] {
    const latest = this.game.eventsSinceStep;
    return latest.length > 0 ? [...this.#events, ...latest] : this.#events;
  }

  apply(change: ControlChange & Intervention): void {
    this.recorder.control(change);
    this.game.control(change);
    this.game.intervene(change);
  }

  handToBot(): void {
    this.#bot ??= new Bot(this.game.frame.seed);
  }

  step(): void {
    const change = this.#bot?.decide(this.game.frame);
    if (change) this.apply(change);
    for (const event of this.game.step()) this.#events.push(event);
    this.recorder.afterTick();
  }
}

const sessions = new WeakMap<object, Session>();

export const bindSession = (scene: object, session: Session) => sessions.set(scene, session);
/** For the game's own tests, which also look at what a scene keeps to itself. */
export const sessionOf = (scene: object) => sessions.get(scene) as Session;
