import type { Level } from '../src/level/schema.ts';
import { Game } from '../src/sim/game.ts';
import type { Stepper } from './peers.ts';
import { keepRioting } from './riotScene.ts';

const WARM_UP_TICKS = 300;
const TIMED_TICKS = 600;
const TRIES = 3;
const MUST_ATTACK = 0.8;

export interface Timing {
  /** Milliseconds a tick. */
  mean: number;
  median: number;
  p99: number;
}

export interface RiotResult extends Timing {
  shots: number;
  hits: number;
  attacked: number;
  systems: Map<string, number>;
}

function timeSteps({ prepare, step }: Stepper, onStart = () => {}): Timing {
  const times = [];
  for (let tick = -WARM_UP_TICKS; tick < TIMED_TICKS; tick++) {
    if (tick === 0) onStart();
    prepare();
    const started = performance.now();
    step();
    if (tick >= 0) times.push(performance.now() - started);
  }
  times.sort((a, b) => a - b);
  return {
    mean: times.reduce((sum, time) => sum + time) / times.length,
    median: times[times.length >> 1],
    p99: times[Math.ceil(times.length * 0.99) - 1],
  };
}

function bestOf<Result extends Timing>(run: () => Result): Result {
  return Array.from({ length: TRIES }, run).reduce((best, result) => (result.mean < best.mean ? result : best));
}

export const timePeer = (create: () => Stepper): Timing => bestOf(() => timeSteps(create()));

/** Throws if too few attacked for the run to count. */
export function timeRiot(level: Level): RiotResult {
  return bestOf(() => {
    const game = new Game(level, 1);
    const systems = new Map<string, number>();
    const attackers = new Set<string>();
    let events: ReturnType<Game['step']> = [];
    let shots = 0;
    let hits = 0;
    let mark = 0;
    const profiler = (system: string) => {
      const now = performance.now();
      systems.set(system, (systems.get(system) ?? 0) + (now - mark) / TIMED_TICKS);
      mark = now;
    };
    const tally = () => {
      for (const event of events.splice(0)) {
        if (event.type === 'shot' || event.type === 'swing') attackers.add(event.unit);
        shots += Number(event.type === 'shot');
        hits += Number(event.type === 'hit');
      }
    };
    const prepare = () => {
      tally();
      keepRioting(game);
    };
    const step = () => {
      mark = performance.now();
      events = game.step(profiler);
    };
    const timing = timeSteps({ prepare, step }, () => {
      shots = hits = events.length = 0;
      systems.clear();
      attackers.clear();
    });
    tally();
    const attacked = attackers.size / (level.entities.length - 1);
    if (attacked < MUST_ATTACK) throw new Error(`Void: only ${Math.round(attacked * 100)}% of the units attacked.`);
    return { ...timing, shots: shots / TIMED_TICKS, hits: hits / TIMED_TICKS, attacked, systems };
  });
}
