import type { Level, LevelDocument } from '../level/schema.ts';
import { LIKENESS, likenessOf } from '../pack/looseFiles.ts';
import { Drafts, NOT_STORED } from '../storage/drafts.ts';
import { SafeStorage, type WebStorage } from '../storage/safeStorage.ts';
import { Editor } from './editor.ts';
import { check } from './model/check.ts';
import { withGarrison } from './model/garrison.ts';
import { nameOfPack, packOf } from './model/pack.ts';
import { embeddedBytes, ROOM_FOR_DRAFTS, sizeInWords } from './model/sizes.ts';
import { STARTER } from './model/starter.ts';

export type Dialog =
  | { readonly name: 'drafts' | 'share' | 'help' }
  | {
      readonly name: 'open';
      readonly files: readonly File[];
      readonly joinsPack?: boolean;
      /** Which of the files to open, if not the likeliest. */
      readonly chosen?: string;
    };

export interface Host {
  onPlay(level: Level): void;
  /** Takes files that are no level, such as a replay, and says whether they were. */
  opensElsewhere(files: readonly File[]): Promise<boolean>;
  onExit(): void;
}

const SAVE_DELAY_MS = 400;
/** Packing a draft stalls the tools, so one with large files in it is saved less often. */
const SAVE_DELAY_MS_PER_BYTE = 0.005;
const MEND_FIRST = 'Mend the errors under Problems first.';

/** All that is around the editing itself: drafts, notices, dialogs, and the way to the game. */
export class EditorSession {
  readonly editor = new Editor(STARTER);
  readonly drafts: Drafts;
  draft: string | null = null;
  dialog: Dialog | null = null;
  #notices: readonly string[] = [];
  /** Why drafts are not stored. It is only said while that is so. */
  #storageNotices: readonly string[] = [];
  /** The level that was last refused for its errors. */
  #refused: LevelDocument | undefined;
  /** The level as it was last saved or opened. One that is only looked at makes no draft. */
  #saved = STARTER;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    storage: () => WebStorage,
    readonly host: Host,
  ) {
    this.drafts = new Drafts(new SafeStorage(storage), (message) => message === NOT_STORED || this.tell(message));
    this.editor.changed.listen(() => {
      // Packing what cannot be stored would only stall the tools, so that waits until the draft is left.
      if (this.editor.committed === this.#saved || this.#isTooLarge) return;
      this.#timer ??= setTimeout(
        () => this.save(),
        SAVE_DELAY_MS + embeddedBytes(this.editor.committed) * SAVE_DELAY_MS_PER_BYTE,
      );
    });
  }

  get #isTooLarge(): boolean {
    return !this.drafts.areAllStored && embeddedBytes(this.editor.committed) > ROOM_FOR_DRAFTS;
  }

  get status(): 'new' | 'saving' | 'saved' | 'failed' {
    if (!this.drafts.areAllStored) return 'failed';
    if (this.editor.committed !== this.#saved) return 'saving';
    return this.draft ? 'saved' : 'new';
  }

  /** A refusal goes with the next edit, and a failure to save once there is room. The others stay until they are closed. */
  get notices(): readonly string[] {
    return [
      ...this.#notices,
      ...(this.drafts.areAllStored ? [] : this.#storageNotices),
      ...(this.#refused === this.editor.committed ? [MEND_FIRST] : []),
    ];
  }

  tell(message: string): void {
    this.#notices = [...this.#notices.filter((notice) => notice !== message), message];
    this.editor.changed.send();
  }

  dismiss(message: string): void {
    if (message === MEND_FIRST) this.#refused = undefined;
    this.#storageNotices = this.#storageNotices.filter((notice) => notice !== message);
    this.#notices = this.#notices.filter((notice) => notice !== message);
    this.editor.changed.send();
  }

  show(dialog: Dialog | null): void {
    this.save();
    this.dialog = dialog;
    this.editor.changed.send();
  }

  /** Images and tilesets that come alone join the files that are being opened. */
  openFiles(files: readonly File[]): void {
    const { dialog } = this;
    const joins =
      dialog?.name === 'open' && files.every(({ name }) => likenessOf(name, () => undefined) <= LIKENESS.part);
    this.show(joins ? { ...dialog, files: [...dialog.files, ...files] } : { name: 'open', files });
  }

  save(evenIfUnchanged = false): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.editor.committed === this.#saved && !evenIfUnchanged) return;
    this.#saved = this.editor.committed;
    const pack = packOf(this.#saved);
    const hadRoom = this.drafts.areAllStored;
    this.draft = this.drafts.save(this.#saved, this.draft, pack && `${nameOfPack(pack)} (pack)`);
    if (hadRoom) this.#storageNotices = this.#isTooLarge ? [NOT_STORED, this.#sizeNotice] : [NOT_STORED];
    this.editor.changed.send();
  }

  get #sizeNotice(): string {
    const [size, room] = [embeddedBytes(this.#saved), ROOM_FOR_DRAFTS].map(sizeInWords);
    const what = packOf(this.#saved) ? 'This pack’s files' : 'This level’s pictures and sounds';
    return `${what} come to ${size}, and a browser keeps only about ${room} of drafts.`;
  }

  /** Opens a level as a draft of its own. */
  load(level: LevelDocument, draft: string | null = null): void {
    this.save();
    this.draft = draft;
    this.dialog = null;
    this.#saved = level;
    this.editor.open(level);
  }

  /** Like `load`, but it is a draft even before it is changed. */
  loadAsDraft(level: LevelDocument): void {
    this.load(level);
    this.save(true);
  }

  openDraft(id: string): boolean {
    this.save();
    const level = this.drafts.open(id);
    if (level) this.load(level, id);
    return level !== null;
  }

  openLatest(): void {
    if (!this.drafts.list().some(({ id }) => this.openDraft(id))) this.load(STARTER);
  }

  removeDraft(id: string): void {
    this.drafts.remove(id);
    if (id === this.draft) this.draft = null;
    this.editor.changed.send();
  }

  /** The level ready to run. With errors there is none, and the author is told. */
  #playable(): Level | null {
    const { playable, findings } = check(this.editor.committed);
    this.#refused = playable ? undefined : this.editor.committed;
    this.editor.set({ picking: null, ...(!playable && { findings }) });
    return playable;
  }

  play(): void {
    this.save();
    const playable = this.#playable();
    if (playable) this.host.onPlay(playable);
  }

  fillWithEnemies(seed: number): void {
    const playable = this.#playable();
    const filled = playable && withGarrison(this.editor.committed, playable, seed);
    if (filled === this.editor.committed) this.tell('There is no room for enemies where the squad can walk.');
    else if (filled) this.editor.change(() => filled, []);
  }

  exit(): void {
    this.save();
    this.host.onExit();
  }
}
