import './editor.css';
import './panels/panels.css';
import './forms/forms.css';
import './dialogs/dialogs.css';
import { render } from 'preact';
import type { LevelDocument } from '../level/schema.ts';
import { listenToPage } from './keys.ts';
import { liveChecker } from './liveCheck.ts';
import { Layout } from './panels/Layout.tsx';
import { rememberOpenLevel, reopenLevel } from './reload.ts';
import { type Host, Workshop } from './workshop.ts';

export interface EditorOptions extends Host {
  /** Without one, the editor opens what this tab had open, the latest draft, or a small starter level. */
  document?: LevelDocument;
}

export interface EditorHandle {
  show(): void;
  /** Keeps the level, its undo history and the camera. A hidden editor takes no keys. */
  hide(): void;
  /** Opens a level as a new draft. */
  load(document: LevelDocument): void;
  /** Opens a level's own file, which also keeps its unknown keys, and first says what cannot be kept. */
  open(files: readonly File[]): void;
}

/** Adds the editor to `parent`, and shows it. */
export function openEditor(parent: HTMLElement, options: EditorOptions): EditorHandle {
  const workshop = new Workshop(() => localStorage, options);
  const { editor } = workshop;
  const root = parent.appendChild(Object.assign(document.createElement('div'), { className: 'editor' }));

  const checkSoon = liveChecker((findings) => editor.set({ findings }));
  let checked: LevelDocument | undefined;
  editor.changed.listen(() => {
    if (editor.committed === checked) return;
    checked = editor.committed;
    checkSoon(checked);
  });

  if (options.document) workshop.load(options.document);
  else if (!reopenLevel(workshop)) workshop.openLatest();
  render(<Layout workshop={workshop} />, root);

  document.addEventListener('visibilitychange', () => workshop.save());
  addEventListener('pagehide', () => {
    workshop.save();
    rememberOpenLevel(workshop);
  });
  addEventListener('beforeunload', (event) => {
    workshop.save();
    if (workshop.status === 'failed') event.preventDefault();
  });

  let listening: AbortController | undefined;
  const handle: EditorHandle = {
    show() {
      listening?.abort();
      listening = new AbortController();
      listenToPage(workshop, root, listening.signal);
      root.hidden = false;
      document.documentElement.toggleAttribute('data-editing', true);
      editor.changed.send();
    },
    hide() {
      listening?.abort();
      workshop.show(null);
      root.hidden = true;
      document.documentElement.toggleAttribute('data-editing', false);
    },
    load: (level) => workshop.load(level),
    open: (files) => workshop.show({ name: 'open', files }),
  };
  handle.show();
  return handle;
}
