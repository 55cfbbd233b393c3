import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes, decimal } from '../format.ts';
import { KeyedText } from '../KeyedText.tsx';
import type { Attack } from '../log/attackLog.ts';
import type { CombatLog, Entry } from '../log/combatLog.ts';
import { WEIGHT } from '../log/lines.ts';

/** The log's own form names no victim, so a style rule adds that from `data-victim`. */
export const AttackLog = ({ attacks }: { attacks: readonly Attack[] }) => (
  <div id="attack-log" hidden={attacks.length === 0}>
    {attacks.map(({ monster, victim, lines }, index) => (
      <pre key={`${monster} ${victim.id}`} class={`panel on-${victim.side}`} data-victim={victim.name}>
        {lines.join('\n') + (index < attacks.length - 1 ? '\n' : '')}
      </pre>
    ))}
  </div>
);

/** There may be no room for every victim's dice, so this says what became of each survivor. */
export function AttackSummary({ attacks }: { attacks: readonly Attack[] }) {
  const onSquad = attacks.filter(({ victim }) => victim.side === 'squad');
  if (onSquad.length < 2) return null;
  return (
    <ul id="attack-summary" class="panel" aria-label="Victims">
      {onSquad.map(({ monster, victim, upshot }) => (
        <li key={`${monster} ${victim.id}`}>
          {victim.name}: <b>{upshot}</b>
        </li>
      ))}
    </ul>
  );
}

const LogLine = ({ entry, past }: { entry: Entry; past?: boolean }) => (
  <p
    class={classes(
      entry.tone,
      entry.speaker !== undefined && 'said',
      entry.gist !== undefined && 'routine',
      entry.weight === WEIGHT.grave && !entry.spoken && 'grave',
      past && 'past',
    )}
    data-victim={entry.victim}
  >
    {entry.speaker && <cite>{entry.speaker}: </cite>}
    {entry.spoken ? <KeyedText text={entry.text} /> : entry.text}
    {entry.count > 1 && <b> ×{entry.count}</b>}
    {entry.hpLost > 0 && <b> -{decimal(entry.hpLost)} HP</b>}
  </p>
);

/** While the fight runs only the news shows. A pause opens the whole log. */
export function CombatLogPanel({ log, tick, paused }: { log: CombatLog; tick: number; paused: boolean }) {
  const list = useRef<HTMLDivElement>(null);
  const shown = paused ? log.entries : log.news(tick);
  const merged = shown.filter((entry) => !log.entries.includes(entry));
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [paused, log]);

  return (
    <div id="combat-log" ref={list} role="log" aria-live="off" aria-label="Combat log">
      {[...merged, ...log.entries].map((entry) => (
        <LogLine key={entry.key} entry={entry} past={!shown.includes(entry)} />
      ))}
    </div>
  );
}
