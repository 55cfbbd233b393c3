import { TICKS_PER_SECOND } from '../content/vocabulary.ts';
import { TIMING } from './limits.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Half a frame. */
export const ROLLBACK_BUDGET_MS = TICK_MS / 2;
/** A control waits up to a turn to be sent, and then has this many ticks to spare. */
const SPARE_TICKS = 1;
/** Past this, a page stands still and waits for the host. */
const MOST_AHEAD = 45;
/** The clock makes up a drift over about this long, and jumps if it is more ticks off than `JUMP`. */
const [SETTLE_MS, JUMP] = [500, 20];
const SAMPLES = { trips: 7, costs: 60 };

const middleOf = (samples: readonly number[]) => samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? 0;

/** A coarse clock makes the median useless, and a hitch the mean, so this is the mean of all but the slowest. */
function usualCost(samples: readonly number[]): number {
  const usual = samples.toSorted((a, b) => a - b).slice(0, Math.ceil(samples.length * 0.8));
  return usual.reduce((sum, ms) => sum + ms, 0) / (usual.length || 1);
}

function note(samples: number[], value: number, most: number): void {
  if (samples.push(value) > most) samples.shift();
}

/**
 * A page's clock. It runs ahead of the host by a round trip, so that a control arrives just as its tick is due. The
 * picture is at that tick too, unless rolling back so far would cost too much: then it trails by a `delay`.
 */
export class Pace {
  /** In ticks, with a fraction. */
  clock: number;
  delay = 0;
  #sinceHeardMs = 0;
  readonly #trips: number[] = [];
  readonly #costs = { tick: [] as number[], fork: [] as number[] };

  constructor(
    private heard: number,
    private readonly budgetMs = ROLLBACK_BUDGET_MS,
  ) {
    this.clock = heard;
  }

  /** How far the clock is ahead of the last tick that the host has sent. */
  get lead(): number {
    return Math.ceil((middleOf(this.#trips) + TIMING.turnMs) / TICK_MS) + SPARE_TICKS;
  }

  noteTrip(ms: number): void {
    note(this.#trips, ms, SAMPLES.trips);
  }

  noteCost(of: 'tick' | 'fork', ms: number): void {
    note(this.#costs[of], ms, SAMPLES.costs);
  }

  hear(tick: number): void {
    this.heard = tick;
    this.#sinceHeardMs = 0;
  }

  /** `stopAt` is the tick of a pause, or of the end. */
  advance(elapsedMs: number, stopAt: number): void {
    const most = Math.min(stopAt, this.heard + MOST_AHEAD);
    const due = this.heard + this.#sinceHeardMs / TICK_MS + this.lead;
    const free = this.clock + elapsedMs / TICK_MS;
    const drift = due - free;
    const steered = drift > JUMP ? due : free + drift * Math.min(1, elapsedMs / SETTLE_MS);
    const before = this.clock;
    this.clock = Math.min(most, Math.max(before, steered));
    this.#sinceHeardMs += elapsedMs;
    if (Math.floor(this.clock) > before) this.#adjustDelay();
  }

  /** By a tick at a time, and not for a difference of one. */
  #adjustDelay(): void {
    const depth = this.lead + Math.ceil(TIMING.turnMs / TICK_MS);
    const affordable = Math.floor(
      (this.budgetMs - usualCost(this.#costs.fork)) / (usualCost(this.#costs.tick) || 0.001),
    );
    const wanted = affordable > 0 ? Math.max(0, depth - affordable) : depth + SPARE_TICKS;
    if (wanted === 0 || Math.abs(wanted - this.delay) > 1) this.delay += Math.sign(wanted - this.delay);
  }
}
