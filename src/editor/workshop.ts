import type { Level, LevelDocument } from '../level/schema.ts';
import { type DraftStorage, Drafts } from '../storage/drafts.ts';
import { Editor } from './editor.ts';
import { check } from './model/check.ts';
import { STARTER } from './model/starter.ts';

export type Dialog =
  { readonly name: 'drafts' | 'share' | 'help' } | { readonly name: 'open'; readonly files: readonly File[] };

interface Host {
  onPlay(level: Level): void;
  onExit(): void;
}

const SAVE_DELAY_MS = 400;

/** All that is around the editing itself: drafts, notices, dialogs, and the way to the game. */
export class Workshop {
  readonly editor = new Editor(STARTER);
  readonly drafts: Drafts;
  draft: string | null = null;
  dialog: Dialog | null = null;
  notices: readonly string[] = [];
  /** The level as it was last saved or opened. One that is only looked at makes no draft. */
  #saved = STARTER;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    storage: () => DraftStorage,
    private readonly host: Host,
  ) {
    this.drafts = new Drafts(storage, (message) => this.tell(message));
    this.editor.subscribe(() => {
      if (this.editor.committed !== this.#saved) this.#timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
    });
  }

  get status(): 'new' | 'saving' | 'saved' | 'failed' {
    if (!this.drafts.areAllStored) return 'failed';
    if (this.editor.committed !== this.#saved) return 'saving';
    return this.draft ? 'saved' : 'new';
  }

  tell(message: string): void {
    this.notices = [...this.notices.filter((notice) => notice !== message), message];
    this.editor.set({});
  }

  dismiss(message: string): void {
    this.notices = this.notices.filter((notice) => notice !== message);
    this.editor.set({});
  }

  show(dialog: Dialog | null): void {
    this.save();
    this.dialog = dialog;
    this.editor.set({});
  }

  save(evenIfUnchanged = false): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.editor.committed === this.#saved && !evenIfUnchanged) return;
    this.#saved = this.editor.committed;
    this.draft = this.drafts.save(this.#saved, this.draft);
    this.editor.set({});
  }

  /** Opens a level as a draft of its own. */
  load(level: LevelDocument, draft: string | null = null): void {
    this.save();
    this.draft = draft;
    this.dialog = null;
    this.#saved = level;
    this.editor.open(level);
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
    this.editor.set({});
  }

  play(): void {
    this.save();
    const { playable, findings } = check(this.editor.committed);
    const refusal = 'The level cannot be played until its errors are mended. Click one under Problems to go to it.';
    this.editor.set({ findings, picking: null });
    if (!playable) return this.tell(refusal);
    this.dismiss(refusal);
    this.host.onPlay(playable);
  }

  exit(): void {
    this.save();
    this.host.onExit();
  }
}
