// A line to one room, which mends itself. Colyseus's own reconnection does not outlast a reload, so a token does its job.
import { Client, ErrorCode, type Room } from '@colyseus/sdk';
import { TIMING } from './limits.ts';
import type { Move } from './moves.ts';
import { CLOSED, HOST_INFO_PATH, ROOM_TYPE, type RoomEntry, type ToHost, type ToPage } from './protocol.ts';

const PATIENCE_MS = 8000;
const RETRY_MS = { first: 100, longest: 3000 };
/** What the host's refusals come with. Any other failure may pass. */
const REFUSALS: readonly unknown[] = [
  ErrorCode.MATCHMAKE_INVALID_ROOM_ID,
  ErrorCode.APPLICATION_ERROR,
  ErrorCode.AUTH_FAILED,
];
const NO_SUCH_ROOM = 'There is no such room on this host. It may have closed, or the link may be cut short.';

const WHY_CLOSED: Readonly<Record<number, string>> = {
  [CLOSED.removed]: 'You were removed from the room.',
  [CLOSED.replaced]: 'You have joined this room in another tab.',
  [CLOSED.badMessage]: 'The room closed the connection, because this page sent something that it does not take.',
};

const codeOf = (error: unknown) => (error as { code?: unknown }).code;
const explain = (error: unknown) =>
  codeOf(error) === ErrorCode.MATCHMAKE_INVALID_ROOM_ID
    ? NO_SUCH_ROOM
    : REFUSALS.includes(codeOf(error))
      ? (error as Error).message
      : 'The room’s host does not answer.';

/** The build that a host serves, or undefined if there is no host at that address, which ends in a slash. */
export async function buildAt(host: string): Promise<string | undefined> {
  try {
    const answer = await fetch(host + HOST_INFO_PATH, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const { build } = (await answer.json()) as { build?: unknown };
    return typeof build === 'string' ? build : undefined;
  } catch {
    return undefined;
  }
}

export type Handlers = { [Type in keyof ToPage]: (message: ToPage[Type]) => void };

interface ConnectionListener {
  readonly handlers: Handlers;
  /** Asked anew for each attempt. */
  entry(): RoomEntry;
  dropped(): void;
  /** It will not be mended. */
  closed(why: string): void;
}

export class Connection {
  code = '';
  #room: Room | undefined;
  #isClosed = false;
  readonly #client: Client;

  constructor(
    host: string,
    private readonly listener: ConnectionListener,
  ) {
    this.#client = new Client(host);
  }

  get isOpen(): boolean {
    return this.#room !== undefined;
  }

  /** Joins the room with this code, or opens a new one. Throws an error for the player. */
  async open(code?: string): Promise<void> {
    try {
      await this.#connect(code);
    } catch (error) {
      throw new Error(explain(error));
    }
  }

  /** What is sent while the line is down is lost. On its return, the page is sent the whole state. */
  send<Type extends keyof ToHost>(
    type: Type,
    message: Readonly<ToHost[Type]> | readonly [number, readonly Move[]],
  ): void {
    if (this.#room?.connection.isOpen) this.#room.send(type, message);
  }

  /** Gives up the seat. */
  close(): void {
    this.#isClosed = true;
    void this.#room?.leave();
    this.#room = undefined;
  }

  async #connect(code: string | undefined): Promise<void> {
    const { handlers, entry } = this.listener;
    const room = await (code === undefined
      ? this.#client.create(ROOM_TYPE, entry())
      : this.#client.joinById(encodeURIComponent(code), entry()));
    if (this.#isClosed) return void room.leave();
    room.reconnection.enabled = false;
    room.onMessage('*', (type, message) => this.#isClosed || handlers[type as keyof ToPage](message as never));
    room.onLeave((reason) => void this.#mend(reason));
    [this.#room, this.code] = [room, room.roomId];
  }

  async #mend(reason: number): Promise<void> {
    this.#room = undefined;
    if (this.#isClosed) return;
    if (reason in WHY_CLOSED) return this.listener.closed(WHY_CLOSED[reason]);
    this.listener.dropped();
    const givesUpAt = performance.now() + TIMING.seatKeptMs;
    for (let waitMs = RETRY_MS.first; !this.#isClosed; waitMs = Math.min(waitMs * 2, RETRY_MS.longest)) {
      await new Promise((done) => setTimeout(done, waitMs));
      try {
        return this.#isClosed ? undefined : await this.#connect(this.code);
      } catch (error) {
        if (REFUSALS.includes(codeOf(error)) || performance.now() > givesUpAt)
          return this.listener.closed(explain(error));
      }
    }
  }
}
