import { TICKS_PER_SECOND } from '../content/vocabulary.ts';
import { LIMITS, TIMING } from '../coop/limits.ts';
import type { OrderedMove, WireChange } from '../coop/moves.ts';
import type { ToPage } from '../coop/protocol.ts';
import { type Packed, pack } from '../replay/packing.ts';

/** Moves are put away compressed, this many at a time. */
const BATCH = 512;
/** A host that has stalled does not make up more than this. */
const LONGEST_STEP_MS = 250;

/** The clock of one run, and the one order of its moves. It never runs the game, and waits for no page. */
export class Relay {
  /** The last that the pages were told of. */
  tick = 0;
  /** The tick of a pause, or of the end. */
  stopAt = Infinity;
  #owed = 0;
  #waiting: OrderedMove[] = [];
  readonly #batches: Packed[] = [];
  #latest: OrderedMove[] = [];
  #logBytes = 0;

  get isTooLong(): boolean {
    return this.tick >= LIMITS.runTicks || this.#logBytes >= LIMITS.logBytes;
  }

  /** A move that comes late applies now. One player's moves keep their order. */
  add(player: number, change: WireChange, wanted = 0): void {
    const earlier = this.#waiting.findLast((move) => move[2] === player)?.[0] ?? 0;
    this.#waiting.push([Math.min(Math.max(wanted, earlier, this.tick), this.tick + TIMING.aheadTicks), change, player]);
  }

  /** What the pages are to be told, if anything. In a pause, every move applies at once. */
  advance(elapsedMs: number): ToPage['turn'] | undefined {
    const before = this.tick;
    this.#owed += (Math.min(elapsedMs, LONGEST_STEP_MS) * TICKS_PER_SECOND) / 1000;
    this.tick = Math.min(this.stopAt, before + Math.floor(this.#owed));
    this.#owed %= 1;
    const isDue = ([tick]: OrderedMove) => tick <= this.tick || this.tick === this.stopAt;
    const moves = this.#waiting
      .filter(isDue)
      .sort((a, b) => a[0] - b[0])
      .map(([tick, change, player]): OrderedMove => [Math.min(tick, this.tick), change, player]);
    this.#waiting = this.#waiting.filter((move) => !isDue(move));
    this.#latest.push(...moves);
    if (this.#latest.length >= BATCH) this.log();
    return this.tick > before || moves.length > 0 ? [this.tick, moves] : undefined;
  }

  /** Every move that has been told, in batches that never change. */
  log(): Packed[] {
    if (this.#latest.length > 0) {
      const batch = pack(this.#latest, 'quick');
      // The compressor's buffer is larger than what it holds.
      this.#batches.push({ size: batch.size, bytes: batch.bytes.slice() });
      this.#logBytes += batch.bytes.length;
      this.#latest = [];
    }
    return [...this.#batches];
  }
}
