import type { Level } from '../../level/schema.ts';
import type { MissionResult } from '../../storage/progress.ts';
import { minutesAndSeconds } from '../format.ts';
import { Links } from '../menus/Choices.tsx';
import { ProblemList } from '../menus/Problems.tsx';
import { Plan } from '../Plan.tsx';

export interface MissionCard {
  readonly id: string;
  readonly level: Level;
  readonly teaches?: string;
  readonly isUnlocked: boolean;
  readonly best: MissionResult | undefined;
}

export interface PackPageProps {
  description: string | undefined;
  /** Undefined while the pack is on its way, and empty if it could not be read. */
  missions: readonly MissionCard[] | undefined;
  problems: readonly string[];
  /** The mission that has the focus, if the title opens on this page. */
  focused: number;
  onMission(index: number): void;
  onEdit: (() => void) | undefined;
  onRemove: (() => void) | undefined;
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

const Notes = ({ problems, areErrors }: { problems: readonly string[]; areErrors: boolean }) =>
  areErrors ? (
    <div class="pack-notes" role="alert">
      <ProblemList problems={problems} />
    </div>
  ) : (
    <details class="pack-notes">
      <summary>{problems.length === 1 ? 'A note' : `${problems.length} notes`} on this pack</summary>
      <ProblemList problems={problems} />
    </details>
  );

/** One pack in the mission list. */
export function PackPage({ description, missions, problems, focused, onMission, onEdit, onRemove }: PackPageProps) {
  if (!missions) return <p class="hint">Loading…</p>;
  return (
    <>
      <div class="level-list">
        {missions.map(({ id, level, teaches, isUnlocked, best }, index) => (
          <button
            key={id}
            type="button"
            class="level-card"
            disabled={!isUnlocked}
            autofocus={index === focused}
            onClick={() => onMission(index)}
          >
            <Plan grid={level.grid} />
            <strong>
              {index + 1}. {level.name}
            </strong>
            <small>{teaches}</small>
            {isUnlocked ? best && <Best {...best} /> : <Padlock />}
          </button>
        ))}
      </div>
      {problems.length > 0 && <Notes problems={problems} areErrors={missions.length === 0} />}
      <div class="pack-about">
        <p class="hint">{description}</p>
        <Links
          choices={[
            onEdit && { label: 'Edit this pack', onPick: onEdit },
            onRemove && { label: 'Remove', question: 'Really remove it?', onPick: onRemove },
          ]}
        />
      </div>
    </>
  );
}
