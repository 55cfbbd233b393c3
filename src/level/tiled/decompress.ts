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

/** The first zstd frame. The decoder allocates what a header asks for, so the header is checked and cut to size. */
function boundedZstdFrame(packed: Uint8Array, size: number): Uint8Array {
  if (littleEndian(packed, 0, 4) !== 0xfd2fb528) throw new Error('not zstd');
  const flags = packed[4];
  const hasWindow = (flags & 0x20) === 0;
  const sizeStart = 5 + Number(hasWindow) + [0, 1, 2, 4][flags & 3];
  const sizeLength = [Number(!hasWindow), 2, 4, 8][flags >> 6];
  if (littleEndian(packed, sizeStart, sizeLength) + (sizeLength === 2 ? 256 : 0) > size) throw new TooLarge();
  let end = sizeStart + sizeLength;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (blocks > 16 + size / 4096) throw new TooLarge();
    const header = littleEndian(packed, end, 3);
    const isRun = (header & 6) === 2;
    isLast = (header & 1) === 1;
    end += 3 + (isRun ? 1 : header >> 3);
  }
  const frame = packed.slice(0, end + (flags & 4));
  let exponent = 0;
  while (1024 << exponent < size) exponent++;
  if (hasWindow) frame[5] = Math.min(frame[5], exponent << 3);
  return frame;
}

// fflate verifies no checksum, and one flipped bit can give other tiles of the right length.
function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let index = 0; index < bytes.length; index++) {
    low = (low + bytes[index]) % 65_521;
    high = (high + low) % 65_521;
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
