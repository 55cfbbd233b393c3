import { useLayoutEffect, useRef } from 'preact/hooks';
import { RemoveButton } from '../forms/inputs.tsx';
import type { PanelProps } from '../panels/CommandButton.tsx';
import type { Dialog } from '../session.ts';
import { DraftList } from './DraftList.tsx';
import { OpenFiles } from './OpenFiles.tsx';
import { Share } from './Share.tsx';
import { Shortcuts } from './Shortcuts.tsx';

const TITLES = { drafts: 'Drafts', share: 'Share', help: 'Shortcuts', open: 'Open' };

function Modal({ session, dialog }: PanelProps & { dialog: Dialog }) {
  const element = useRef<HTMLDialogElement>(null);
  const close = () => session.show(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} class="sheet ed-dialog" aria-label={TITLES[dialog.name]} onClose={close}>
      <h2>{TITLES[dialog.name]}</h2>
      {dialog.name === 'drafts' && <DraftList session={session} />}
      {dialog.name === 'share' && <Share session={session} />}
      {dialog.name === 'help' && <Shortcuts />}
      {dialog.name === 'open' && <OpenFiles session={session} {...dialog} />}
      <RemoveButton label="Close" onClick={close} />
    </dialog>
  );
}

export const Dialogs = ({ session }: PanelProps) =>
  session.dialog && <Modal session={session} dialog={session.dialog} />;
