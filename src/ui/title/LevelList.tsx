import { useEffect, useState } from 'preact/hooks';
import type { Level } from '../../level/schema.ts';
import type { MissionResult } from '../../storage/progress.ts';
import { minutesAndSeconds } from '../format.ts';
import { Plan } from '../Plan.tsx';

export interface MissionEntry {
  /** Its level's name. */
  readonly id: string;
  readonly idea: string;
  readonly isUnlocked: boolean;
  readonly best: MissionResult | undefined;
}

export interface LevelListProps {
  missions: readonly MissionEntry[];
  /** Fetches the built-in levels, by name. Those that are no mission are listed after the campaign. */
  list(): Promise<ReadonlyMap<string, Level>>;
  onMission(index: number): void;
  onLevel(id: string): void;
}

const Padlock = () => (
  <svg class="standing" viewBox="0 0 16 16" role="img" aria-label="Locked">
    <path d="M3 7h10v8H3z" fill="currentColor" />
    <path d="M5 7V5a3 3 0 0 1 6 0v2" fill="none" stroke="currentColor" stroke-width="1.6" />
  </svg>
);

const Best = ({ rank, seconds }: MissionResult) => (
  <span class="standing">
    <b class="rank">{rank}</b> {minutesAndSeconds(seconds)}
  </span>
);

export function LevelList({ missions, list, onMission, onLevel }: LevelListProps) {
  const [levels, setLevels] = useState<ReadonlyMap<string, Level> | 'loading' | 'failed'>('loading');
  useEffect(() => {
    list().then(setLevels, () => setLevels('failed'));
  }, [list]);

  if (levels === 'loading') return <p class="hint">Loading…</p>;
  if (levels === 'failed') return <p role="alert">The missions could not be fetched. Check the connection.</p>;
  const others = [...levels].filter(([name]) => !missions.some(({ id }) => id === name));
  return (
    <>
      <div class="level-list">
        {missions.map(({ id, idea, isUnlocked, best }, index) => {
          const level = levels.get(id);
          return (
            <button key={id} type="button" class="level-card" disabled={!isUnlocked} onClick={() => onMission(index)}>
              {level && <Plan grid={level.grid} />}
              <strong>
                {index + 1}. {level?.name ?? id}
              </strong>
              <small>{idea}</small>
              {isUnlocked ? best && <Best {...best} /> : <Padlock />}
            </button>
          );
        })}
      </div>
      <h3 class="eyebrow">Free play</h3>
      <div class="level-list others">
        {others.map(([id, level]) => (
          <button key={id} type="button" class="level-card" onClick={() => onLevel(id)}>
            <Plan grid={level.grid} />
            <strong>{level.name}</strong>
          </button>
        ))}
      </div>
    </>
  );
}
