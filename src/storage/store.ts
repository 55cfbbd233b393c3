import { Signal } from './signal.ts';

export type WebStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** A stored value, as far as an export needs it. */
export interface Portable {
  export(): unknown;
  /** Throws an error for the player if `record` will not do. Nothing changes until the returned function is called. */
  prepareImport(record: unknown): () => void;
}

const SET_ASIDE = 'infight.set-aside.';

/** A browser's storage that never throws, with the values kept in it and what the player must be told about them. */
export class Store {
  readonly values = new Map<string, Portable>();
  readonly noticesChanged = new Signal();
  /** Those that the player has not closed. */
  notices: readonly string[] = [];
  readonly #told = new Set<string>();

  /** Takes a function, since even naming `localStorage` throws where it is forbidden. */
  constructor(readonly storage: () => WebStorage) {}

  read(key: string): string | null {
    return this.#attempt((storage) => storage.getItem(key)) ?? null;
  }

  /** Says whether the storage took it. */
  write(key: string, text: string): boolean {
    this.#attempt((storage) => storage.setItem(key, text));
    return this.read(key) === text;
  }

  /** Moves an entry to where nothing overwrites it. With no room for that, it stays, and this returns false. */
  setAside(key: string, text: string): boolean {
    let copy = 1;
    const place = () => `${SET_ASIDE}${copy}.${key}`;
    while (![null, text].includes(this.read(place()))) copy++;
    if (!this.write(place(), text)) return false;
    this.#attempt((storage) => storage.removeItem(key));
    return true;
  }

  /** All that was set aside, by key. */
  setAsideEntries(): [string, string | null][] {
    const keys = this.#attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    return (keys ?? []).flatMap((key) => (key?.startsWith(SET_ASIDE) ? [[key, this.read(key)]] : []));
  }

  /** Each notice is given once in a visit. */
  tell(notice: string): void {
    if (this.#told.has(notice)) return;
    this.#told.add(notice);
    this.notices = [...this.notices, notice];
    this.noticesChanged.send();
  }

  dismiss(notice: string): void {
    this.notices = this.notices.filter((other) => other !== notice);
    this.noticesChanged.send();
  }

  #attempt<Result>(use: (storage: WebStorage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

export const browserStore = new Store(() => localStorage);
