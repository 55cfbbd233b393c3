import { Key } from '../Page.tsx';
import { Paged } from '../Paged.tsx';
import { type MapOffer, MapOptions, type MapOptionsProps } from './MapOptions.tsx';

interface ReportProps {
  name: string;
  problems: readonly string[];
  offer: MapOffer | null;
  onClose(): void;
}

export const ProblemList = ({ problems }: Pick<ReportProps, 'problems'>) => (
  <ul>
    <Paged items={problems}>{(problem, index) => <li key={index}>{problem}</li>}</Paged>
  </ul>
);

const Close = ({ onClose }: Pick<ReportProps, 'onClose'>) => (
  <button type="button" class="close" aria-label="Close" onClick={onClose}>
    ×
  </button>
);

interface ErrorsProps extends ReportProps, Partial<Omit<MapOptionsProps, 'offer'>> {
  /** Left out if the editor can open none of it. */
  onEdit?(): void;
}

/** Why a file did not load. */
export const Errors = ({ name, problems, offer, choices = {}, choose, onEdit, onClose }: ErrorsProps) => (
  <aside class="problems">
    <div role="alert">
      <h2>{name} did not load</h2>
      <ProblemList problems={problems} />
    </div>
    {offer && choose && <MapOptions offer={offer} choices={choices} choose={choose} />}
    {onEdit && (
      <button type="button" class="choice" onClick={onEdit}>
        Edit this level
      </button>
    )}
    <Close onClose={onClose} />
  </aside>
);

type NotesProps = Pick<ReportProps, 'name' | 'problems'>;

const titleOf = ({ name, problems }: NotesProps) =>
  `${problems.length === 1 ? 'A note' : `${problems.length} notes`} on ${name}`;

/** A level's warnings as a part of a menu, where they cover nothing. */
export const Notes = ({ isOpen, ...notes }: NotesProps & { isOpen?: boolean }) =>
  notes.problems.length === 0 ? null : (
    <details class="notes" open={isOpen}>
      <summary>{titleOf(notes)}</summary>
      <ProblemList problems={notes.problems} />
    </details>
  );

/** The warnings of a level that loaded. Over a running fight it `isBrief`: the first, and how to see them all. */
export function Warnings({ name, problems, offer, isBrief, onClose }: ReportProps & { isBrief: boolean }) {
  if (problems.length === 0) return null;
  const more = [problems.length > 1 && `read all ${problems.length}`, offer && 'choose other walls or another level'];
  return (
    <aside class="problems warnings">
      <div role="alert">
        <h2>{titleOf({ name, problems })}</h2>
        <ProblemList problems={isBrief ? problems.slice(0, 1) : problems} />
      </div>
      {isBrief && more.some(Boolean) && (
        <p class="hint">
          <Key action="menu" /> to {more.filter(Boolean).join(', or to ')}
        </p>
      )}
      <Close onClose={onClose} />
    </aside>
  );
}

/** Something that is slow to download. */
export const Waiting = ({ name, onCancel }: { name: string; onCancel(): void }) => (
  <aside class="problems waiting">
    <div role="status">
      <h2>Loading {name}…</h2>
    </div>
    <progress aria-label="Loading" />
    <button type="button" class="choice" onClick={onCancel}>
      Cancel
    </button>
  </aside>
);
