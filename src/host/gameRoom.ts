import { randomBytes, randomInt } from 'node:crypto';
import { type Client, CloseCode, ErrorCode, matchMaker, Room, ServerError } from '@colyseus/core';
import { COOP } from '../content/rules.ts';
import { BUILD } from '../coop/build.ts';
import { LIMITS, TIMING } from '../coop/limits.ts';
import { CLOSED, entrySchema, type RoomEntry, TO_HOST, type ToHost } from '../coop/protocol.ts';
import { type CheckedOffer, HostedRun } from './hostedRun.ts';
import { Member } from './member.ts';
import { askReferee } from './referee.ts';

/** 96 bits, which nobody can guess. */
const CODE_BYTES = 12;
const MOST_SEED = 1_000_000;
/** A room that its opener never reaches is closed this soon. */
const UNUSED_MS = 15_000;
const LEADERS_ONLY: readonly (keyof ToHost)[] = ['part', 'offer', 'start', 'stop', 'lock', 'remove'];

const refusal = (message: string) => new ServerError(ErrorCode.APPLICATION_ERROR, message);

/** Who is in a room, and what they are to play. */
export class GameRoom extends Room {
  readonly #members: Member[] = [];
  #leader: Member | undefined;
  #isLocked = false;
  #offer: CheckedOffer | undefined;
  #upload: Uint8Array[] = [];
  #isChecking = false;
  #run: HostedRun | undefined;
  #runs = 0;
  /** Whether there is news for `RoomInfo`. It goes out with the next turn, so that no member can flood the others. */
  #hasChanged = false;
  #closesAt = performance.now() + UNUSED_MS;

  /** Comes before a room is made or found. */
  static override async onAuth(_token: string, options: unknown): Promise<true> {
    const entry = entrySchema.safeParse(options).data;
    if (!entry) throw refusal('That is not a request to join a room.');
    if (entry.build !== BUILD)
      throw refusal('This room runs another build of Infight than your page. Reload the page.');
    return true;
  }

