export type WebStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** A browser's storage that never throws, though it may be full or forbidden. */
export class SafeStorage {
  /** Takes a function, since even naming `localStorage` throws where it is forbidden. */
  constructor(private readonly open: () => WebStorage) {}

  read(key: string): string | null {
    return this.#attempt((storage) => storage.getItem(key)) ?? null;
  }

  /** Says whether the storage took it. */
  write(key: string, text: string): boolean {
    this.#attempt((storage) => storage.setItem(key, text));
    return this.read(key) === text;
  }

  remove(key: string): void {
    this.#attempt((storage) => storage.removeItem(key));
  }

  /** Puts an entry's text under another key. With no room for that, the entry stays, and this returns false. */
  move(from: string, to: string, text: string): boolean {
    if (!this.write(to, text)) return false;
    this.remove(from);
    return true;
  }

  keysUnder(prefix: string): string[] {
    const keys = this.#attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    return (keys ?? []).flatMap((key) => (key?.startsWith(prefix) ? key : []));
  }

  #attempt<Result>(use: (storage: WebStorage) => Result): Result | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }
}
