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
import { EditorSession, type Host } from './session.ts';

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
  const session = new EditorSession(() => localStorage, options);
  const { editor } = session;
  const root = parent.appendChild(Object.assign(document.createElement('div'), { className: 'editor' }));

  const checkSoon = liveChecker((findings) => editor.set({ findings }));
  let checked: LevelDocument | undefined;
  editor.changed.listen(() => {
    if (editor.committed === checked) return;
    checked = editor.committed;
    checkSoon(checked);
  });

  if (options.document) session.load(options.document);
  else if (!reopenLevel(session)) session.openLatest();
  render(<Layout session={session} />, root);

  document.addEventListener('visibilitychange', () => session.save());
  addEventListener('pagehide', () => {
    session.save();
    rememberOpenLevel(session);
  });
  addEventListener('beforeunload', (event) => {
    session.save();
    if (session.status === 'failed') event.preventDefault();
  });

  let listening: AbortController | undefined;
  const handle: EditorHandle = {
    show() {
      listening?.abort();
      listening = new AbortController();
      listenToPage(session, root, listening.signal);
      root.hidden = false;
      document.documentElement.toggleAttribute('data-editing', true);
      editor.changed.send();
    },
    hide() {
      listening?.abort();
      session.show(null);
      root.hidden = true;
      document.documentElement.toggleAttribute('data-editing', false);
    },
    load: (level) => session.load(level),
    open: (files) => session.show({ name: 'open', files }),
  };
  handle.show();
  return handle;
}
