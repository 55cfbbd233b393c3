import { randomUUID } from 'node:crypto';
import type { Client } from '@colyseus/core';
import { LIMITS, TIMING } from '../coop/limits.ts';
import type { MemberInfo, ToPage } from '../coop/protocol.ts';

/** Control and formatting characters could hide a name, or turn the text around it. */
const cleaned = (name: string) => name.replace(/\p{C}/gu, '').trim();

/** Someone who has a seat in a room, connected or not. */
export class Member {
  /** Whoever has it gets this seat back. */
  readonly token = randomUUID();
  client: Client | undefined;
  name = '';
  wish = '';
  isReady = false;
  /** These are by `performance.now`. */
  droppedAt = 0;
  pauseEndedAt = -Infinity;
  readonly #askedAt = new Map<string, number>();
  #moves = { since: 0, count: 0 };

  constructor(readonly seat: number) {}

  get info(): MemberInfo {
    const { seat, name, wish, isReady, client } = this;
    return { seat, name: cleaned(name) || `Player ${seat + 1}`, wish, isReady, isConnected: client !== undefined };
  }

  send<Type extends keyof ToPage>(type: Type, message: ToPage[Type]): void {
    this.client?.send(type, message);
  }

  /** Whether a costly request has waited long enough since the last of its kind. */
  mayAsk(what: string): boolean {
    const now = performance.now();
    if (now - (this.#askedAt.get(what) ?? -Infinity) < TIMING.requestEveryMs) return false;
    this.#askedAt.set(what, now);
    return true;
  }

  /** Whether so many more moves are within the limit. */
  mayMove(count: number): boolean {
    const now = performance.now();
    if (now - this.#moves.since >= 1000) this.#moves = { since: now, count: 0 };
    this.#moves.count += count;
    return this.#moves.count <= LIMITS.movesPerSecond;
  }
}
