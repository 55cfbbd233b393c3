// What this tab has open, so that a reload finds it again, even if it is an older draft or was never changed.
import { packLevel, unpackDraft } from '../storage/packedLevel.ts';
import { SafeStorage } from '../storage/safeStorage.ts';
import { STARTER } from './model/starter.ts';
import type { EditorSession } from './session.ts';

const DRAFT = 'infight.open-draft';
const UNSAVED = 'infight.open-level';
const tabStorage = new SafeStorage(() => sessionStorage);

export function rememberOpenLevel({ draft, editor }: EditorSession): void {
  for (const key of [DRAFT, UNSAVED]) tabStorage.remove(key);
  if (draft) tabStorage.write(DRAFT, draft);
  else if (editor.committed !== STARTER) tabStorage.write(UNSAVED, packLevel(editor.committed, 'quick'));
}

/** Says whether there was one. */
export function reopenLevel(session: EditorSession): boolean {
  const draft = tabStorage.read(DRAFT);
  if (draft) return session.openDraft(draft);
  const level = unpackDraft(tabStorage.read(UNSAVED) ?? '');
  if (level) session.load(level);
  return level !== null;
}
