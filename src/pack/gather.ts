// Brings files together from somewhere that must be waited for: a host, or a dropped folder.
import type { PackSource } from './files.ts';
import { PACK_LIMITS, PACK_TOO_LARGE } from './limits.ts';
import { type PackReading, type ReadPackOptions, readPack } from './readPack.ts';

/** As many as a browser has connections to one host. */
const AT_ONCE = 6;

export interface SlowSource extends Pick<PackSource, 'near'> {
  /** Undefined if there is no such file. Rejects with an error that says why, if there is one that cannot be read. */
  fetch(path: string): Promise<Uint8Array | undefined>;
}

/** A reader cannot wait, so it runs again until it asks for nothing new. Rejects if the files are past the limit. */
export async function gather<Reading>(
  fetch: SlowSource['fetch'],
  readWith: (read: PackSource['read']) => Reading,
  tooLarge: string,
): Promise<Reading> {
  const fetched = new Map<string, Uint8Array | Error | undefined>();
  const wanted = new Set<string>();
  let bytes = 0;
  const read = (path: string) => {
    if (!fetched.has(path) && fetched.size + wanted.size <= PACK_LIMITS.files) wanted.add(path);
    const file = fetched.get(path);
    if (file instanceof Error) throw file;
    return file;
  };
  const fetchWanted = async () => {
    for (const path of wanted) {
      wanted.delete(path);
      const file = await fetch(path).catch((error: Error) => error);
      fetched.set(path, file);
      if (file instanceof Uint8Array) bytes += file.length;
      if (bytes > PACK_LIMITS.unpackedBytes) throw new Error(tooLarge);
    }
  };
  for (;;) {
    const reading = readWith(read);
    if (wanted.size === 0) return reading;
    await Promise.all(Array.from({ length: AT_ONCE }, fetchWanted));
  }
}

export const gatherPack = ({ fetch, near }: SlowSource, options: ReadPackOptions): Promise<PackReading> =>
  gather(fetch, (read) => readPack({ read, near }, options), PACK_TOO_LARGE);
