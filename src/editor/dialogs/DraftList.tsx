import { LONGEST_TITLE } from '../../level/schema.ts';
import { download } from '../../ui/download.ts';
import { ConfirmButton } from '../../ui/menus/ConfirmButton.tsx';
import { nameOfPack, packOf, SHARED } from '../model/pack.ts';
import { setIn } from '../model/paths.ts';
import { STARTER } from '../model/starter.ts';
import type { PanelProps } from '../panels/CommandButton.tsx';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Undo cannot bring a draft back. */
const DeleteButton = ({ onDelete }: { onDelete(): void }) => (
  <ConfirmButton class="ed-button" question="Delete for good" onConfirm={onDelete}>
    Delete
  </ConfirmButton>
);

export function DraftList({ session }: PanelProps) {
  const { drafts, editor } = session;
  const list = drafts.list();
  const pack = packOf(editor.committed);
  const copy = () => {
    const name = `${pack ? nameOfPack(pack) : (editor.committed.name ?? 'Untitled')} copy`.slice(-LONGEST_TITLE);
    session.loadAsDraft(setIn(editor.committed, pack ? [...SHARED, 'name'] : ['name'], name));
  };
  const removeDamaged = (id: string) => {
    drafts.removeDamaged(id);
    editor.changed.send();
  };
  return (
    <>
      <div class="ed-buttons">
        <button type="button" class="ed-button primary" onClick={() => session.load(STARTER)}>
          New level
        </button>
        <button type="button" class="ed-button" onClick={copy}>
          Copy the open {pack ? 'pack' : 'level'}
        </button>
      </div>
      <ul class="ed-drafts">
        {list.map(({ id, name, savedAt, isStored }) => (
          <li key={id}>
            <button type="button" aria-current={id === session.draft} onClick={() => session.openDraft(id)}>
              <b class="name">{name || 'Untitled'}</b>
              <span class="hint">{isStored ? WHEN.format(savedAt) : 'Not saved: only in this tab'}</span>
            </button>
            <DeleteButton onDelete={() => session.removeDraft(id)} />
          </li>
        ))}
        {drafts.damaged().map(({ id, text }) => (
          <li key={id}>
            <button type="button" onClick={() => download('damaged-draft.txt', text)}>
              <b>A damaged draft</b>
              <span class="hint">Download what is left</span>
            </button>
            <DeleteButton onDelete={() => removeDamaged(id)} />
          </li>
        ))}
      </ul>
      <p class="hint">
        A level becomes a draft when you change it. Drafts stay in this browser only: export the ones that matter.
      </p>
    </>
  );
}
