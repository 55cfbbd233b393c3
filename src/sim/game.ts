import type { ControlChange } from '../content/controls.ts';
import type { Level } from '../level/schema.ts';
import type { GameEvent } from './events.ts';
import type { Frame } from './frame/frame.ts';
import { LiveFrame } from './frame/liveFrame.ts';
import { unitStates } from './frame/unitViews.ts';
import { applyControls } from './mission/player.ts';
import { spawn } from './mission/spawning.ts';
import { neighborSystem } from './space/neighbors.ts';
import type { State } from './state.ts';
import { type Profiler, runTick } from './tick.ts';
import { createEmptyWorld, hashOf, type World } from './world.ts';

/** One run of a level: a pure function of the level, the seed and the controls. */
export class Game {
  /** For system tests and benchmarks. All else reads `frame`. */
  readonly world: World;
  readonly frame: Frame;

  constructor(level: Level, seed: number) {
    const world = createEmptyWorld(level, seed);
    for (const entity of level.entities) spawn(world, entity);
    world.squad.steered = world.squad.members[0];
    neighborSystem(world);
    this.world = world;
    this.frame = new LiveFrame(world);
  }

  /** Acts at once, even between ticks. */
  control(change: ControlChange): void {
    applyControls(this.world, change);
  }

  /** Runs one tick, and returns what happened since the last. */
  step(profiler?: Profiler): GameEvent[] {
    runTick(this.world, profiler);
    const { events } = this.world;
    this.world.events = [];
    return events;
  }

  hash(): string {
    return hashOf(this.world);
  }

  state(): State {
    const { world } = this;
    return {
      type: 'state',
      tick: world.tick,
      outcome: world.mission.outcome,
      hash: this.hash(),
      units: unitStates(world),
    };
  }
}
