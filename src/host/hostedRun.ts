import { randomUUID } from 'node:crypto';
import { TIMING } from '../coop/limits.ts';
import type { Move } from '../coop/moves.ts';
import { hashOfParts, type Pause, type ToPage } from '../coop/protocol.ts';
import type { Packed } from '../replay/packing.ts';
import type { Member } from './member.ts';
import { askReferee } from './referee.ts';
import type { History } from './refereeWorker.ts';
import { Relay } from './relay.ts';

export interface CheckedOffer {
  readonly packed: Packed;
  readonly seed: number | undefined;
  readonly mayBring: boolean;
}

/** One connection's part in a run. */
interface Page {
  /** Whether the game has them down as present. */
  isSteering: boolean;
  /** Undefined until its first message. */
  heardAt: number | undefined;
  saidOver: boolean;
  /** Set while its snapshot is being made: the turns that must follow it. */
  backlog: ToPage['turn'][] | undefined;
  /** Its hashes up to this tick are from before its last snapshot. */
  syncedAt: number;
  readonly hashes: Map<number, string>;
}

/** A run in a room: who is steering, whether it is paused, and whether all pages agree. */
export class HostedRun {
  endedAt: number | null = null;
  #pause: { readonly by: Member; readonly since: number } | undefined;
  readonly #key = randomUUID();
  readonly #relay = new Relay();
  readonly #pages = new Map<Member, Page>();
  readonly #startedAt = performance.now();

  /** `members` start it together. `onChange` is called when its pause or its end changes. */
  constructor(
    readonly number: number,
    private readonly offer: CheckedOffer,
    private readonly seed: number,
    members: readonly Member[],
    private readonly onChange: () => void,
  ) {
    // A new game has a first player, who may not be here, or may wish for another survivor.
    this.#relay.add(0, { leave: 'for good' });
    for (const member of members.toSorted((a, b) => Number(!a.wish) - Number(!b.wish))) {
      this.#seat(member, this.#newPage(member));
      member.send('run', { number, seed });
    }
  }

