const LEAST_MS = 12;
/** Where drawing is what makes a frame slow, its many cheap ticks must still fit. */
const SHARE_OF_FRAME = 1 / 3;

/** The real time that one display frame may spend on ticks, so that the page answers however dear they are. */
export class TimeBudget {
  readonly #endsAt: number;

  constructor(frameMs: number) {
    this.#endsAt = performance.now() + Math.max(LEAST_MS, frameMs * SHARE_OF_FRAME);
  }

  get isSpent(): boolean {
    return performance.now() >= this.#endsAt;
  }
}
