import { useRef } from 'preact/hooks';
import type { Frame, UnitDetail } from '../../sim/frame/frame.ts';
import { renderBodyDiagram } from '../BodyDiagramUI.ts';
import { Diagram, type Strike } from '../diagram/Diagram.tsx';
import { classes, percent, secondsLeft } from '../format.ts';
import { Statuses } from './Statuses.tsx';

interface RechargeProps {
  name: string;
  ticksLeft: number;
  /** Says why it cannot be used at all. */
  barred?: string;
}

function Recharge({ name, ticksLeft, barred }: RechargeProps) {
  // The wait differs between survivors, so the bar measures against the longest that this one has shown.
  const longest = useRef(1);
  longest.current = ticksLeft > 0 ? Math.max(longest.current, ticksLeft) : 1;
  const share = barred ? 0 : 1 - ticksLeft / longest.current;
  return (
    <div class={classes('recharge', share === 1 && 'ready', ticksLeft === 0 && 'idle')}>
      {name} <b>{barred ?? (ticksLeft > 0 && secondsLeft(ticksLeft))}</b>
      <span class="bar">
        <i style={{ width: percent(share) }} />
      </span>
    </div>
  );
}

export const UnitPanel = ({ frame, survivor, struck }: { frame: Frame; survivor: UnitDetail; struck?: Strike }) => (
  <section id="unit-panel" class="panel" aria-label="Survivor">
    <Diagram html={renderBodyDiagram(survivor.id, frame)} struck={struck} />
    <Statuses catalog={frame.catalog} unit={survivor} />
    <div class="recharges" key={survivor.id}>
      <Recharge name="Dodge" ticksLeft={survivor.dodgeRecharge} barred={survivor.penalties.noRun ? '×' : undefined} />
      <Recharge name="Called shot" ticksLeft={survivor.calledShotRecharge} />
    </div>
  </section>
);
