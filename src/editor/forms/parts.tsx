import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { classes } from '../../ui/format.ts';
import { type Path, startsWith } from '../model/paths.ts';
import { useEditor } from './inputs.tsx';

interface PartProps {
  label: string;
  tip?: string;
  /** Whether the level gives it a value. */
  isSet?: boolean;
  children: ComponentChildren;
}

export const Row = ({ label, tip, isSet, isWide, children }: PartProps & { isWide?: boolean }) => (
  <div class={classes('ed-row', isSet && 'set', isWide && 'wide')} title={tip}>
    <span>{label}</span>
    <div>{children}</div>
  </div>
);

interface FoldProps extends PartProps {
  startsOpen?: boolean;
  /** The paths of its fields. It opens when the editor is to show one. */
  holds: readonly Path[];
}

/** Its fields are only made while it is open. */
export function Fold({ label, tip, isSet, startsOpen = false, holds, children }: FoldProps) {
  const { opened } = useEditor();
  const isWanted = holds.some((path) => startsWith(opened, path));
  const [isOpen, setOpen] = useState(startsOpen || isWanted);
  useLayoutEffect(() => {
    if (isWanted) setOpen(true);
  }, [opened]);
  return (
    <div class={classes('ed-fold', isSet && 'set')}>
      <button type="button" title={tip} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {label}
      </button>
      {isOpen && <div>{children}</div>}
    </div>
  );
}

/** `lack` is what the level needs first. */
export const AddButton = ({ label, lack, onClick }: { label: string; lack?: string; onClick(): void }) => (
  <button type="button" class="ed-button" disabled={Boolean(lack)} title={lack && `Needs ${lack}`} onClick={onClick}>
    + {label}
  </button>
);
