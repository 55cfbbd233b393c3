// The host's limits, and its timing. docs/co-op.md states them.
import { toTicks } from '../content/vocabulary.ts';

const KB = 1024;

export const LIMITS = {
  rooms: 200,
  nameLength: 20,
  /** Of the request to open or join a room, and of any one message after it. */
  requestBytes: 2 * KB,
  messageBytes: 64 * KB,
  messagesPerSecond: 120,
  movesPerSecond: 400,
  /** A level travels compressed, in parts. */
  offerBytes: 4 * KB * KB,
  unpackedOfferBytes: 20 * KB * KB,
  partBytes: 48 * KB,
  /** A run is stopped when it is this long, or its compressed controls take this much. */
  runTicks: toTicks(2 * 60 * 60),
  logBytes: 16 * KB * KB,
} as const;

export const TIMING = {
  /** Between two messages of controls, each way. */
  turnMs: 33,
  /** The AI takes over from a page that has been silent this long. */
  silenceMs: 3000,
  /** A seat is kept this long for whoever dropped, and so is an empty room. */
  seatKeptMs: 120_000,
  /** The lead passes on when the leader has been gone this long. */
  leadKeptMs: 10_000,
  /** With others in the room, a pause ends by itself, and whoever called it must wait before the next. */
  pauseMs: 20_000,
  pauseEveryMs: 20_000,
  /** The least time between two of one player's requests for the state, a replay, a new level or a start. */
  requestEveryMs: 1000,
  hashTicks: toTicks(1),
  /** How far back the hashes are kept, and how far ahead a control can be dated. */
  hashesKeptTicks: toTicks(30),
  aheadTicks: toTicks(1),
} as const;
