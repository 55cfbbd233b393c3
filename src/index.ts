// The library. All that is exported here must keep working, and its types import no other package.
import type { ControlChange } from './content/controls.ts';
import { formatProblem } from './level/problems.ts';
import { type Roster, readChange, rosterOf } from './level/readInputs.ts';
import { readLevel } from './level/readLevel.ts';
import type { Level as LevelData } from './level/schema.ts';
import { isReported, type ReportedEvent } from './sim/events.ts';
import { Game } from './sim/game.ts';
import type { State } from './sim/state.ts';

export type { ControlChange, ReportedEvent, State };

declare const checked: unique symbol;

/** A checked level. Only `loadLevel` makes one, and any number of simulations can share it. */
export interface Level {
  readonly name: string;
  /** As `infight check` prints them. */
  readonly warnings: readonly string[];
  readonly [checked]: true;
}

export interface LoadOptions {
  /** The file's name, for messages. */
  name?: string;
  /** Reads a tileset, template or level that a map refers to, by its path from the map's folder. */
  readFile?: (relativePath: string) => Uint8Array | undefined;
  /** The layer of a Tiled or LDtk map that holds its walls. */
  walls?: string;
  /** The level of an LDtk project to take. */
  level?: string;
}

const levels = new WeakMap<Level, LevelData>();

function contentsOf(source: string | object): string | Uint8Array {
  if (typeof source === 'string' && /^[^{\n]+\.(json\w?|tmj|ldtk)$/i.test(source)) {
    throw new Error(
      `loadLevel takes a file's contents, not its name: try loadLevel(readFileSync(${JSON.stringify(source)}))`,
    );
  }
  if (typeof source === 'string') return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return JSON.stringify(source ?? null);
}

/**
 * Checks a native level, a Tiled JSON map or an LDtk project, given as text, bytes or a plain object.
 * Throws an Error that lists every problem, if any is an error.
 */
export function loadLevel(source: string | Uint8Array | object, options: LoadOptions = {}): Level {
  const { level, problems } = readLevel(contentsOf(source), options);
  const messages = problems.map(formatProblem);
  if (!level) throw new Error(messages.join('\n'));
  const handle = { name: level.name, warnings: messages } as Omit<Level, typeof checked> as Level;
  levels.set(handle, level);
  return handle;
}

/** One run of a level. The same level, seed and controls always give the same run. */
export class Simulation {
  readonly #game: Game;
  readonly #roster: Roster;

  constructor(level: Level, seed = 1) {
    const data = levels.get(level);
    if (!data) throw new TypeError('a Simulation needs a level from loadLevel');
    if (!Number.isSafeInteger(seed)) throw new RangeError('the seed must be a whole number');
    this.#game = new Game(data, seed);
    this.#roster = rosterOf(data);
  }

  /** Changes the steered survivor's controls. Each holds until it is changed again. */
  control(change: ControlChange): void {
    // So that an entry of an inputs file can be passed as it is.
    const { change: read, problems } = readChange(JSON.stringify({ ...change, tick: undefined }), this.#roster);
    if (!read || problems.length > 0) throw new Error(problems.map(({ message }) => message).join('\n'));
    this.#game.control(read);
  }

  /** Runs this many ticks, 60 to a second, or until the level is won or lost. Returns their events, in order. */
  step(ticks = 1): ReportedEvent[] {
    if (!Number.isSafeInteger(ticks) || ticks < 0) throw new RangeError('ticks must be a whole number of 0 or more');
    const events: ReportedEvent[] = [];
    for (let tick = 0; tick < ticks && this.#game.frame.outcome === 'running'; tick++) {
      for (const event of this.#game.step()) if (isReported(event)) events.push(event);
    }
    return events;
  }

  /** The last line of `infight simulate`: the tick, the outcome, a hash and every unit. */
  state(): State {
    return this.#game.state();
  }
}
