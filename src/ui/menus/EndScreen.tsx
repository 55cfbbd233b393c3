import type { ComponentChildren } from 'preact';
import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import { type Retry, ticksPlayed } from '../../replay/recording.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { renderBodyDiagram } from '../BodyDiagramUI.ts';
import { Diagram } from '../diagram/Diagram.tsx';
import { grouped, minutesAndSeconds } from '../format.ts';
import { KeyedText } from '../KeyedText.tsx';
import type { Journal } from '../log/journal.ts';
import { scoreOf } from '../score.ts';
import { type ChoiceList, Choices, CopyLink, Links } from './Choices.tsx';
import { Figures } from './Figures.tsx';
import { LastBlows } from './LastBlows.tsx';
import { Menu } from './Menu.tsx';
import { ObjectiveResults } from './ObjectiveResults.tsx';

const MAX_DIAGRAMS = 12;

/** What a run was worth, in a mode that keeps records. */
export interface RunRating {
  readonly rank?: string;
  /** A record that was set, or the one that stands. */
  readonly remark?: string;
  /** How to do better. */
  readonly advice?: string;
}

interface EndScreenProps {
  frame: Frame;
  journal: Journal;
  verdict: RunRating;
  retries: readonly Retry[];
  /** An address that starts the same run. */
  link?: string;
  choices: ChoiceList;
  links: ChoiceList;
  notes?: ComponentChildren;
  /** More choices, under the links. */
  children?: ComponentChildren;
}

function headline({ outcome, level }: Frame): string {
  if (outcome === 'won') return 'Mission complete';
  return level.waves && level.objectives.length === 0 ? 'Overrun' : 'Mission failed';
}

export function EndScreen(props: EndScreenProps) {
  const { frame, journal, verdict, retries, choices, links, link, notes, children } = props;
  const { rank, remark, advice } = verdict;
  const { tally, level } = frame;
  const standing = frame.squad.filter((id) => !frame.unit(id)?.down).length;
  const figures = {
    ...(rank && { Rank: <span class="rank">{rank}</span> }),
    ...(level.waves && { Score: <span class="rank">{grouped(scoreOf(tally))}</span>, Wave: tally.wave }),
    Time: minutesAndSeconds(ticksPlayed(frame.tick, retries) / TICKS_PER_SECOND),
    ...(retries.length > 0 && { Retries: grouped(retries.length) }),
    'Enemies down': grouped(tally.enemiesDown),
    'By infighting': grouped(tally.byInfighting),
    ...(frame.outcome === 'won' && { 'Squad standing': `${standing}/${frame.squad.length}` }),
  };
  const { fallen } = journal.falls;
  const culprit = journal.falls.culprit(frame) ?? '';
  const fall = fallen.get(culprit);

  return (
    <Menu class={`overlay end-screen ${frame.outcome}`} label="Results">
      <header>
        <p class="eyebrow">
          {level.name}
          {link && ` · seed ${frame.seed}`}
        </p>
        <h1>{headline(frame)}</h1>
        <p class="reason">
          <KeyedText text={frame.winText || frame.lossReason} />
        </p>
        <ObjectiveResults frame={frame} />
        {remark && <p class="praise">{remark}</p>}
      </header>
      <div class="summary">
        {fall && <LastBlows name={frame.unit(culprit)?.name ?? ''} fall={fall} />}
        <Figures figures={figures} />
      </div>
      {advice && <p class="hint">{advice}</p>}
      <footer>
        <Choices choices={choices} inRow />
        <Links choices={links}>{link && <CopyLink link={link} />}</Links>
        {children}
      </footer>
      {notes}
      <div class="survivors">
        {frame.squad.slice(0, MAX_DIAGRAMS).map((id) => (
          <div key={id} class="panel">
            <Diagram html={renderBodyDiagram(id, frame)} />
            {frame.squad.length > 1 && fallen.has(id) && <p class="hint">Fell to {fallen.get(id)?.cause}</p>}
          </div>
        ))}
      </div>
    </Menu>
  );
}
