import { Chronicle } from '../expedition/chronicle.ts';
import { decompress } from '../level/decompress.ts';
import { HeldControls } from '../replay/heldControls.ts';
import { type Packed, unpack } from '../replay/packing.ts';
import type { Recording } from '../replay/recording.ts';
import { Game } from '../sim/game.ts';
import { buildAt, Connection, type Handlers } from './connection.ts';
import { LIMITS, TIMING } from './limits.ts';
import { type Offer, readOffer, writeOffer } from './offer.ts';
import { hashOfParts, type MemberInfo, type RoomInfo, type ToHost, type ToPage } from './protocol.ts';
import { type RunListener, SharedRun } from './sharedRun.ts';

const ECHO_EVERY_MS = 400;
/** With no moves to send, this is how often the host is told that the page still runs. */
const PULSE_MS = 250;

export interface RoomOptions {
  /** The host's address, ending in a slash. */
  readonly host: string;
  readonly build: string;
  readonly name: string;
  /** Left out, a new room is opened. */
  readonly code?: string;
  /** From an earlier visit to this room, to have the same seat. */
  readonly token?: string;
  readonly rollbackBudgetMs?: number;
  onChange?(): void;
  onNotice?(text: string): void;
}

/** A page's membership of a room. It has no picture, so a bot can use it too. */
export class RoomClient {
  seat = 0;
  token: string | undefined;
  info: RoomInfo = { members: [], leader: 0, isLocked: false, pause: null, endedAt: null };
  /** When `info` came, by `performance.now`. */
  infoAt = 0;
  offer: Offer | undefined;
  /** Another one whenever the host has sent the state. `runNumber` tells whether it is the same run. */
  run: SharedRun | undefined;
  runNumber = 0;
  /** Follows the run, if it is an expedition's. */
  chronicle = new Chronicle();
  /** One for each time that this page's hash was wrong. */
  readonly resyncs: { readonly tick: number; readonly parts: readonly string[] }[] = [];
  /** Set once the room is lost for good. */
  closedBecause: string | undefined;
  readonly #connection: Connection;
  #offered: Packed | undefined;
  /** Whether `run` is in step with this connection. After a drop, it is only a still picture. */
  #isLive = false;
  #onReplay: ((recording: Recording) => void) | undefined;
  #onWelcome: (() => void) | undefined;
  readonly #sentAt = { input: 0, echo: 0, ask: 0 };
  #saidOver = false;

