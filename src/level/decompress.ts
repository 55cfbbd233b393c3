// A few kilobytes can unpack to gigabytes, so every decoder here stops as soon as it passes the size that is expected.
import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';
import { Decompress } from 'fzstd';

declare function atob(base64: string): string;

export class TooLarge extends Error {}

/** Deflate shrinks about a thousandfold at most, so one slice never unpacks to more than a few megabytes. */
const SLICE = 4096;

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function littleEndian(bytes: Uint8Array, start: number, length: number): number {
  if (start + length > bytes.length) throw new Error('cut short');
  return bytes.subarray(start, start + length).reduceRight((value, byte) => value * 256 + byte, 0);
}

/** The fields of a zstd frame's header (RFC 8878) that say how long it and its contents are. */
const ZSTD = { magic: 0xfd2fb528, flagsAt: 4, windowAt: 5, singleSegment: 0x20, checksum: 0x04, blockHeader: 3 };

/** The first zstd frame. The decoder allocates what a header asks for, so the header is checked and cut to size. */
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

/** The sums of a run of this many bytes stay small integers, so they are reduced only between runs. */
const ADLER = { prime: 65_521, run: 2048 };

// fflate verifies no checksum, and one flipped bit can give other tiles of the right length.
function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let start = 0; start < bytes.length; start += ADLER.run) {
    for (let index = start, end = Math.min(bytes.length, start + ADLER.run); index < end; index++) {
      low += bytes[index];
      high += low;
    }
    low %= ADLER.prime;
    high %= ADLER.prime;
  }
  return high * 65_536 + low;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++) crc = CRC_TABLE[(crc ^ bytes[index]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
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
    return buffer.subarray(0, length);
  }
  // No deflater adds this much, and a long run of empty blocks or headers would only waste time.
  if (packed.length > size * 2 + 1024) throw new TooLarge();
  if (packed.length <= SLICE) {
    // A stream is slow to set up, and an infinite map has thousands of small chunks.
    take((compression === 'zlib' ? unzlibSync : gunzipSync)(packed, { out: new Uint8Array(size + SLICE) }));
  } else {
    const stream = compression === 'zlib' ? new Unzlib(take) : new Gunzip(take);
    for (let start = 0; start < packed.length; start += SLICE) {
      stream.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
    }
  }
  const bytes = buffer.subarray(0, length);
  const trailer = new DataView(packed.slice(-8).buffer);
  const isIntact =
    compression === 'zlib' ? trailer.getUint32(4) === adler32(bytes) : trailer.getUint32(0, true) === crc32(bytes);
  if (!isIntact) throw new Error('wrong checksum');
  return bytes;
}
