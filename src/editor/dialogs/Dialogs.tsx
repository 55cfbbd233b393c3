import { useLayoutEffect, useRef } from 'preact/hooks';
import { RemoveButton } from '../forms/inputs.tsx';
import type { PanelProps } from '../panels/CommandButton.tsx';
import type { Dialog } from '../workshop.ts';
import { DraftList } from './DraftList.tsx';
import { OpenFiles } from './OpenFiles.tsx';
import { Share } from './Share.tsx';
import { Shortcuts } from './Shortcuts.tsx';

const TITLES = { drafts: 'Drafts', share: 'Share', help: 'Shortcuts', open: 'Open' };

function Modal({ workshop, dialog }: PanelProps & { dialog: Dialog }) {
  const element = useRef<HTMLDialogElement>(null);
  const close = () => workshop.show(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} class="sheet ed-dialog" aria-label={TITLES[dialog.name]} onClose={close}>
      <h2>{TITLES[dialog.name]}</h2>
      {dialog.name === 'drafts' && <DraftList workshop={workshop} />}
      {dialog.name === 'share' && <Share workshop={workshop} />}
      {dialog.name === 'help' && <Shortcuts />}
      {dialog.name === 'open' && <OpenFiles workshop={workshop} files={dialog.files} />}
      <RemoveButton label="Close" onClick={close} />
    </dialog>
  );
}

export const Dialogs = ({ workshop }: PanelProps) =>
  workshop.dialog && <Modal workshop={workshop} dialog={workshop.dialog} />;
