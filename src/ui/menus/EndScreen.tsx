import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { renderBodyDiagram } from '../BodyDiagramUI.ts';
import { Diagram } from '../diagram/Diagram.tsx';
import { minutesAndSeconds } from '../format.ts';
import { describeObjective } from '../hud/Objectives.tsx';
import { Key } from '../Page.tsx';
import { Menu } from './Menu.tsx';

const MAX_DIAGRAMS = 12;

export function EndScreen({ frame, onRestart, onQuit }: { frame: Frame; onRestart(): void; onQuit(): void }) {
  const won = frame.outcome === 'won';
  const { enemiesDown, byInfighting, wave } = frame.tally;
  const standing = frame.squad.filter((id) => !frame.unit(id)?.down).length;
  const figures = {
    Time: minutesAndSeconds(frame.tick / TICKS_PER_SECOND),
    ...(wave > 0 && { Wave: wave }),
    'Enemies down': enemiesDown,
    'By infighting': byInfighting,
    'Squad standing': `${standing}/${frame.squad.length}`,
  };
  const achieved = frame.objectives().map(({ objective }) => `✓ ${describeObjective(objective)}`);

  return (
    <Menu class={`overlay end-screen ${frame.outcome}`} label="Results">
      <header>
        <p class="eyebrow">{frame.level.name}</p>
        <h1>{won ? 'Mission complete' : 'Mission failed'}</h1>
        <p class="reason">{won ? achieved.join('   ') : frame.lossReason}</p>
      </header>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <nav class="choices in-a-row">
        <button type="button" class="choice primary" onClick={onRestart}>
          {won ? 'Play again' : 'Try again'} <Key action="reload" />
        </button>
        <button type="button" class="choice" onClick={onQuit}>
          Title screen
        </button>
      </nav>
      <div class="survivors">
        {frame.squad.slice(0, MAX_DIAGRAMS).map((id) => (
          <div key={id} class="panel">
            <Diagram html={renderBodyDiagram(id, frame)} />
          </div>
        ))}
      </div>
    </Menu>
  );
}
