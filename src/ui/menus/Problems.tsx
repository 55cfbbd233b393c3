import { useEffect } from 'preact/hooks';
import type { Level } from '../../level/schema.ts';
import { classes } from '../format.ts';
import { Key } from '../Page.tsx';
import { type MapOffer, MapOptions, type MapOptionsProps } from './MapOptions.tsx';

const MAX_SHOWN = 100;
const WARNING_MS = 15_000;

interface ProblemsProps extends Partial<Omit<MapOptionsProps, 'offer'>> {
  name: string;
  /** Null if the problems kept it from loading. */
  level: Level | null;
  problems: readonly string[];
  offer: MapOffer | null;
  /** Left out if the editor can open none of it. */
  onEdit?(): void;
  onClose(): void;
}

/** What is wrong with a file. Errors stay until they are mended or closed; warnings pass. */
export function Problems({ name, level, problems, offer, choices = {}, choose, onEdit, onClose }: ProblemsProps) {
  useEffect(() => {
    const timer = level ? setTimeout(onClose, WARNING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [problems]);

  return (
    <aside class={classes('problems', level && 'warnings')}>
      <div role="alert">
        <h2>{level ? `Notes on ${name}` : `${name} did not load`}</h2>
        <ul>
          {problems.slice(0, MAX_SHOWN).map((problem, index) => (
            <li key={index}>{problem}</li>
          ))}
          {problems.length > MAX_SHOWN && <li>…and {problems.length - MAX_SHOWN} more</li>}
        </ul>
      </div>
      {offer && choose && !level && <MapOptions offer={offer} choices={choices} choose={choose} />}
      {onEdit && !level && (
        <button type="button" class="choice" onClick={onEdit}>
          Edit this level
        </button>
      )}
      {offer && level && (
        <p class="hint">
          <Key action="menu" /> to choose other walls or another level
        </p>
      )}
      <button type="button" class="close" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </aside>
  );
}
