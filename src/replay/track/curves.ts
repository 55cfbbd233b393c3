// One field of one thing over time, stored as `[ticks, value, ticks, value, …]` with ticks counted from the pair before.
// A gliding curve's values are whole hundredths, and are also counted from the pair before.

const SCALE = 100;
/** How far, in hundredths, a straight line may pass from a value that it replaces. */
const TOLERANCE = 1.5;

export interface CurveWriter {
  add(tick: number, value: unknown): void;
  finish(): unknown[];
}

/** Keeps a value only when it changes. */
export class StepWriter implements CurveWriter {
  readonly #pairs: unknown[] = [];
  #tick: number;
  #last: unknown;

  constructor(start: number) {
    this.#tick = start;
  }

  add(tick: number, value: unknown): void {
    const comparable = typeof value === 'object' ? JSON.stringify(value) : value;
    if (comparable === this.#last) return;
    this.#pairs.push(tick - this.#tick, value);
    this.#tick = tick;
    this.#last = comparable;
  }

  finish(): unknown[] {
    return this.#pairs;
  }
}

/** Keeps a value only where the line bends. */
export class GlideWriter implements CurveWriter {
  readonly #pairs: number[] = [];
  #keptTick: number;
  #keptValue = 0;
  #lastTick = 0;
  #lastValue = 0;
  /** The slopes from the kept value that pass near every value since. */
  #least = -Infinity;
  #most = Infinity;

  constructor(start: number) {
    this.#keptTick = start;
  }

  add(tick: number, exact: unknown): void {
    const value = Math.round(Number(exact) * SCALE) || 0;
    const isFirst = this.#pairs.length === 0;
    if (!isFirst && tick === this.#lastTick) return;
    const slope = (value - this.#keptValue) / (tick - this.#keptTick);
    if (slope < this.#least || slope > this.#most) this.#keepLast();
    this.#lastTick = tick;
    this.#lastValue = value;
    if (isFirst) {
      this.#keepLast();
      return;
    }
    const ticks = tick - this.#keptTick;
    this.#least = Math.max(this.#least, (value - TOLERANCE - this.#keptValue) / ticks);
    this.#most = Math.min(this.#most, (value + TOLERANCE - this.#keptValue) / ticks);
  }

  finish(): number[] {
    if (this.#lastValue !== this.#keptValue) this.#keepLast();
    return this.#pairs;
  }

  #keepLast(): void {
    this.#pairs.push(this.#lastTick - this.#keptTick, this.#lastValue - this.#keptValue);
    this.#keptTick = this.#lastTick;
    this.#keptValue = this.#lastValue;
    this.#least = -Infinity;
    this.#most = Infinity;
  }
}

export type Curve<Value = unknown> = (tick: number) => Value;

/** Whatever else a file holds in place of a modest whole number reads as 0. */
const whole = (value: unknown) => (Number.isInteger(value) && Math.abs(value as number) < 1e9 ? (value as number) : 0);

/** The running totals of every second item, starting with the one at `offset`. */
function totals(pairs: readonly unknown[], offset: number, start: number): number[] {
  const sums: number[] = [];
  for (let index = 0; index + 1 < pairs.length; index += 2)
    sums.push((sums.at(-1) ?? start) + whole(pairs[index + offset]));
  return sums;
}

/** The last of `ticks` that is not after `tick`, or else the first. */
function indexAt(ticks: readonly number[], tick: number): number {
  let low = 0;
  for (let high = ticks.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (ticks[middle] <= tick) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function readSteps(pairs: readonly unknown[], start: number, check: (value: unknown) => unknown): Curve {
  const ticks = totals(pairs, 0, start);
  const values = ticks.map((_, index) => check(pairs[index * 2 + 1]));
  return (tick) => values[indexAt(ticks, tick)];
}

export function readGlide(pairs: readonly unknown[], start: number): Curve<number> {
  const ticks = totals(pairs, 0, start);
  const values = totals(pairs, 1, 0);
  return (tick) => {
    const index = indexAt(ticks, tick);
    const isBetween = tick > ticks[index] && index + 1 < ticks.length;
    const gain = isBetween
      ? ((values[index + 1] - values[index]) * (tick - ticks[index])) / (ticks[index + 1] - ticks[index])
      : 0;
    return (values[index] + gain) / SCALE;
  };
}
