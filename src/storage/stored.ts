import * as z from 'zod';
import { Signal } from './signal.ts';
import { browserStore, type Portable, type Store } from './store.ts';

export interface StoredKind<Value> {
  /** Names it in the storage, in an export and to the player, as in "your saved settings". */
  readonly name: string;
  readonly version: number;
  readonly schema: z.ZodType<Value>;
  /** The value on a first visit. */
  fresh(): Value;
  /** Joins this tab's value with one that another tab wrote. `base` is the last that both knew. Imports come as `mine`. */
  merge(mine: Value, theirs: Value, base: Value): Value;
  /** Brings an older version's data to today's form, for `schema` to check. */
  upgrade?(data: unknown, version: number): unknown;
}

type CheckResult<Value> = { value: Value } | { fault: 'newer' } | { fault: 'damaged'; detail: string };

const recordSchema = z.object({ version: z.int().min(1), data: z.unknown().optional() });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A versioned, checked value in the browser's storage. Whatever the storage does, the value goes on in memory. */
export class Stored<Value> implements Portable {
  /** Sent after any change, another tab's included. */
  readonly changed = new Signal();
  #value: Value;
  #base: Value;
  #key: string;
  /** The entry as this tab last read or wrote it. */
  #lastText: string | null = null;

  constructor(
    private readonly kind: StoredKind<Value>,
    private readonly store: Store = browserStore,
  ) {
    this.#key = `infight.${kind.name}`;
    this.#value = this.#base = kind.fresh();
    this.#reload((theirs) => theirs);
    store.values.set(kind.name, this);
    globalThis.addEventListener?.('storage', ({ key }) => {
      if (key !== this.#key) return;
      this.#reload(this.#merged);
      this.changed.send();
    });
  }

  get value(): Value {
    return this.#value;
  }

  /** Saves a new value, merged with whatever another tab has written meanwhile. */
  set(value: Value): void {
    this.#value = value;
    const mayWrite = this.#reload(this.#merged);
    const text = JSON.stringify(this.export());
    if (mayWrite && this.store.storage.write(this.#key, text)) {
      this.#lastText = text;
      this.#base = this.#value;
    } else {
      this.store.tell(
        'This browser’s storage is full or switched off, so changes last only while this tab is open. To keep them, use Export in Settings.',
      );
    }
    this.changed.send();
  }

  export(): unknown {
    return { version: this.kind.version, data: this.#value };
  }

  prepareImport(record: unknown): () => void {
    const { name, merge } = this.kind;
    const result = this.#check(record);
    if ('value' in result) return () => this.set(merge(result.value, this.#value, this.#value));
    throw new Error(
      result.fault === 'newer'
        ? `its "${name}" part is from a newer version of Infight`
        : `its "${name}" part is damaged (${result.detail})`,
    );
  }

  readonly #merged = (theirs: Value) => this.kind.merge(this.#value, theirs, this.#base);

  /** Reads the stored entry and merges it in. False if that entry must not be overwritten. */
  #reload(join: (theirs: Value) => Value): boolean {
    const { store, kind } = this;
    const text = store.storage.read(this.#key);
    if (text === null || text === this.#lastText) return true;
    const result = this.#check(parseJson(text));
    if ('value' in result) {
      this.#value = join(result.value);
      this.#base = result.value;
      this.#lastText = text;
      return true;
    }
    if (result.fault === 'newer') {
      store.tell(
        `A newer version of Infight saved your ${kind.name}. That copy is kept, and this version uses its own.`,
      );
      this.#key += `.v${kind.version}`;
      return this.#reload(join);
    }
    store.tell(`Your saved ${kind.name} could not be read. The damaged copy is set aside, not deleted.`);
    return store.setAside(this.#key, text);
  }

  #check(json: unknown): CheckResult<Value> {
    const { version, schema, upgrade } = this.kind;
    const record = recordSchema.safeParse(json).data;
    if (!record) return { fault: 'damaged', detail: 'it has no version' };
    if (record.version > version) return { fault: 'newer' };
    const result = schema.safeParse(
      record.version < version && upgrade ? upgrade(record.data, record.version) : record.data,
    );
    if (result.success) return { value: result.data };
    const [{ path, message }] = result.error.issues;
    return { fault: 'damaged', detail: [path.join('.'), message].filter(Boolean).join(': ') };
  }
}
