import type { Mission } from '../../pack/manifest.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import type { MissionResult } from '../../storage/progress.ts';
import { minutesAndSeconds } from '../format.ts';
import { KeyedText } from '../KeyedText.tsx';
import { MissionPlan } from '../MissionPlan.tsx';
import { summarizeObjectives } from '../objectives.ts';
import { Choices, KeyboardKey } from './Choices.tsx';
import { Menu } from './Menu.tsx';
import { type Selection, Selector } from './Selector.tsx';

interface BriefingProps {
  /** Where it stands in its pack. */
  place: string;
  mission: Mission;
  /** The mission as it starts. */
  frame: Frame;
  best: MissionResult | undefined;
  difficulty: Selection;
  loadout: Selection;
  onStart(): void;
  onBack(): void;
}

export const Briefing = ({ place, mission, frame, best, difficulty, loadout, onStart, onBack }: BriefingProps) => (
  <Menu class="overlay briefing-screen" label="Briefing" onBack={onBack}>
    <div class="title-column">
      <p class="eyebrow">{place}</p>
      <h1>{frame.level.name}</h1>
      <p class="story">
        <KeyedText text={frame.level.briefing ?? ''} />
      </p>
      <dl class="goals">
        <dt>Objective</dt>
        <dd>{summarizeObjectives(frame)}</dd>
        {mission.teaches && <dt>Teaches</dt>}
        {mission.teaches && <dd>{mission.teaches}</dd>}
        {mission.par && <dt>Par time</dt>}
        {mission.par && <dd>{minutesAndSeconds(mission.par)}</dd>}
        {best && <dt>Your best</dt>}
        {best && (
          <dd>
            {minutesAndSeconds(best.seconds)}, rank <b class="rank">{best.rank}</b>
          </dd>
        )}
      </dl>
      <Choices
        choices={[
          { label: 'Start', note: <KeyboardKey name="Enter" />, onPick: onStart },
          { label: 'Back', note: <KeyboardKey name="Esc" />, onPick: onBack },
        ]}
      />
    </div>
    <div class="sheet">
      <MissionPlan frame={frame} />
      <Selector name="Difficulty" {...difficulty} />
      <Selector name="Loadout" {...loadout} />
    </div>
  </Menu>
);
