import type { ControlChange } from '../../content/controls.ts';
import { ZONES, type Zone } from '../../content/vocabulary.ts';
import type { Frame, UnitDetail, UnitView } from '../../sim/frame/frame.ts';
import { perceptionTier, renderEnemyBodyDiagram } from '../BodyDiagramUI.ts';
import { Diagram, type Strike } from '../diagram/Diagram.tsx';
import { capitalized, classes, secondsLeft } from '../format.ts';
import { Key } from '../Page.tsx';
import { Statuses } from './Statuses.tsx';

interface EnemyBoxProps {
  frame: Frame;
  survivor: UnitDetail;
  enemy: UnitView | undefined;
  struck?: Strike;
  paused: boolean;
  onCommand(command: ControlChange): void;
}

function calledShotAdvice({ calledShot, calledShotRecharge }: UnitDetail, enemy: UnitView, paused: boolean) {
  if (calledShot?.unit === enemy.id) return <strong>Next hit: {calledShot.zone}</strong>;
  if (calledShotRecharge > 0) return `Called shot in ${secondsLeft(calledShotRecharge)}`;
  if (paused) return 'Pick a zone to call a shot';
  return (
    <>
      <Key action="pause" /> to call a shot
    </>
  );
}

/** A zone on the figure is smaller than a fingertip. */
const ZoneButtons = ({ called, onPick }: { called: Zone | undefined; onPick(zone: Zone): void }) => (
  <div class="zone-buttons">
    {ZONES.map((zone) => (
      <button key={zone} type="button" aria-pressed={zone === called} onClick={() => onPick(zone)}>
        {capitalized(zone)}
      </button>
    ))}
  </div>
);

/** An enemy who has left the squad's sight is not shown, since the diagram would follow what happens to it there. */
export function EnemyBox({ frame, survivor, enemy, struck, paused, onCommand }: EnemyBoxProps) {
  const { calledShot, calledShotRecharge } = survivor;
  const callShot =
    paused && enemy && !enemy.down ? (zone: Zone) => onCommand({ calledShot: { unit: enemy.id, zone } }) : undefined;
  return (
    <section
      id="enemy-info-box"
      class={classes('panel', enemy?.down && 'fallen')}
      aria-label="Enemy"
      hidden={!enemy?.seen}
    >
      {enemy?.seen && (
        <>
          <Diagram html={renderEnemyBodyDiagram(enemy.id, survivor.id, frame)} struck={struck} onPick={callShot} />
          <Statuses unit={enemy} />
          <footer>
            <p>
              Your read: <span>{capitalized(perceptionTier(survivor.perception))}</span>
            </p>
            {!enemy.down && <p>{calledShotAdvice(survivor, enemy, paused)}</p>}
            {callShot && calledShotRecharge === 0 && (
              <ZoneButtons called={calledShot?.unit === enemy.id ? calledShot.zone : undefined} onPick={callShot} />
            )}
          </footer>
        </>
      )}
    </section>
  );
}
