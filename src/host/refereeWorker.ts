// Runs a room's game from its controls, on a thread of its own, and only when asked: for someone who joins late, when
// hashes differ, and for a replay. So no page ever has to trust the state of another.
import { setImmediate as breathe } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { zlibSync } from 'fflate';
import { TIMING } from '../coop/limits.ts';
import { fromWire, type OrderedMove } from '../coop/moves.ts';
import { readOffer, takesGuests } from '../coop/offer.ts';
import { hashOfParts, type PartHashes, type Snapshot } from '../coop/protocol.ts';
import { Chronicle } from '../expedition/chronicle.ts';
import { type Packed, pack, unpack } from '../replay/packing.ts';
import { Recorder } from '../replay/recording.ts';
import { Game } from '../sim/game.ts';

/** Games that are kept, so that the next question starts where the last one ended. */
const MOST_KEPT = 16;
/** Other rooms' questions get a turn this often. */
const SLICE_MS = 20;

/** A run, as far as it has got. */
export interface History {
  readonly key: string;
  readonly offer: Packed;
  readonly seed: number;
  readonly log: readonly Packed[];
  readonly tick: number;
}

class Rerun {
  readonly game: Game;
  readonly recorder: Recorder;
  readonly chronicle: Chronicle | undefined;
  /** By tick, for the latest seconds. */
  readonly parts = new Map<number, PartHashes>();
  /** Each question waits for the one before it. */
  queue: Promise<unknown> = Promise.resolve();
  #batchesDone = 0;
  #breatheAt = 0;

  constructor({ offer, seed }: History) {
    const { level, occasion } = readOffer(offer);
    this.game = new Game(level, seed);
    this.recorder = new Recorder(this.game);
    this.chronicle = occasion?.type === 'expedition' ? new Chronicle() : undefined;
    this.parts.set(0, this.game.hashesByPart());
  }

  async catchUp({ log, tick: last }: History): Promise<void> {
    while (this.#batchesDone < log.length)
      for (const [tick, wire, player] of unpack(log[this.#batchesDone++]) as OrderedMove[]) {
        await this.#runTo(tick);
        if (this.game.frame.outcome !== 'running') return;
        const change = { ...fromWire(wire), ...(player > 0 && { player }) };
        this.recorder.control(change);
        this.game.control(change);
      }
    await this.#runTo(last);
  }

  async #runTo(tick: number): Promise<void> {
    const { game, parts } = this;
    const { frame } = game;
    while (frame.tick < tick && frame.outcome === 'running') {
      const events = game.step();
      this.recorder.afterTick();
      this.chronicle?.notice(events, frame);
      if (frame.tick % TIMING.hashTicks === 0)
        parts.set(frame.tick, game.hashesByPart()).delete(frame.tick - 2 * TIMING.hashesKeptTicks);
      if (performance.now() < this.#breatheAt) continue;
      await breathe();
      this.#breatheAt = performance.now() + SLICE_MS;
    }
  }
}

const reruns = new Map<string, Rerun>();

function atEndOf<Answer>(history: History, read: (rerun: Rerun) => Answer): Promise<Answer> {
  const rerun = reruns.get(history.key) ?? new Rerun(history);
  reruns.delete(history.key);
  reruns.set(history.key, rerun);
  for (const key of [...reruns.keys()].slice(0, -MOST_KEPT)) reruns.delete(key);
  const answer = rerun.queue.then(() => rerun.catchUp(history)).then(() => read(rerun));
  rerun.queue = answer;
  return answer;
}

const QUESTIONS = {
  /** Throws if the level cannot be played. */
  async check(packed: Packed) {
    const offer = readOffer(packed);
    return { seed: offer.seed, mayBring: takesGuests(offer) };
  },
  snapshot: (history: History) =>
    atEndOf(history, ({ game, parts, chronicle }): Snapshot => {
      const bytes = game.toBytes();
      const [tick, latest] = [...parts][parts.size - 1];
      const state = { size: bytes.length, bytes: zlibSync(bytes, { level: 1 }) };
      return { state, confirmed: { tick, hash: hashOfParts(latest) }, entries: chronicle?.entries ?? [] };
    }),
  partsAt: (history: History, tick: number) => atEndOf(history, ({ parts }) => parts.get(tick)),
  replay: (history: History) => atEndOf(history, ({ recorder }) => pack(recorder.recording())),
};
export type Questions = typeof QUESTIONS;

parentPort?.on('message', async ([id, name, args]: [number, keyof Questions, never[]]) => {
  try {
    parentPort?.postMessage([id, await (QUESTIONS[name] as (...args: never[]) => unknown)(...args)]);
  } catch (error) {
    parentPort?.postMessage([id, undefined, (error as Error).message]);
  }
});