  override async onCreate(): Promise<void> {
    if (matchMaker.stats.local.roomCount >= LIMITS.rooms)
      throw refusal('This host has no space for another room. Try again later.');
    this.roomId = randomBytes(CODE_BYTES).toString('hex');
    Object.assign(this, { autoDispose: false, maxMessagesPerSecond: LIMITS.messagesPerSecond });
    this.onMessage('*', (client, type, message) => this.#hear(client, String(type), message));
    this.setTimestep((elapsedMs) => this.#advance(elapsedMs), TIMING.turnMs);
    this.patchRate = null;
    await this.setPrivate(true, false);
  }

  override onJoin(client: Client, { name, token }: RoomEntry): void {
    const member = this.#members.find((other) => other.token === token) ?? this.#newMember(name);
    member.client?.leave(CLOSED.replaced);
    member.client = client;
    this.#leader ??= member;
    member.send('welcome', { seat: member.seat, token: member.token });
    this.#tellAll();
    if (this.#offer) member.send('offer', this.#offer.packed);
    this.#run?.admit(member);
  }

  override onLeave(client: Client, code?: number): void {
    const member = this.#memberAt(client);
    if (!member) return;
    Object.assign(member, { client: undefined, droppedAt: performance.now() });
    if (code === CloseCode.CONSENTED) this.#unseat(member);
    else this.#run?.release(member, 'for now');
    this.#hasChanged = true;
  }

  override onDispose(): void {
    this.#run?.close();
  }

  /** Without this, one handler that throws shuts down every room. A refusal is no fault. */
  override onUncaughtException(error: Error): void {
    if (!(error.cause instanceof ServerError)) console.error(`infight: a fault in a room: ${error.stack}`);
  }

  #memberAt(client: Client): Member | undefined {
    return this.#members.find((member) => member.client === client);
  }

  #newMember(name: string): Member {
    if (this.#isLocked) throw refusal('This room is locked. Ask its leader to unlock it.');
    // A seat that is only being kept gives way, once there is no other.
    const absent = this.#members.find(({ client }) => !client);
    if (absent && this.#members.length === COOP.players) this.#unseat(absent);
    const seat = [...Array(COOP.players).keys()].find((free) => this.#members.every((member) => member.seat !== free));
    if (seat === undefined) throw refusal(`This room is full: it holds ${COOP.players} players.`);
    const member = Object.assign(new Member(seat), { name });
    this.#members.push(member);
    return member;
  }

  #unseat(member: Member): void {
    this.#members.splice(this.#members.indexOf(member), 1);
    this.#run?.release(member, 'for good');
    if (this.#leader === member) this.#leader = this.#members.find(({ client }) => client) ?? this.#members.at(0);
    this.#hasChanged = true;
  }

  #tellAll(): void {
    this.#hasChanged = false;
    const info = {
      members: this.#members.map((member) => member.info).sort((a, b) => a.seat - b.seat),
      leader: this.#leader?.seat ?? 0,
      isLocked: this.#isLocked,
      pause: this.#run?.pause ?? null,
      endedAt: this.#run?.endedAt ?? null,
    };
    for (const member of this.#members) member.send('room', info);
  }

  #advance(elapsedMs: number): void {
    const now = performance.now();
    const isGoneFor = (member: Member, ms: number) => !member.client && now - member.droppedAt > ms;
    for (const member of this.#members.filter((other) => isGoneFor(other, TIMING.seatKeptMs))) this.#unseat(member);
    const heir =
      this.#leader && isGoneFor(this.#leader, TIMING.leadKeptMs) && this.#members.find(({ client }) => client);
    if (heir) [this.#leader, this.#hasChanged] = [heir, true];
    this.#run?.advance(elapsedMs);
    if (this.#hasChanged) this.#tellAll();
    if (this.#members.length > 0) this.#closesAt = now;
    else if (now > this.#closesAt) void this.disconnect();
  }

  /** A message that is not as `TO_HOST` has it closes its sender's connection. */
  #hear(client: Client, type: string, message: unknown): void {
    const member = this.#memberAt(client);
    if (!member) return;
    const name = type as keyof ToHost;
    const checked = Object.hasOwn(TO_HOST, type) ? TO_HOST[name].safeParse(message) : undefined;
    if (!checked?.success) return client.leave(CLOSED.badMessage);
    if (LEADERS_ONLY.includes(name) && member !== this.#leader) return;
    (this.#handlers[name] as (from: Member, data: unknown) => void)(member, checked.data);
  }

  readonly #handlers: { [Type in keyof ToHost]: (from: Member, message: ToHost[Type]) => void } = {
    input: (from, [run, moves]) => {
      // A page that only had a long stall comes back, and is sent the state.
      if (!from.mayMove(moves.length)) from.client?.leave(CloseCode.WITH_ERROR);
      else if (run === this.#run?.number) this.#run.input(from, moves);
    },
    hash: (from, [run, tick, hash]) => run === this.#run?.number && this.#run.noteHash(from, tick, hash),
    echo: (from, sentAt) => from.send('echo', sentAt),
    profile: (from, profile) => {
      Object.assign(from, profile);
      this.#hasChanged = true;
    },
    pause: (from, tick) => this.#run?.setPause(from, tick),
    over: (from, run) => run === this.#run?.number && this.#run.sayOver(from),
    ask: (from, what) =>
      from.mayAsk(what) && (what === 'state' ? this.#run?.sendState(from) : this.#run?.sendReplay(from)),
    part: (from, { at, bytes }) => {
      if (at === 0) this.#upload = [];
      if (
        bytes.length > LIMITS.partBytes ||
        at !== this.#upload.length * LIMITS.partBytes ||
        at + bytes.length > LIMITS.offerBytes
      )
        from.client?.leave(CLOSED.badMessage);
      else this.#upload.push(new Uint8Array(bytes));
    },
    offer: (from, { size, startsAtOnce }) => void this.#takeOffer(from, size, startsAtOnce),
    start: (from) => from.mayAsk('start') && this.#start(),
    stop: () => this.#run?.stop(),
    lock: (_, isLocked) => {
      [this.#isLocked, this.#hasChanged] = [isLocked, true];
    },
    remove: (from, seat) => {
      const member = this.#members.find((other) => other.seat === seat && other !== from);
      if (!member) return;
      // Or the same link would let them straight back in.
      this.#isLocked = true;
      this.#unseat(member);
      member.client?.leave(CLOSED.removed);
    },
  };

  async #takeOffer(from: Member, size: number, startsAtOnce: boolean): Promise<void> {
    const packed = { size, bytes: new Uint8Array(Buffer.concat(this.#upload.splice(0))) };
    if (this.#isChecking || !from.mayAsk('offer'))
      return from.send('notice', 'The host is still busy with the last level. Try again.');
    this.#isChecking = true;
    try {
      this.#offer = { packed, ...(await askReferee('check', packed)) };
    } catch (error) {
      return from.send('notice', `The host refused this level: ${(error as Error).message}`);
    } finally {
      this.#isChecking = false;
    }
    this.#run?.close();
    this.#run = undefined;
    for (const member of this.#members) Object.assign(member, { isReady: false }).send('offer', packed);
    if (startsAtOnce) this.#start();
    else this.#tellAll();
  }

  #start(): void {
    if (!this.#offer) return;
    this.#run?.close();
    this.#run = undefined;
    this.#tellAll();
    const present = this.#members.filter(({ client }) => client);
    const seed = this.#offer.seed ?? randomInt(1, MOST_SEED);
    this.#run = new HostedRun(++this.#runs, this.#offer, seed, present, () => {
      this.#hasChanged = true;
    });
  }
}
