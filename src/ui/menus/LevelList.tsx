import { useEffect, useState } from 'preact/hooks';
import type { Level } from '../../level/schema.ts';
import { KeyedText } from '../KeyedText.tsx';

export interface LevelCard {
  readonly id: string;
  readonly level: Level;
}

/** The level's floor plan, as one run of tiles for each stretch of open ground. */
function Plan({ grid }: Pick<Level, 'grid'>) {
  const runs = grid.flatMap((row, y) =>
    [...row.matchAll(/[^#]+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
  );
  return (
    <svg class="plan" viewBox={`0 0 ${grid[0].length} ${grid.length}`} aria-hidden="true">
      <path d={runs.join('')} />
    </svg>
  );
}

export function LevelList({ list, onPick }: { list(): Promise<LevelCard[]>; onPick(id: string): void }) {
  const [cards, setCards] = useState<LevelCard[] | 'loading' | 'failed'>('loading');
  useEffect(() => {
    list().then(setCards, () => setCards('failed'));
  }, [list]);

  if (cards === 'loading') return <p class="hint">Loading…</p>;
  if (cards === 'failed') return <p role="alert">The missions could not be fetched. Check the connection.</p>;
  return (
    <div class="level-list">
      {cards.map(({ id, level }) => (
        <button key={id} type="button" class="level-card" onClick={() => onPick(id)}>
          <Plan grid={level.grid} />
          <strong>{level.name}</strong>
          <span>
            <KeyedText text={level.briefing ?? ''} />
          </span>
        </button>
      ))}
    </div>
  );
}
