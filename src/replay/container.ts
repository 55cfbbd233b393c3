// The outside of a replay file: a signature, a version, a length, compressed blocks and a checksum.
import { strToU8 } from 'fflate';
import { grouped, LIMITS, TOO_LARGE } from '../level/limits.ts';
import type { Packed } from './packing.ts';
import { REPLAY_VERSION } from './recording.ts';

const SIGNATURE = strToU8('INFIGHT-REPLAY');
/** Every number is four bytes, low byte first. */
const WORD = 4;
const HEADER = SIGNATURE.length + 2 * WORD;
export const BLOCK_HEADER = 2 * WORD;
export const EMPTY_SIZE = HEADER + WORD;

/** Why a file cannot be opened, in words for the player. */
export class Refusal extends Error {}

/** A version this high is only damage. */
const WILD_VERSION = 1000;
const GET_ANOTHER = 'copy or download it again';
export const DAMAGED = `this replay is damaged; ${GET_ANOTHER}`;

/** FNV-1a. The simulation's own hash is free to change, and this one is not. */
function checksum(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++) sum = Math.imul(sum ^ bytes[index], 0x01000193);
  return sum >>> 0;
}

export const hasSignature = (bytes: Uint8Array): boolean => SIGNATURE.every((byte, index) => bytes[index] === byte);

export const sizeOf = (blocks: readonly Packed[]): number =>
  blocks.reduce((size, { bytes }) => size + BLOCK_HEADER + bytes.length, EMPTY_SIZE);

export function joinBlocks(blocks: readonly Packed[], version = REPLAY_VERSION): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(sizeOf(blocks));
  const words = new DataView(file.buffer);
  let at = SIGNATURE.length;
  const write = (word: number) => {
    words.setUint32(at, word, true);
    at += WORD;
  };
  file.set(SIGNATURE);
  write(version);
  write(file.length);
  for (const { bytes, size } of blocks) {
    write(bytes.length);
    write(size);
    file.set(bytes, at);
    at += bytes.length;
  }
  write(checksum(file.subarray(0, at)));
  return file;
}

/** Throws a `Refusal` unless the file is whole. */
export function splitBlocks(file: Uint8Array): Packed[] {
  if (file.length === 0) throw new Refusal('the file is empty');
  if (!hasSignature(file)) throw new Refusal('this is not an Infight replay');
  if (file.length > LIMITS.bytes) throw new Refusal(TOO_LARGE);
  if (file.length < EMPTY_SIZE) throw new Refusal(`this replay is cut short; ${GET_ANOTHER}`);
  const words = new DataView(file.buffer, file.byteOffset, file.length);
  const wordAt = (at: number) => words.getUint32(at, true);
  const version = wordAt(SIGNATURE.length);
  const length = wordAt(SIGNATURE.length + WORD);
  const end = file.length - WORD;
  const isIntact = length === file.length && wordAt(end) === checksum(file.subarray(0, end));

  // Later versions may have another layout, so this comes before the other checks.
  if (version > REPLAY_VERSION && version < WILD_VERSION) {
    throw new Refusal(
      `this replay is version ${version}, newer than this game, which reads ${REPLAY_VERSION}; update Infight`,
    );
  }
  if (file.length < length && length <= LIMITS.bytes) {
    throw new Refusal(
      `this replay is cut short: it has ${grouped(file.length)} of its ${grouped(length)} bytes; ${GET_ANOTHER}`,
    );
  }
  if (!isIntact || version !== REPLAY_VERSION) throw new Refusal(DAMAGED);

  const blocks: Packed[] = [];
  for (let at = HEADER; at < end; ) {
    const start = at + BLOCK_HEADER;
    if (start > end || wordAt(at) === 0 || start + wordAt(at) > end) throw new Refusal(DAMAGED);
    blocks.push({ size: wordAt(at + WORD), bytes: new Uint8Array(file.subarray(start, start + wordAt(at))) });
    at = start + wordAt(at);
  }
  return blocks;
}
