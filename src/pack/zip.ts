// fflate writes zips. Its reader checks no checksum and unpacks a stream to its end, however much longer than declared
// that is, so the directory is read here and each file is unpacked within its size, when it is asked for.
import { strToU8, ZipPassThrough, zipSync } from 'fflate';
import { decompress } from '../level/decompress.ts';
import { LIMITS, TOO_LARGE } from '../level/limits.ts';
import { decode } from '../level/text/decode.ts';
import { Forbidden, indexPack, isLitter, type PackSource } from './files.ts';
import { PACK_LIMITS, PACK_TOO_LARGE, TOO_MANY_FILES, ZIP_TOO_LARGE } from './limits.ts';

/** The signature of each record (APPNOTE.TXT, section 4.3), and where its fields lie in it. */
const END = { signature: 0x06054b50, count: 10, directory: 16, length: 22 };
const END64_LOCATOR = { signature: 0x07064b50, end: 8, length: 20 };
const END64 = { count: 32, directory: 48 };
const ENTRY = {
  signature: 0x02014b50,
  flags: 8,
  method: 10,
  crc: 16,
  packed: 20,
  size: 24,
  lengths: 28,
  mode: 40,
  header: 42,
  length: 46,
};
const HEADER = { lengths: 26, length: 30 };
const METHOD = { stored: 0, deflate: 8 };
const LONGEST_COMMENT = 0xffff;
const ZIP64 = { extraId: 1, mark: 0xffffffff };
const ENCRYPTED = 1;
const UNIX_MODE = { type: 0xf000, link: 0xa000 };

const DAMAGED = 'the zip is damaged or cut short; copy or download it again';
/** The same files always give the same zip. */
const FIXED_TIME = '2000-01-01T12:00:00';

interface Entry {
  /** Where its record in the directory starts. */
  readonly at: number;
  readonly size: number;
  readonly packed: number;
  readonly header: number;
}

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8;

function checksum(bytes: Uint8Array): number {
  const file = Object.assign(new ZipPassThrough(''), { ondata: () => undefined });
  file.push(bytes, true);
  return file.crc >>> 0;
}

class Zip {
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  *entries(): Generator<[string, Entry]> {
    let { count, at } = this.#directory();
    if (count > PACK_LIMITS.files) throw new Error(TOO_MANY_FILES);
    for (; count > 0; count--) {
      if (this.#number(at, 4) !== ENTRY.signature) throw new Error(DAMAGED);
      const [name, extra, comment] = [0, 2, 4].map((step) => this.#number(at + ENTRY.lengths + step, 2));
      const extraAt = at + ENTRY.length + name;
      const [size, packed, header] = this.#widened(
        [ENTRY.size, ENTRY.packed, ENTRY.header].map((field) => this.#number(at + field, 4)),
        extraAt,
        extraAt + extra,
      );
      // Many desktops write UTF-8 without saying so.
      const path = decode(this.#bytes.subarray(at + ENTRY.length, extraAt));
      if (!/[\\/]$/.test(path)) yield [path, { at, size, packed, header }];
      at = extraAt + extra + comment;
    }
  }

  unpack({ at, size, packed, header }: Entry): Uint8Array {
    const method = this.#number(at + ENTRY.method, 2);
    if (size > LIMITS.bytes) throw new Forbidden(TOO_LARGE);
    if (this.#number(at + ENTRY.flags, 2) & ENCRYPTED) throw new Error('it has a password; zip the pack without one');
    if ((this.#number(at + ENTRY.mode, 2) & UNIX_MODE.type) === UNIX_MODE.link)
      throw new Forbidden('it is a link; put the file itself in the pack');
    if (method !== METHOD.stored && method !== METHOD.deflate)
      throw new Error('it is compressed in a rare way; zip the pack with "Deflate", or with "infight pack"');
    const start =
      header + HEADER.length + this.#number(header + HEADER.lengths, 2) + this.#number(header + HEADER.lengths + 2, 2);
    const data = this.#bytes.subarray(start, start + packed);
    try {
      const bytes = method === METHOD.stored ? data.slice(0, size) : decompress(data, 'deflate', size);
      if (checksum(bytes) === this.#number(at + ENTRY.crc, 4)) return bytes;
    } catch {
      // It is corrupt, or longer than it says.
    }
    throw new Error(DAMAGED);
  }

  #directory(): { count: number; at: number } {
    const last = this.#bytes.length - END.length;
    let end = last;
    while (this.#number(end, 4) !== END.signature) if (last - --end > LONGEST_COMMENT) throw new Error(DAMAGED);
    const locator = end - END64_LOCATOR.length;
    if (locator < 0 || this.#number(locator, 4) !== END64_LOCATOR.signature)
      return { count: this.#number(end + END.count, 2), at: this.#number(end + END.directory, 4) };
    const end64 = this.#number(locator + END64_LOCATOR.end, 8);
    return { count: this.#number(end64 + END64.count, 8), at: this.#number(end64 + END64.directory, 8) };
  }

  /** A field that holds the mark of Zip64 has its value among the entry's extra fields. */
  #widened(fields: readonly number[], extraAt: number, extraEnd: number): readonly number[] {
    if (!fields.includes(ZIP64.mark)) return fields;
    let at = extraAt;
    while (at < extraEnd && this.#number(at, 2) !== ZIP64.extraId) at += 4 + this.#number(at + 2, 2);
    let taken = 0;
    return fields.map((value) => (value === ZIP64.mark ? this.#number(at + 4 + 8 * taken++, 8) : value));
  }

  #number(at: number, length: number): number {
    if (at < 0 || at + length > this.#bytes.length) throw new Error(DAMAGED);
    return this.#bytes.subarray(at, at + length).reduceRight((value, byte) => value * 256 + byte, 0);
  }
}

/** Throws an error that says why, if the zip is damaged or past a limit. */
export function openZip(bytes: Uint8Array): PackSource {
  if (bytes.length > PACK_LIMITS.zipBytes) throw new Error(ZIP_TOO_LARGE);
  const zip = new Zip(bytes);
  const entries = [...zip.entries()].filter(([path]) => !isLitter(path));
  const total = (field: 'size' | 'packed') => entries.reduce((sum, [, entry]) => sum + entry[field], 0);
  if (total('size') > PACK_LIMITS.unpackedBytes) throw new Error(PACK_TOO_LARGE);
  // Entries that share their bytes would have them unpacked over and over.
  if (total('packed') > bytes.length) throw new Error(DAMAGED);
  const { find, near } = indexPack(entries);
  const unpacked = new Map<Entry, Uint8Array | Error>();
  const unpack = (entry: Entry) => {
    try {
      return zip.unpack(entry);
    } catch (error) {
      return error as Error;
    }
  };
  return {
    near,
    read(path) {
      const entry = find(path);
      if (!entry) return undefined;
      const result = unpacked.get(entry) ?? unpack(entry);
      unpacked.set(entry, result);
      if (result instanceof Error) throw result;
      return result;
    },
  };
}

/** A file's contents may be text, which is written as UTF-8. */
export function writeZip(files: ReadonlyMap<string, Uint8Array | string>): Uint8Array<ArrayBuffer> {
  const entries = [...files].map(([path, data]) => [path, typeof data === 'string' ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(entries), { mtime: FIXED_TIME }) as Uint8Array<ArrayBuffer>;
}
