import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ControlChange } from '../../content/controls.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { Frame, UnitDetail } from '../../sim/frame/frame.ts';
import { isCritical } from '../diagram/mappings.ts';
import { classes } from '../format.ts';
import { pageAt } from '../log/dialogue.ts';
import type { Journal } from '../log/journal.ts';
import { Dialogue } from './Dialogue.tsx';
import { EnemyBox } from './EnemyBox.tsx';
import { AttackLog, AttackSummary } from './Logs.tsx';
import { Messages } from './Messages.tsx';
import { MissionStrip } from './MissionStrip.tsx';
import { Objectives } from './Objectives.tsx';
import { Banner, PauseBanner, Prompt } from './Prompts.tsx';
import { RightColumn } from './RightColumn.tsx';
import { Squad } from './Squad.tsx';
import { markPanelsOverEnemies } from './seeThrough.ts';
import { UnitPanel } from './UnitPanel.tsx';
import { useSighting } from './useSighting.ts';
import { WaveScore } from './WaveScore.tsx';
import { WoundPanel } from './WoundPanel.tsx';

interface HudProps {
  frame: Frame;
  journal: Journal;
  selectedEnemy: string | null;
  /** In the tactical pause, the panels answer the pointer. */
  paused: boolean;
  /** A menu is over it. */
  covered?: boolean;
  /** The player has just read the briefing. */
  briefed?: boolean;
  /** What to call each player, by number. */
  playerNames?: readonly (string | undefined)[];
  /** Given this, a panel thins out while an enemy is behind it. */
  toWorld?(page: Point): Point;
  onCommand(command: ControlChange): void;
  onResume(): void;
  /** Stands at the foot of the screen. */
  footer?: ComponentChildren;
  /** Shown with the level's messages. */
  children?: ComponentChildren;
}

/** A player who pings an enemy lends everyone their reading of it. */
function betterReader(frame: Frame, survivor: UnitDetail, enemy: string | undefined): UnitDetail | undefined {
  return frame.players
    .flatMap(({ unit, ping }) => (ping && ping.unit === enemy && frame.detail(unit)) || [])
    .filter(({ perception }) => perception > survivor.perception)
    .sort((a, b) => b.perception - a.perception)
    .at(0);
}

/** The panels around the fight. They read only a Frame and a Journal, so a replay can show them too. */
export function Hud(props: HudProps) {
  const { frame, journal, selectedEnemy, paused, covered, briefed, toWorld, onCommand, onResume, children } = props;
  const hud = useRef<HTMLDivElement>(null);
  // A focused zone would keep its tooltip over the fight.
  useLayoutEffect(() => {
    if (!paused) hud.current?.querySelector<HTMLElement>(':focus')?.blur();
  }, [paused]);
  useLayoutEffect(() => {
    if (hud.current) markPanelsOverEnemies(hud.current, frame, paused ? undefined : toWorld);
  });

  const sighting = useSighting(frame, selectedEnemy);
  const survivor = frame.detail(frame.steered);
  if (!survivor) return null;
  const isNearDeath = !survivor.down && isCritical(survivor.hp / survivor.maxHp);
  const enemy = sighting?.unit;
  const objectives = frame.objectives();
  const { speech } = journal;
  const page = speech && pageAt(speech, frame.tick);

  return (
    <div
      ref={hud}
      class={classes(
        'hud',
        paused && 'paused',
        covered && 'covered',
        isNearDeath && 'near-death',
        survivor.activity === 'cooking' && 'throwing',
        journal.messages.length > 0 && 'speaking',
        page && 'talking',
        journal.attacks.length > 0 && 'attacked',
      )}
    >
      <div class="hud-left">
        <Objectives id="objectives" frame={frame} views={objectives} />
        <Squad frame={frame} playerNames={props.playerNames} onCommand={onCommand} />
        <UnitPanel frame={frame} survivor={survivor} struck={journal.strikes.get(survivor.id)} />
      </div>
      <div class="hud-middle">
        {frame.level.waves && <WaveScore tally={frame.tally} />}
        <MissionStrip frame={frame} views={objectives} />
        {paused ? <PauseBanner onResume={onResume} /> : <Banner frame={frame} briefed={briefed} />}
        <Messages frame={frame} journal={journal} paused={paused} toWorld={toWorld}>
          {children}
        </Messages>
        {page && <Dialogue frame={frame} speech={speech} page={page} />}
        <Prompt frame={frame} survivor={survivor} />
        <div class={classes('monster-panels', journal.attacks.length > 1 && 'crowded')}>
          <WoundPanel frame={frame} survivor={survivor} />
          <div class="attacks">
            <AttackLog attacks={journal.attacks} />
            <AttackSummary attacks={journal.attacks} />
          </div>
        </div>
        {props.footer}
      </div>
      <RightColumn frame={frame} log={journal.log} paused={paused} enemy={enemy && !enemy.down ? enemy.id : undefined}>
        <EnemyBox
          frame={frame}
          survivor={survivor}
          lender={betterReader(frame, survivor, enemy?.id)}
          sighting={sighting}
          struck={enemy && journal.strikes.get(enemy.id)}
          paused={paused}
          onCommand={onCommand}
        />
      </RightColumn>
    </div>
  );
}
