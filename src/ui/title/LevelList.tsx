import { useEffect, useState } from 'preact/hooks';
import type { Level } from '../../level/schema.ts';
import { Plan } from '../Plan.tsx';
import { PackPage, type PackPageProps } from './PackPage.tsx';

export interface LevelListProps {
  packs: readonly { readonly id: string; readonly name: string }[];
  /** The id of the pack that shows. */
  chosen: string;
  page: PackPageProps;
  /** Fetches the built-in levels of no pack, by name. */
  list(): Promise<ReadonlyMap<string, Level>>;
  /** Called when the list opens, and when another pack is picked. */
  onPack(id: string): void;
  onLevel(id: string): void;
}

function FreePlay({ list, onLevel }: Pick<LevelListProps, 'list' | 'onLevel'>) {
  const [levels, setLevels] = useState<ReadonlyMap<string, Level> | 'failed'>(new Map());
  useEffect(() => {
    list().then(setLevels, () => setLevels('failed'));
  }, [list]);

  if (levels === 'failed') return <p role="alert">These levels could not be fetched. Check the connection.</p>;
  return (
    <div class="level-list others">
      {[...levels].map(([id, level]) => (
        <button key={id} type="button" class="level-card" onClick={() => onLevel(id)}>
          <Plan grid={level.grid} />
          <strong>{level.name}</strong>
        </button>
      ))}
    </div>
  );
}

export function LevelList({ packs, chosen, page, list, onPack, onLevel }: LevelListProps) {
  useEffect(() => onPack(chosen), []);
  return (
    <>
      <fieldset class="selector packs" aria-label="Packs">
        <div>
          {packs.map(({ id, name }) => (
            <button key={id} type="button" aria-pressed={id === chosen} onClick={() => onPack(id)}>
              {name}
            </button>
          ))}
        </div>
      </fieldset>
      <PackPage key={chosen} {...page} />
      <h3 class="eyebrow">Free play</h3>
      <FreePlay list={list} onLevel={onLevel} />
    </>
  );
}
