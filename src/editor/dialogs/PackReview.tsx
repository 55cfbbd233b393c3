import { useLayoutEffect } from 'preact/hooks';
import { Paged } from '../../ui/Paged.tsx';
import type { PackOpening } from '../model/packOpening.ts';
import type { PanelProps } from '../panels/CommandButton.tsx';

/** Opens a pack at once if all of it can be kept. Otherwise it first says what cannot. */
export function PackReview({ session, opening: { level, notes } }: PanelProps & { opening: PackOpening }) {
  const open = () => level && session.loadAsDraft(level);
  useLayoutEffect(() => {
    if (notes.length === 0) open();
  }, []);
  return (
    <>
      <div role="alert" class="ed-review">
        <p>
          {level
            ? 'A file of this pack stays as it is until you change it. Then what is at fault here is dropped, or made to fit:'
            : 'This pack cannot be opened as it is.'}
        </p>
        <ul>
          <Paged items={notes}>{(note, index) => <li key={index}>{note}</li>}</Paged>
        </ul>
      </div>
      <div class="ed-buttons">
        <button type="button" class="ed-button primary" disabled={!level} onClick={open}>
          Open as a new draft
        </button>
        <span class="hint">Your files stay as they are.</span>
      </div>
    </>
  );
}
