import { useMemo } from 'preact/hooks';
import type { Frame, UnitDetail } from '../../sim/frame/frame.ts';
import { wholeLevel } from '../../view/goals.ts';
import { classes } from '../format.ts';
import { woundPanelText } from '../woundPanel.ts';

const startsWithMonster = (frame: Frame) => frame.unitsIn(wholeLevel(frame)).some(({ monster }) => monster);

export function WoundPanel({ frame, survivor }: { frame: Frame; survivor: UnitDetail }) {
  // A monster that a trigger or a wave brings in shows itself by its first card.
  const monster = useMemo(() => ({ met: startsWithMonster(frame) }), [frame.level]);
  monster.met ||= frame.cards().length > 0;
  const shown = monster.met || Object.values(survivor.pips).some(Boolean);
  const pieces = shown ? woundPanelText(survivor).split(/([●!]+|\[.*\])/) : [];

  return (
    <pre id="wound-panel" class={classes('panel', pieces.length === 1 && 'clean')} hidden={!shown}>
      {pieces.map((piece, index) => (index % 2 === 1 ? <b key={index}>{piece}</b> : piece))}
    </pre>
  );
}
