// A few kilobytes can unpack to gigabytes, so every decoder here stops as soon as it passes the size that is expected.
import { strToU8 } from 'fflate';
import { Decompress } from 'fzstd';
import { Inflate } from 'pako';

declare function atob(base64: string): string;

export class TooLarge extends Error {}

export const fromBase64 = (text: string): Uint8Array => strToU8(atob(text), true);

function littleEndian(bytes: Uint8Array, start: number, length: number): number {
  if (start + length > bytes.length) throw new Error('cut short');
  return bytes.subarray(start, start + length).reduceRight((value, byte) => value * 256 + byte, 0);
}

/** The fields of a zstd frame's header (RFC 8878) that say how long it and its contents are. */
const ZSTD = { magic: 0xfd2fb528, flagsAt: 4, windowAt: 5, singleSegment: 0x20, checksum: 0x04, blockHeader: 3 };

/**
 * The first zstd frame, with its window cut to `size`. fzstd has no limit of its own: it allocates the window that a
 * frame asks for, up to 2 GB, and copies all of it after each block.
 */
function boundedZstdFrame(packed: Uint8Array, size: number): Uint8Array {
  if (littleEndian(packed, 0, 4) !== ZSTD.magic) throw new Error('not zstd');
  const flags = packed[ZSTD.flagsAt];
  const hasWindow = (flags & ZSTD.singleSegment) === 0;
  const dictionaryIdLength = [0, 1, 2, 4][flags & 3];
  const sizeStart = ZSTD.windowAt + Number(hasWindow) + dictionaryIdLength;
  const sizeLength = [Number(!hasWindow), 2, 4, 8][flags >> 6];
  // A size of two bytes counts from 256.
  if (littleEndian(packed, sizeStart, sizeLength) + (sizeLength === 2 ? 256 : 0) > size) throw new TooLarge();
  // No encoder makes blocks this small, and each one costs time.
  const mostBlocks = 16 + size / 4096;
  let end = sizeStart + sizeLength;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (blocks > mostBlocks) throw new TooLarge();
    // From its lowest bit: whether it is the last, two bits for its type, and its length.
    const header = littleEndian(packed, end, ZSTD.blockHeader);
    const isOneRepeatedByte = ((header >> 1) & 3) === 1;
    isLast = (header & 1) === 1;
    end += ZSTD.blockHeader + (isOneRepeatedByte ? 1 : header >> 3);
  }
  const frame = packed.slice(0, end + (flags & ZSTD.checksum ? 4 : 0));
  let exponent = 0;
  while (1024 << exponent < size) exponent++;
  if (hasWindow) frame[ZSTD.windowAt] = Math.min(frame[ZSTD.windowAt], exponent << 3);
  return frame;
}

export const COMPRESSIONS = ['zlib', 'gzip', 'zstd'];

/** At most `size` bytes. Throws `TooLarge` if there are more, and any other error if the data is corrupt. */
export function decompress(packed: Uint8Array, compression: string, size: number): Uint8Array {
  const buffer = new Uint8Array(size);
  let length = 0;
  const take = (chunk: Uint8Array) => {
    if (length + chunk.length > size) throw new TooLarge();
    buffer.set(chunk, length);
    length += chunk.length;
  };
  if (compression === 'zstd') {
    new Decompress(take).push(boundedZstdFrame(packed, size), true);
  } else {
    // Unlike fflate, pako verifies checksums. Its output buffer is kept small for the many chunks of an infinite map.
    const stream = new Inflate({ chunkSize: Math.min(size + 1, 65_536), raw: compression === 'deflate' });
    stream.onData = take;
    if (!stream.push(packed, true)) throw new Error(stream.msg);
  }
  return buffer.subarray(0, length);
}
