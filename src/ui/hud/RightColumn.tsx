import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Frame } from '../../sim/frame/frame.ts';
import type { CombatLog } from '../log/combatLog.ts';
import { MissionPlan } from '../MissionPlan.tsx';
import { CombatLogPanel } from './Logs.tsx';
import { Objectives } from './Objectives.tsx';

type Page = 'Enemy' | 'Map' | 'Log';

interface RightColumnProps {
  frame: Frame;
  log: CombatLog;
  paused: boolean;
  /** The id of the standing enemy or neutral that `children` shows. */
  enemy: string | undefined;
  children: ComponentChildren;
}

/**
 * The enemy, the map and the combat log. A phone has room for one of them, so there a button turns the page, and the
 * map's page has the objectives that do not fit on the left.
 */
export function RightColumn({ frame, log, paused, enemy, children }: RightColumnProps) {
  const [turns, setTurns] = useState(0);
  useLayoutEffect(() => setTurns(0), [paused, enemy]);
  const pages: Page[] = enemy === undefined ? ['Map', 'Log'] : ['Enemy', 'Map', 'Log'];
  const [page, next] = [turns, turns + 1].map((turn) => pages[turn % pages.length]);

  return (
    <div class="hud-right" data-page={page}>
      {paused && (
        <button type="button" class="page-turner panel" data-repeats onClick={() => setTurns(turns + 1)}>
          {next} ›
        </button>
      )}
      {children}
      {paused && (
        <div id="mission-plan" class="panel">
          <MissionPlan frame={frame} />
        </div>
      )}
      {paused && <Objectives id="all-objectives" frame={frame} views={frame.objectives()} />}
      <CombatLogPanel key={turns} log={log} tick={frame.tick} paused={paused} />
    </div>
  );
}
