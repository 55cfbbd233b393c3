// The editor's drafts, each under a key of its own, so that one failed write or damaged entry touches no other.
import * as z from 'zod';
import type { LevelDocument } from '../level/schema.ts';
import { packLevel, unpackDraft } from './packedLevel.ts';
import type { SafeStorage } from './safeStorage.ts';

const DRAFT_VERSION = 1;
const PREFIX = 'infight.draft.';
const DAMAGED_PREFIX = 'infight.damaged-draft.';
/** Just under the latest time that a `Date` can hold. */
const LATEST_TIME = 8e15;

export const NOT_STORED =
  'Drafts cannot be saved: this browser’s storage is full or switched off. Export to keep your work.';

const recordSchema = z.object({
  version: z.literal(DRAFT_VERSION),
  name: z.string(),
  savedAt: z.number().min(0).max(LATEST_TIME),
  level: z.string(),
});
const newerSchema = z.object({ version: z.number().gt(DRAFT_VERSION) });

export interface DraftSummary {
  readonly id: string;
  readonly name: string;
  readonly savedAt: number;
  /** False while it is only in this tab's memory. */
  readonly isStored: boolean;
}

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class Drafts {
  /** Each draft as this tab last read or wrote it, which shows whether another tab has written since. */
  readonly #seen = new Map<string, string>();
  /** Drafts that the storage had no room for, or refused. */
  readonly #unstored = new Map<string, string>();
  readonly #told = new Set<string>();

  constructor(
    private readonly storage: SafeStorage,
    private readonly tell: (message: string) => void,
  ) {}

  get areAllStored(): boolean {
    return this.#unstored.size === 0;
  }

  /** The latest first. */
  list(): DraftSummary[] {
    return [...new Set([...this.#idsUnder(PREFIX), ...this.#unstored.keys()])]
      .flatMap((id) => {
        const record = this.#record(id);
        return record ? { id, name: record.name, savedAt: record.savedAt, isStored: !this.#unstored.has(id) } : [];
      })
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  open(id: string): LevelDocument | null {
    const record = this.#record(id);
    if (!record) return null;
    const level = unpackDraft(record.level);
    if (!level) return this.#setAside(id, record.text);
    if (!this.#unstored.has(id)) this.#seen.set(id, record.text);
    return level;
  }

  /** Returns the draft's id, which is new if there was none, or if another tab has changed that draft meanwhile. */
  save(level: LevelDocument, draft: string | null, name = level.name ?? 'Untitled'): string {
    const packed = packLevel(level, 'quick');
    const text = JSON.stringify({ version: DRAFT_VERSION, name, savedAt: Date.now(), level: packed });
    const id = this.#write(draft ?? newId(), text);
    if (this.#unstored.has(id)) this.#tellOnce(NOT_STORED);
    return id;
  }

  remove(id: string): void {
    this.#unstored.delete(id);
    this.storage.remove(PREFIX + id);
    this.#useFreedRoom();
  }

  /** The entries that were set aside, as they were found. */
  damaged(): { id: string; text: string }[] {
    return this.#idsUnder(DAMAGED_PREFIX).map((id) => ({ id, text: this.storage.read(DAMAGED_PREFIX + id) ?? '' }));
  }

  removeDamaged(id: string): void {
    this.storage.remove(DAMAGED_PREFIX + id);
    this.#useFreedRoom();
  }

  #useFreedRoom(): void {
    for (const [id, text] of [...this.#unstored]) this.#write(id, text);
  }

  #write(wanted: string, text: string): string {
    const stored = this.storage.read(PREFIX + wanted);
    const isTaken = stored !== null && stored !== this.#seen.get(wanted);
    const id = isTaken ? newId() : wanted;
    if (isTaken) this.tell('Another tab changed this draft, so your work here goes on in a copy. Both are in Drafts.');
    this.#unstored.delete(wanted);
    if (this.storage.write(PREFIX + id, text)) this.#seen.set(id, text);
    else this.#unstored.set(id, text);
    return id;
  }

  #record(id: string) {
    const text = this.#unstored.get(id) ?? this.storage.read(PREFIX + id);
    if (text === null) return null;
    try {
      const json: unknown = JSON.parse(text);
      if (!newerSchema.safeParse(json).success) return { ...recordSchema.parse(json), text };
      this.#tellOnce('A draft is from a newer version of Infight. It is kept, but this version cannot open it.');
      return null;
    } catch {
      return this.#setAside(id, text);
    }
  }

  #setAside(id: string, text: string): null {
    const isMoved = this.storage.move(PREFIX + id, DAMAGED_PREFIX + newId(), text);
    if (isMoved) this.tell('A draft was damaged. It is set aside, and you can download what is left of it in Drafts.');
    else this.#tellOnce('A draft was damaged and cannot be opened. It is left as it was.');
    return null;
  }

  #idsUnder(prefix: string): string[] {
    return this.storage.keysUnder(prefix).map((key) => key.slice(prefix.length));
  }

  #tellOnce(message: string): void {
    if (!this.#told.has(message)) this.tell(message);
    this.#told.add(message);
  }
}
