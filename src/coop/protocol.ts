// Every message between a page and the host. The host checks each against its schema.
import * as z from 'zod';
import { COOP } from '../content/rules.ts';
import type { Entry } from '../expedition/chronicle.ts';
import type { Packed } from '../replay/packing.ts';
import { hashOf } from '../sim/core/hash.ts';
import { LIMITS } from './limits.ts';
import { moveSchema, type OrderedMove } from './moves.ts';

export const ROOM_TYPE = 'infight';
/** Where a host says which build it serves. */
export const HOST_INFO_PATH = 'infight-host.json';

/** Why the host has closed a connection for good. After any other close, a page tries again. */
export const CLOSED = { removed: 4101, replaced: 4102, badMessage: 4103 } as const;

const count = z.int().min(0);
const text = z.string().max(130);
const name = z.string().max(LIMITS.nameLength);

export const entrySchema = z.object({ build: text, name, token: text.optional() });
export type RoomEntry = z.infer<typeof entrySchema>;

export const TO_HOST = {
  /** The number of the run, and its moves. With none, it shows that the page is still playing. */
  input: z.tuple([count, z.array(moveSchema).max(LIMITS.movesPerSecond)]),
  hash: z.tuple([count, count, text]),
  /** Comes straight back, to time the round trip. */
  echo: z.number(),
  profile: z.strictObject({ name, wish: text, isReady: z.boolean() }),
  /** The tick to pause at, or null to go on. */
  pause: count.nullable(),
  /** This run has been won or lost. */
  over: count,
  ask: z.enum(['state', 'replay']),

  // Only the leader's count.
  part: z.strictObject({ at: count, bytes: z.instanceof(Uint8Array) }),
  offer: z.strictObject({ size: count.max(LIMITS.unpackedOfferBytes), startsAtOnce: z.boolean() }),
  start: z.null(),
  stop: z.null(),
  lock: z.boolean(),
  remove: count.lt(COOP.players),
};
export type ToHost = { [Type in keyof typeof TO_HOST]: z.infer<(typeof TO_HOST)[Type]> };

export interface MemberInfo {
  /** Their number as a player. */
  readonly seat: number;
  readonly name: string;
  readonly wish: string;
  readonly isReady: boolean;
  readonly isConnected: boolean;
}

export interface Pause {
  readonly by: number;
  readonly tick: number;
  /** Null for someone who is alone, and may take their time. */
  readonly msLeft: number | null;
}

export interface RoomInfo {
  readonly members: readonly MemberInfo[];
  readonly leader: number;
  readonly isLocked: boolean;
  readonly pause: Pause | null;
  /** The tick at which the run was stopped, or after which it was over. */
  readonly endedAt: number | null;
}

export interface Confirmed {
  readonly tick: number;
  readonly hash: string;
}

export type PartHashes = Readonly<Record<string, string>>;
export const hashOfParts = (parts: PartHashes): string => hashOf(Object.values(parts));

/** A game under way, as the host has worked it out from the controls. */
export interface Snapshot {
  /** `Game.toBytes`, compressed. */
  readonly state: Packed;
  readonly confirmed: Confirmed;
  /** What an expedition must know of the fight so far. */
  readonly entries: readonly Entry[];
}

export interface ToPage {
  welcome: { readonly seat: number; readonly token: string };
  room: RoomInfo;
  /** What is to be played next. It ends any run. */
  offer: Packed;
  /** A run from its start, or from a snapshot. `wrong` says at which tick this page differed, and what was right. */
  run: {
    readonly number: number;
    readonly seed: number;
    readonly snapshot?: Snapshot;
    readonly wrong?: { readonly tick: number; readonly parts: PartHashes };
  };
  /** The game has reached this tick, with these moves on the way. */
  turn: readonly [tick: number, moves: readonly OrderedMove[]];
  echo: number;
  replay: Packed;
  /** Why a request came to nothing. */
  notice: string;
}
