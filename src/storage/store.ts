import { SafeStorage, type WebStorage } from './safeStorage.ts';
import { Signal } from './signal.ts';

/** A stored value, as far as an export needs it. */
export interface Portable {
  export(): unknown;
  /** Throws an error for the player if `record` will not do. Nothing changes until the returned function is called. */
  prepareImport(record: unknown): () => void;
}

const SET_ASIDE = 'infight.set-aside.';

/** A browser's storage, with the values kept in it and what the player must be told about them. */
export class Store {
  readonly storage: SafeStorage;
  readonly values = new Map<string, Portable>();
  readonly noticesChanged = new Signal();
  /** Those that the player has not closed. */
  notices: readonly string[] = [];
  readonly #told = new Set<string>();

  constructor(open: () => WebStorage) {
    this.storage = new SafeStorage(open);
  }

  /** Moves an entry to where nothing overwrites it. With no room for that, it stays, and this returns false. */
  setAside(key: string, text: string): boolean {
    let copy = 1;
    const place = () => `${SET_ASIDE}${copy}.${key}`;
    while (![null, text].includes(this.storage.read(place()))) copy++;
    return this.storage.move(key, place(), text);
  }

  /** All that was set aside, by key. */
  setAsideEntries(): [string, string | null][] {
    return this.storage.keysUnder(SET_ASIDE).map((key) => [key, this.storage.read(key)]);
  }

  /** Each notice is given once in a visit. */
  tell(notice: string): void {
    if (this.#told.has(notice)) return;
    this.#told.add(notice);
    this.answer(notice);
  }

  /** Says what came of something that the player did, however often they do it. */
  answer(notice: string): void {
    this.notices = [...this.notices.filter((other) => other !== notice), notice];
    this.noticesChanged.send();
  }

  dismiss(notice: string): void {
    this.notices = this.notices.filter((other) => other !== notice);
    this.noticesChanged.send();
  }
}

export const browserStore = new Store(() => localStorage);