  get pause(): Pause | null {
    if (!this.#pause) return null;
    const { by, since } = this.#pause;
    const msLeft = this.#pages.size > 1 ? Math.max(0, since + TIMING.pauseMs - performance.now()) : null;
    return { by: by.seat, tick: this.#relay.stopAt, msLeft };
  }

  /** For someone who has connected since the start. They steer once their page runs. */
  admit(member: Member): void {
    this.release(member, 'for now');
    this.#newPage(member);
    this.sendState(member);
  }

  release(member: Member, how: 'for now' | 'for good'): void {
    const wasSteering = this.#pages.get(member)?.isSteering;
    this.#pages.delete(member);
    if (wasSteering || how === 'for good') this.#relay.add(member.seat, { leave: how });
  }

  input(member: Member, moves: readonly Move[]): void {
    const page = this.#pages.get(member);
    if (!page || page.backlog || this.endedAt !== null) return;
    page.heardAt = performance.now();
    if (!page.isSteering) this.#seat(member, page);
    for (const [tick, change] of moves) this.#relay.add(member.seat, change, tick);
  }

  /** Anyone can end a pause. It also ends by itself, and whoever called it must then wait. */
  setPause(member: Member, tick: number | null): void {
    const [relay, now] = [this.#relay, performance.now()];
    if (this.endedAt !== null || (tick === null) === (this.#pause === undefined)) return;
    const waitMs = this.#pages.size > 1 ? member.pauseEndedAt + TIMING.pauseEveryMs - now : 0;
    if (tick !== null && waitMs > 0)
      return member.send('notice', `You can call the next pause in ${Math.ceil(waitMs / 1000)} s.`);
    if (this.#pause) this.#pause.by.pauseEndedAt = now;
    this.#pause = tick === null ? undefined : { by: member, since: now };
    relay.stopAt = tick === null ? Infinity : Math.min(Math.max(tick, relay.tick), relay.tick + TIMING.aheadTicks);
    this.onChange();
  }

  /** The clock stops once every page that runs has said so. */
  sayOver(member: Member): void {
    const page = this.#pages.get(member);
    if (page) page.saidOver = true;
  }

  stop(): void {
    if (this.endedAt !== null) return;
    this.#pause = undefined;
    this.endedAt = this.#relay.stopAt = this.#relay.tick;
    this.onChange();
  }

  /** Any two pages that differ are both held against the referee. */
  noteHash(member: Member, tick: number, hash: string): void {
    const page = this.#pages.get(member);
    const isCurrent = tick <= this.#relay.tick && tick > this.#relay.tick - TIMING.hashesKeptTicks;
    if (
      !page ||
      page.backlog ||
      !isCurrent ||
      tick <= page.syncedAt ||
      tick % TIMING.hashTicks !== 0 ||
      page.hashes.has(tick)
    )
      return;
    page.hashes.set(tick, hash);
    for (const old of page.hashes.keys()) if (old <= tick - TIMING.hashesKeptTicks) page.hashes.delete(old);
    const isDisputed = [...this.#pages.values()].some(({ hashes }) => (hashes.get(tick) ?? hash) !== hash);
    if (isDisputed) this.#settle(tick).catch(() => undefined);
  }

  sendState(member: Member, wrong?: ToPage['run']['wrong']): void {
    const page = this.#pages.get(member);
    if (!page || page.backlog) return;
    Object.assign(page, { backlog: [], syncedAt: this.#relay.tick }).hashes.clear();
    askReferee('snapshot', this.#history).then(
      (snapshot) => {
        if (this.#pages.get(member) !== page) return;
        member.send('run', { number: this.number, seed: this.seed, snapshot, wrong });
        const turns = page.backlog ?? [];
        if (turns.length > 0) member.send('turn', [turns[turns.length - 1][0], turns.flatMap(([, moves]) => moves)]);
        page.backlog = undefined;
      },
      ({ message }: Error) => {
        this.release(member, 'for now');
        member.send('notice', `The host could not work out the game so far (${message}). You can join the next one.`);
      },
    );
  }

  sendReplay(member: Member): void {
    askReferee('replay', this.#history).then(
      (packed) => member.send('replay', packed),
      ({ message }: Error) => member.send('notice', `The host could not make the replay (${message}).`),
    );
  }

  /** A page whose run is replaced must hear no more of this one. */
  close(): void {
    this.#pages.clear();
  }

  advance(elapsedMs: number): void {
    if (this.endedAt !== null) return;
    const now = performance.now();
    for (const [member, page] of this.#pages) {
      if (!page.isSteering || now - (page.heardAt ?? this.#startedAt) < TIMING.silenceMs) continue;
      page.isSteering = false;
      this.#relay.add(member.seat, { leave: 'for now' });
    }
    const steering = [...this.#pages.values()].filter(({ isSteering }) => isSteering);
    // The start waits a moment for the slowest page, and a game that nobody is watching waits too.
    const runs = steering.length > 0 && steering.every(({ heardAt }) => heardAt !== undefined);
    const turn = this.#relay.advance(runs ? elapsedMs : 0);
    for (const [member, { backlog }] of turn ? this.#pages : []) {
      if (backlog) backlog.push(turn as ToPage['turn']);
      else member.send('turn', turn as ToPage['turn']);
    }
    if (this.#pause && this.pause?.msLeft === 0) this.setPause(this.#pause.by, null);
    if (this.#relay.isTooLong || (runs && steering.every(({ saidOver }) => saidOver))) this.stop();
  }

  get #history(): History {
    return {
      key: this.#key,
      offer: this.offer.packed,
      seed: this.seed,
      log: this.#relay.log(),
      tick: this.#relay.tick,
    };
  }

  #newPage(member: Member): Page {
    const page = {
      isSteering: false,
      heardAt: undefined,
      saidOver: false,
      backlog: undefined,
      syncedAt: 0,
      hashes: new Map(),
    };
    this.#pages.set(member, page);
    return page;
  }

  #seat(member: Member, page: Page): void {
    page.isSteering = true;
    this.#relay.add(member.seat, { join: { wish: member.wish, mayBring: this.offer.mayBring } });
  }

  async #settle(tick: number): Promise<void> {
    const parts = await askReferee('partsAt', this.#history, tick);
    const right = parts && hashOfParts(parts);
    for (const [member, { hashes }] of this.#pages)
      if (parts && (hashes.get(tick) ?? right) !== right) this.sendState(member, { tick, parts });
  }
}
