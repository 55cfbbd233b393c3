import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';

/** Each system's mean time over the last second of play. Browsers coarsen their clocks, so one tick says little. */
export class SystemTimes {
  /** Milliseconds a tick, in the order that the systems run. */
  means: ReadonlyMap<string, number> = new Map();
  readonly #totals = new Map<string, number>();
  #ticks = 0;
  #lapAt = 0;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** Call just before each tick. */
  start(): void {
    if (this.#ticks === TICKS_PER_SECOND) {
      this.means = new Map([...this.#totals].map(([system, total]) => [system, total / this.#ticks]));
      this.#totals.clear();
      this.#ticks = 0;
    }
    this.#ticks++;
    this.#lapAt = this.now();
  }

  readonly lap = (system: string): void => {
    const now = this.now();
    this.#totals.set(system, (this.#totals.get(system) ?? 0) + now - this.#lapAt);
    this.#lapAt = now;
  };
}
