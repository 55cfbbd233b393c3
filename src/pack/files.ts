// A pack's files, by their paths from its folder. Only those that `pack.json` leads to are ever read.
import { LIMITS, TOO_LARGE } from '../level/limits.ts';
import { suggest } from '../level/text/words.ts';
import { PACK_LIMITS, PACK_TOO_LARGE, TOO_MANY_FILES } from './limits.ts';
import { MANIFEST } from './schema.ts';

export type PackFiles = ReadonlyMap<string, Uint8Array>;

/** Where a pack's files come from: a zip, a folder or a host. */
export interface PackSource {
  /** Undefined if there is no such file. Throws an error that says why, if there is one that cannot be read. */
  read(path: string): Uint8Array | undefined;
  /** The paths that a mistyped one may have meant. */
  near?(path: string): Iterable<string>;
}

/** Desktops differ in the letter case and the Unicode form of the same name. */
export const foldPath = (path: string): string => path.normalize('NFC').toLowerCase();

/** A path with plain slashes and no `.` or `..` steps. Undefined for one that leaves the pack, or names nothing. */
export function cleanPath(typed: string): string | undefined {
  const path = typed.trim().replaceAll('\\', '/');
  if (/^(\/|~\/|[a-z][a-z\d+.-]*:)|\p{Cc}/iu.test(path)) return undefined;
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..' && steps.pop() === undefined) return undefined;
    if (!['', '.', '..'].includes(step)) steps.push(step);
  }
  return steps.join('/') || undefined;
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const baseNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const isManifest = (path: string): boolean => foldPath(baseNameOf(path)) === MANIFEST;

/** What desktops add to a folder or a zip unasked. */
export const isLitter = (path: string): boolean => /(^|\/)(__MACOSX\/|\._|\.git\/)/.test(path);

/** Finds entries by their paths from the folder of the outermost `pack.json` among them, however those are spelled. */
export function indexPack<Entry>(entries: Iterable<readonly [string, Entry]>) {
  const all = [...entries].flatMap(([typed, entry]) => {
    const path = cleanPath(typed.replace(/^[\\/]+/, ''));
    return path === undefined || isLitter(path) ? [] : [[path, entry] as const];
  });
  const depthOf = (path: string) => path.split('/').length;
  const [manifest = ''] = all
    .flatMap(([path]) => (isManifest(path) ? path : []))
    .sort((a, b) => depthOf(a) - depthOf(b));
  const root = folderOf(manifest);
  const exact = new Map(
    all.flatMap(([path, entry]) => (path.startsWith(root) ? [[path.slice(root.length), entry]] : [])),
  );
  const folded = new Map([...exact].map(([path, entry]) => [foldPath(path), entry]));
  return { find: (path: string) => exact.get(path) ?? folded.get(foldPath(path)), near: () => exact.keys() };
}

export function sourceOf(files: PackFiles): PackSource {
  const { find, near } = indexPack(files);
  return { read: find, near };
}

/** Thrown for a file that is past a limit, or outside the pack. */
export class Forbidden extends Error {}

interface Unread {
  readonly isMissing?: boolean;
  readonly isForbidden?: boolean;
  /** The end of a sentence about the file. */
  why(): string;
}

/** Reads each file of a source once, within the limits of a pack. */
export class PackReader {
  /** All that has been read. */
  readonly files = new Map<string, Uint8Array>();
  /** Set once the pack as a whole is past a limit. */
  refusal: string | undefined;
  readonly #source: PackSource;
  #bytes = 0;

  constructor(source: PackSource) {
    this.#source = source;
  }

  open(typed: string): Uint8Array | Unread {
    const path = cleanPath(typed);
    if (path === undefined)
      return {
        isForbidden: true,
        why: () => `is not inside the pack; put the file there, and give its path from ${MANIFEST}`,
      };
    try {
      const bytes = this.files.get(path) ?? this.#read(path);
      return bytes ?? { isMissing: true, why: () => `is not in the pack${this.#suggestion(path)}` };
    } catch (error) {
      return { isForbidden: error instanceof Forbidden, why: () => `cannot be read: ${(error as Error).message}` };
    }
  }

  #read(path: string): Uint8Array | undefined {
    if (this.refusal) throw new Forbidden(this.refusal);
    const bytes = this.#source.read(path);
    if (!bytes) return undefined;
    this.#bytes += bytes.length;
    if (this.#bytes > PACK_LIMITS.unpackedBytes) this.refusal = PACK_TOO_LARGE;
    if (this.files.size >= PACK_LIMITS.files) this.refusal = TOO_MANY_FILES;
    if (bytes.length > LIMITS.bytes) throw new Forbidden(TOO_LARGE);
    this.files.set(path, bytes);
    return bytes;
  }

  #suggestion(path: string): string {
    const hint = suggest(path, this.#source.near?.(path) ?? []);
    return hint.includes('did you mean') ? hint : `; add it, or correct its path from ${MANIFEST}`;
  }
}
