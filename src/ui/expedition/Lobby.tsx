import { useState } from 'preact/hooks';
import { TIERS } from '../../content/expedition/rules.ts';
import { SQUADS, type SquadId } from '../../content/expedition/squads.ts';
import { scoreOf } from '../../expedition/score.ts';
import { living } from '../../expedition/state.ts';
import type { Expeditions, SavedRun } from '../../storage/expeditions.ts';
import { grouped } from '../format.ts';
import { Choices, KeyboardKey } from '../menus/Choices.tsx';
import { Menu } from '../menus/Menu.tsx';
import { Selector } from '../menus/Selector.tsx';
import { inWords } from './words.ts';

interface LobbyProps {
  saved: Expeditions;
  todaysSeed: number;
  onOpen(run: SavedRun): void;
  onNew(tier: number, squad: SquadId): void;
  onToday(): void;
  onBack(): void;
}

function summaryOf({ expedition }: SavedRun): string {
  const { outcome, visits } = expedition;
  if (outcome !== 'running')
    return `${outcome === 'won' ? 'Won' : 'Lost'}, ${grouped(scoreOf(expedition).total)} points`;
  return `Stop ${visits.length + 1}, with ${inWords(living(expedition).map(({ name }) => name))}`;
}

export function Lobby({ saved, todaysSeed, onOpen, onNew, onToday, onBack }: LobbyProps) {
  const { runs, tiersWon, bestScores } = saved;
  const [tier, setTier] = useState(1);
  const [squad, setSquad] = useState<SquadId>('patrol');
  const current = runs.find(({ expedition }) => expedition.outcome === 'running');
  const tiers = TIERS.slice(0, tiersWon + 1).map(({ description }, index) => ({
    id: String(index + 1),
    name: `Tier ${index + 1}`,
    description: description + (bestScores[index] ? ` Your best: ${grouped(bestScores[index])}.` : ''),
  }));
  const squads = Object.entries(SQUADS).flatMap(([id, option]) =>
    option.opensAt <= tiersWon ? { ...option, id } : [],
  );
  return (
    <Menu class="overlay briefing-screen expedition-lobby" label="Expeditions" onBack={onBack}>
      <div class="title-column">
        <h1>Expedition</h1>
        <p class="story">
          Lead one squad down a road of eight to ten stops, in about 40 minutes. Injuries last, and the dead stay dead.
          It is saved as you go.
        </p>
        <Choices
          choices={[
            current && {
              label: 'Continue',
              note: <small>Stop {current.expedition.visits.length + 1}</small>,
              onPick: () => onOpen(current),
            },
            { label: 'New expedition', onPick: () => onNew(tier, squad) },
            { label: 'Today’s expedition', onPick: onToday },
            { label: 'Back', note: <KeyboardKey name="Esc" />, onPick: onBack },
          ]}
        />
        <p class="hint">Today’s is the same for everyone: tier 1, with the Patrol.</p>
      </div>
      <div class="sheet">
        <Selector name="Tier" variants={tiers} chosen={tiers[tier - 1]} onPick={(id) => setTier(Number(id))} />
        <Selector
          name="Starting squad"
          variants={squads}
          chosen={{ ...SQUADS[squad], id: squad }}
          onPick={(id) => setSquad(id as SquadId)}
        />
        {tiers.length < TIERS.length && (
          <p class="hint">
            Win on tier {tiers.length} to open a harder one
            {squads.length < Object.keys(SQUADS).length && ', and other squads'}.
          </p>
        )}
        {runs.length > 0 && <h3 class="eyebrow">Your expeditions</h3>}
        {runs.map((run) => (
          <button key={run.startedAt} type="button" class="offer" onClick={() => onOpen(run)}>
            <b>{run.expedition.seed === todaysSeed ? 'Today’s' : `Seed ${run.expedition.seed}`}</b>{' '}
            <span class="note">{summaryOf(run)}</span> <span class="cost">Tier {run.expedition.tier}</span>
          </button>
        ))}
      </div>
    </Menu>
  );
}
