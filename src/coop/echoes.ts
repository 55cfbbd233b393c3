import { toTicks } from '../content/vocabulary.ts';
import type { GameEvent } from '../sim/events.ts';

/** A correction can move an event this far, and it is still the same event. */
const SAME_WITHIN = toTicks(0.5);
/** What makes two events alike. Places and numbers are left out, since those are what a correction changes. */
const TELLING = ['type', 'unit', 'act', 'status', 'on', 'weapon', 'grenade', 'kind', 'card', 'sound', 'text', 'now'];

const keyOf = (event: GameEvent) => TELLING.map((field) => (event as Record<string, unknown>)[field]).join();

interface Played {
  readonly tick: number;
  /** The latest prediction in which it has happened. */
  guess: number;
}

/** A tick is run many times, first as a guess and last for good. This lets each of its events be seen and heard once. */
export class Echoes {
  /** Those that have been played, and not yet confirmed. */
  readonly #played = new Map<string, Played[]>();
  #guess = 0;

  /** Call when the prediction starts again from the confirmed game. */
  rollBack(): void {
    this.#guess++;
  }

  /** Returns those that have yet to be played. */
  predicted(events: readonly GameEvent[]): GameEvent[] {
    return events.filter((event) => {
      const key = keyOf(event);
      const alike = this.#played.get(key) ?? [];
      const same = alike.find(({ tick, guess }) => guess !== this.#guess && Math.abs(tick - event.tick) <= SAME_WITHIN);
      if (same) same.guess = this.#guess;
      else this.#played.set(key, [...alike, { tick: event.tick, guess: this.#guess }]);
      return !same;
    });
  }

  /** Returns those that no prediction had. */
  confirmed(events: readonly GameEvent[], now: number): GameEvent[] {
    const missed = events.filter((event) => {
      const alike = this.#played.get(keyOf(event)) ?? [];
      const index = alike.findIndex(({ tick }) => Math.abs(tick - event.tick) <= SAME_WITHIN);
      return index < 0 || alike.splice(index, 1).length === 0;
    });
    if (now % SAME_WITHIN === 0) this.#forget(now - SAME_WITHIN);
    return missed;
  }

  #forget(before: number): void {
    for (const [key, alike] of this.#played) {
      const left = alike.filter(({ tick }) => tick >= before);
      if (left.length > 0) this.#played.set(key, left);
      else this.#played.delete(key);
    }
  }
}
