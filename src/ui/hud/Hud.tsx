import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ControlChange } from '../../content/controls.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { isCritical } from '../diagram/mappings.ts';
import { classes } from '../format.ts';
import { KeyedText } from '../KeyedText.tsx';
import type { Journal } from '../log/journal.ts';
import { MissionPlan } from '../Plan.tsx';
import { EnemyBox } from './EnemyBox.tsx';
import { AttackLog, CombatLogPanel } from './Logs.tsx';
import { Objectives } from './Objectives.tsx';
import { Banner, PauseBanner, Prompt } from './Prompts.tsx';
import { Squad } from './Squad.tsx';
import { markPanelsOverEnemies } from './seeThrough.ts';
import { UnitPanel } from './UnitPanel.tsx';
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
  /** Given this, a panel thins out while an enemy is behind it. */
  toWorld?(page: Point): Point;
  onCommand(command: ControlChange): void;
  onResume(): void;
  /** Shown with the level's messages. */
  children?: ComponentChildren;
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

  const survivor = frame.detail(frame.steered);
  if (!survivor) return null;
  const isNearDeath = !survivor.down && isCritical(survivor.hp / survivor.maxHp);
  const enemy = selectedEnemy === null ? undefined : frame.unit(selectedEnemy);

  return (
    <div
      ref={hud}
      class={classes(
        'hud',
        paused && 'paused',
        covered && 'covered',
        isNearDeath && 'near-death',
        survivor.activity === 'cooking' && 'throwing',
      )}
    >
      <div class="hud-left">
        <Objectives frame={frame} />
        <Squad frame={frame} onCommand={onCommand} />
        <UnitPanel frame={frame} survivor={survivor} struck={journal.strikes.get(survivor.id)} />
      </div>
      <div class="hud-top">
        {frame.level.waves && <WaveScore tally={frame.tally} />}
        {paused ? <PauseBanner onResume={onResume} /> : <Banner frame={frame} briefed={briefed} />}
        <div class="messages" role="status">
          {journal.wave && !paused && (
            <h2 key={journal.wave.text} class="wave-banner">
              {journal.wave.text}
            </h2>
          )}
          {children}
          {journal.messages.map(({ text }) => (
            <p key={text} class="panel">
              <KeyedText text={text} />
            </p>
          ))}
        </div>
      </div>
      <div class="hud-bottom">
        <Prompt survivor={survivor} />
        <div class="monster-panels">
          <WoundPanel frame={frame} survivor={survivor} />
          <AttackLog attacks={journal.attacks} />
        </div>
      </div>
      <div class="hud-right">
        <EnemyBox
          frame={frame}
          survivor={survivor}
          enemy={enemy}
          struck={enemy && journal.strikes.get(enemy.id)}
          paused={paused}
          onCommand={onCommand}
        />
        {paused && (
          <div id="mission-plan" class="panel">
            <MissionPlan frame={frame} />
          </div>
        )}
        <CombatLogPanel log={journal.log} tick={frame.tick} paused={paused} />
      </div>
    </div>
  );
}
