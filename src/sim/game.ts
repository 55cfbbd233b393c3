import { entryOf } from '../content/catalog.ts';
import type { Intervention, PlayerChange } from '../content/controls.ts';
import type { Level } from '../level/schema.ts';
import { NOBODY } from './core/entities.ts';
import { hashOf } from './core/hash.ts';
import { fromBytes, type Saved, toBytes } from './core/saved.ts';
import { compileDefinitions } from './definitions.ts';
import type { GameEvent } from './events.ts';
import type { Frame } from './frame/frame.ts';
import { LiveFrame } from './frame/liveFrame.ts';
import { stateOf } from './frame/report.ts';
import { withWords } from './frame/words.ts';
import { detonate } from './grenades/detonation.ts';
import { applyControls } from './mission/player.ts';
import { join, leave } from './mission/seats.ts';
import { populate } from './mission/spawning.ts';
import type { State } from './state.ts';
import { type Profiler, runSystem, runTick, SYSTEMS, type SystemName } from './tick.ts';
import { copyWorld, createWorld, loadState, type SavedState, saveState, type World } from './world.ts';

/** What must run after anything is done to a game between ticks, for it to take full effect. */
const FOLLOW_UP = ['effectSystem', 'removalSystem', 'neighborSystem', 'cloudMapSystem'] as const;

/** One run of a level: a pure function of the level, the seed and the controls. */
export class Game {
  /** For the simulation's own tests and tools. All else reads a frame. */
  readonly world: World;
  readonly #frames: LiveFrame[] = [];

  /** A new game has one player, who steers the level's first survivor. */
  constructor(level: Level, seed: number);
  constructor(world: World);
  constructor(from: Level | World, seed = 0) {
    this.world = 'parts' in from ? from : createWorld(compileDefinitions(from, seed));
    if ('parts' in from) return;
    populate(this.world);
    join(this.world, 0, { wish: '', mayBring: false });
    runSystem(this.world, 'neighborSystem');
  }

  /** The game that `toBytes` was called on, in the same build. Such bytes are never stored, so they have no version. */
  static fromBytes(level: Level, bytes: Uint8Array): Game {
    const { seed, state } = fromBytes(bytes) as { seed: number; state: SavedState };
    return new Game(loadState(createWorld(compileDefinitions(level, seed)), state));
  }

  toBytes(): Uint8Array {
    return toBytes({ seed: this.world.seed, state: saveState(this.world) });
  }

  /** An independent copy, which goes on exactly as this would. */
  fork(): Game {
    return new Game(copyWorld(this.world));
  }

  hash(): string {
    return hashOf(saveState(this.world));
  }

  /** A hash of each part of the state, and of each component's values, to tell where two games differ. */
  hashesByPart(): Record<string, string> {
    const { store, ...rest } = saveState(this.world);
    const components = Object.entries(this.world.parts.components).map(([name, { id }]) => [
      name,
      (store as Saved[])[id - 1],
    ]);
    return Object.fromEntries([...Object.entries(rest), ...components].map(([name, part]) => [name, hashOf(part)]));
  }

  /** The game as the first player sees it. */
  get frame(): Frame {
    return this.frameFor(0);
  }

  frameFor(player: number): Frame {
    this.#frames[player] ??= new LiveFrame(this.world, player);
    return this.#frames[player];
  }

  /** Acts at once, even between ticks. */
  control(change: PlayerChange, player = change.player ?? 0): void {
    const { world } = this;
    if (change.leave) leave(world, player, change.leave);
    if (change.join) join(world, player, change.join);
    if (change.join) runSystem(world, 'neighborSystem');
    applyControls(world, player, change);
    if (change.select !== undefined || change.join || change.leave) this.#changed();
  }

  intervene({ loadDice, explode, run }: Intervention): void {
    const { world } = this;
    if (loadDice) world.dice.loaded.push(...loadDice);
    if (!explode && !run) return;
    if (explode) detonate(world, entryOf(world.catalog.grenades, explode.grenade), ...explode.at, NOBODY);
    if (run && !Object.hasOwn(SYSTEMS, run)) throw new Error(`there is no system named "${run}"`);
    if (run) runSystem(world, run as SystemName);
    for (const system of FOLLOW_UP) runSystem(world, system);
    this.#changed();
  }

  /** Runs one tick, and returns what happened since the last. */
  step(profiler?: Profiler): GameEvent[] {
    runTick(this.world, profiler);
    this.#changed();
    return this.world.events.splice(0).map((event) => withWords(this.world, event));
  }

  /** What has happened between ticks, which the next `step` will also return. */
  get eventsSinceStep(): GameEvent[] {
    return this.world.events.map((event) => withWords(this.world, event));
  }

  state(): State {
    return stateOf(this.world, this.hash());
  }

  #changed(): void {
    for (const frame of this.#frames) frame?.forget();
  }
}