  private constructor(private readonly options: RoomOptions) {
    this.token = options.token;
    this.#connection = new Connection(options.host, {
      handlers: this.#handlers(),
      entry: () => ({ build: options.build, name: this.me?.name ?? options.name, token: this.token }),
      dropped: () => {
        this.#isLive = false;
        options.onChange?.();
      },
      closed: (why) => this.#close(why),
    });
  }

  /** Throws an error for the player if there is no way in. */
  static async enter(options: RoomOptions): Promise<RoomClient> {
    const build = await buildAt(options.host);
    if (build === undefined) throw new Error(`There is no host for rooms at ${options.host}`);
    if (build !== options.build)
      throw new Error(
        `This room runs another build of Infight (${build}) than this page (${options.build}). Reload the page, or open the game at ${options.host}`,
      );
    const client = new RoomClient(options);
    const welcomed = new Promise<void>((done) => {
      client.#onWelcome = done;
    });
    await client.#connection.open(options.code);
    await welcomed;
    return client;
  }

  get code(): string {
    return this.#connection.code;
  }

  get me(): MemberInfo | undefined {
    return this.info.members.find(({ seat }) => seat === this.seat);
  }

  get isLeader(): boolean {
    return this.info.leader === this.seat;
  }

  get isConnected(): boolean {
    return this.#connection.isOpen;
  }

  /** Whether the run goes on here. It does not while the line is down, or the state is on its way. */
  get isInStep(): boolean {
    return this.#isLive && this.run?.isStale === false;
  }

  /** Whether the leader has stopped the run, and this page has come to that tick. */
  get isStopped(): boolean {
    return this.info.endedAt !== null && this.isInStep && this.run?.isCaughtUp === true && !this.run.isOver;
  }

  send<Type extends keyof ToHost>(type: Type, message: ToHost[Type]): void {
    this.#connection.send(type, message);
  }

  setProfile(change: Partial<ToHost['profile']>): void {
    const { name = this.options.name, wish = '', isReady = false } = this.me ?? {};
    const profile = { name, wish, isReady, ...change };
    // The next change may come before the host's answer to this one.
    this.info = {
      ...this.info,
      members: this.info.members.map((member) => (member === this.me ? { ...member, ...profile } : member)),
    };
    this.send('profile', profile);
    this.options.onChange?.();
  }

  /** Sends a level for the room to play, slowly enough for the host's limit. Throws if it is too large. */
  async propose(offer: Offer, startsAtOnce = false): Promise<void> {
    const { bytes, size } = writeOffer(offer);
    for (let at = 0; at < bytes.length; at += LIMITS.partBytes) {
      if (at > 0) await new Promise((done) => setTimeout(done, TIMING.turnMs));
      this.send('part', { at, bytes: bytes.slice(at, at + LIMITS.partBytes) });
    }
    this.send('offer', { size, startsAtOnce });
  }

  /** The whole run so far, whenever this page joined it. If the host cannot make it, a notice comes instead. */
  askForReplay(use: (recording: Recording) => void): void {
    this.#onReplay = use;
    this.send('ask', 'replay');
  }

  leave(): void {
    this.#connection.close();
  }

  /** One display frame of the run. */
  update(elapsedMs: number, listener: RunListener = {}): void {
    const { run } = this;
    if (!run || !this.#isLive) return;
    const isChronicled = this.offer?.occasion?.type === 'expedition';
    run.stopAt = this.info.endedAt ?? this.info.pause?.tick ?? Infinity;
    run.update(elapsedMs, {
      ...listener,
      confirmed: (events, frame) => {
        if (isChronicled) this.chronicle.notice(events, frame);
        listener.confirmed?.(events, frame);
      },
    });
    if (run.isStale) return void (this.#isDue('ask', 2 * TIMING.requestEveryMs) && this.send('ask', 'state'));
    // A frame is seldom exactly a turn long, so a little early will do.
    if (this.#isDue('input', run.outbox.length > 0 ? TIMING.turnMs - 4 : PULSE_MS))
      this.#connection.send('input', [this.runNumber, run.outbox.splice(0)]);
    if (this.#isDue('echo', ECHO_EVERY_MS)) this.send('echo', performance.now());
    for (const { tick, hash } of run.hashesToSend.splice(0)) this.send('hash', [this.runNumber, tick, hash]);
    if (run.isOver && !this.#saidOver) this.send('over', this.runNumber);
    this.#saidOver = run.isOver;
  }

  #isDue(message: 'input' | 'echo' | 'ask', everyMs: number): boolean {
    const now = performance.now();
    if (now - this.#sentAt[message] < everyMs) return false;
    this.#sentAt[message] = now;
    return true;
  }

  #close(why: string): void {
    this.closedBecause = why;
    this.#connection.close();
    this.#onWelcome?.();
    this.options.onChange?.();
  }

  #takeOffer(packed: Packed): void {
    const { bytes = new Uint8Array() } = this.#offered ?? {};
    const isKnown = bytes.length === packed.bytes.length && bytes.every((byte, index) => byte === packed.bytes[index]);
    // After a drop the same offer comes again, and the run goes on.
    if (isKnown && !this.#isLive) return;
    [this.#offered, this.run] = [packed, undefined];
    try {
      this.offer = readOffer(packed);
    } catch (error) {
      this.#close(`The room’s level cannot be played: ${(error as Error).message}`);
    }
  }

  #takeRun({ number, seed, snapshot, wrong }: ToPage['run']): void {
    if (!this.offer) return;
    if (wrong) {
      const parts = this.run?.partsUnlike(wrong.parts, wrong.tick) ?? [];
      this.resyncs.push({ tick: wrong.tick, parts });
      this.options.onNotice?.(
        `This page fell out of step at tick ${wrong.tick}, and was set right. What differed: ${parts.join(', ')}.`,
      );
    }
    const { level } = this.offer;
    const game = snapshot
      ? Game.fromBytes(level, decompress(snapshot.state.bytes, 'zlib', snapshot.state.size))
      : new Game(level, seed);
    const confirmed = snapshot?.confirmed ?? { tick: 0, hash: hashOfParts(game.hashesByPart()) };
    this.run = new SharedRun(game, this.seat, confirmed, this.options.rollbackBudgetMs);
    if (snapshot) this.run.held = HeldControls.unknown();
    this.chronicle = new Chronicle();
    this.chronicle.entries.push(...(snapshot?.entries ?? []));
    [this.runNumber, this.#isLive, this.#saidOver] = [number, true, false];
  }

  #handlers(): Handlers {
    const changing =
      <Message>(take: (message: Message) => void) =>
      (message: Message) => {
        take(message);
        this.options.onChange?.();
      };
    return {
      welcome: ({ seat, token }) => Object.assign(this, { seat, token }),
      room: changing((info) => {
        [this.info, this.infoAt] = [info, performance.now()];
        this.#onWelcome?.();
      }),
      offer: changing((packed) => this.#takeOffer(packed)),
      run: changing((message) => this.#takeRun(message)),
      turn: ([tick, moves]) => this.#isLive && this.run?.receive(tick, moves),
      echo: (sentAt) => this.run?.pace.noteTrip(performance.now() - sentAt),
      replay: (packed) => this.#onReplay?.(unpack(packed) as Recording),
      notice: (text) => this.options.onNotice?.(text),
    };
  }
}
