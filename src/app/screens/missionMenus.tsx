import { useState } from 'preact/hooks';
import { toTicks } from '../../content/vocabulary.ts';
import type { Retry } from '../../replay/recording.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import type { Journal } from '../../ui/log/journal.ts';
import { type Choice, KeyboardKey } from '../../ui/menus/Choices.tsx';
import { EndScreen, type RunRating } from '../../ui/menus/EndScreen.tsx';
import { MapOptions } from '../../ui/menus/MapOptions.tsx';
import { PauseMenu } from '../../ui/menus/PauseMenu.tsx';
import { Notes } from '../../ui/menus/Problems.tsx';
import { Key } from '../../ui/Page.tsx';
import type { Loaded } from '../levels/loader.ts';
import type { PlayOptions, Shell } from '../screen.ts';
import { SettingsFor } from './settings.tsx';

/** What the menus over a level know of it. */
export interface MenuContext {
  shell: Shell;
  frame: Frame;
  options: PlayOptions;
  loaded: Loaded | undefined;
  hasRunToLose: boolean;
  onRestart(): void;
  onWatch(fromTick?: number): void;
  onSave(): void;
}

const LAST_MOMENTS_TICKS = toTicks(10);

/** A choice that leaves the run asks first, once there is something to lose. */
const leaving = ({ hasRunToLose }: MenuContext, label: string, onPick: () => void): Choice => ({
  label,
  question: hasRunToLose ? 'Give up this run?' : undefined,
  onPick,
});

function exit(context: MenuContext): Choice {
  const { backToEditor, stakes } = context.options;
  if (stakes && context.frame.outcome === 'running')
    return { label: 'Title screen', question: 'Start this stop over?', onPick: () => context.shell.showTitle() };
  return backToEditor
    ? { label: 'Back to the editor', note: <KeyboardKey name="P" />, onPick: backToEditor }
    : leaving(context, 'Title screen', () => context.shell.showTitle());
}

const replayLinks = ({ onWatch, onSave }: MenuContext): Choice[] => [
  { label: 'Watch replay', onPick: () => onWatch() },
  { label: 'Save replay', onPick: onSave },
];

const briefingLink = (context: MenuContext) =>
  context.options.toBriefing && leaving(context, 'Difficulty and loadout', context.options.toBriefing);

function editLink(context: MenuContext) {
  const { shell, frame, options, loaded } = context;
  return (
    !options.backToEditor &&
    !options.stakes &&
    leaving(context, 'Edit this level', () => shell.edit(loaded?.editable ?? frame.level))
  );
}

function friendLinks(context: MenuContext): Choice[] {
  const { shell, frame, options } = context;
  const sendOff = (player: number) => {
    shell.couch.remove(player);
    shell.refresh();
  };
  return [
    ...(options.script
      ? []
      : [leaving(context, 'Play this online', () => shell.showCoop(() => shell.startMission(frame.level, options)))]),
    ...shell.couch.guests.map(({ player }) => ({ label: `Drop player ${player + 1}`, onPick: () => sendOff(player) })),
  ];
}

const mapOptions = ({ loaded }: MenuContext) =>
  loaded?.offer && <MapOptions offer={loaded.offer} choices={loaded.choices} choose={loaded.choose} />;

interface EscapeMenuProps extends MenuContext {
  onResume(): void;
  /** Set while there is nobody to fight on an imported map. */
  onFill: (() => void) | undefined;
}

export function EscapeMenu(props: EscapeMenuProps) {
  const { shell, frame, options, loaded, onResume, onRestart, onFill } = props;
  const { stakes } = options;
  const [showsSettings, setShowsSettings] = useState(false);
  if (showsSettings) return <SettingsFor shell={shell} onClose={() => setShowsSettings(false)} />;

  return (
    <PauseMenu
      frame={frame}
      link={options.link}
      warning={stakes?.costOfLeaving(frame)}
      choices={[
        { label: 'Resume', note: <Key action="menu" />, onPick: onResume },
        onFill && { label: 'Fill with enemies', onPick: onFill },
        stakes
          ? { label: 'Pull out', question: 'Really pull out?', onPick: () => stakes.pullOut(frame) }
          : { label: 'Restart', note: <Key action="restart" />, question: 'Really restart?', onPick: onRestart },
        { label: 'Settings', onPick: () => setShowsSettings(true) },
        exit(props),
      ]}
      links={[...replayLinks(props), briefingLink(props), editLink(props), ...friendLinks(props)]}
      notes={loaded && <Notes {...loaded} isOpen />}
    >
      {mapOptions(props)}
    </PauseMenu>
  );
}

interface ResultsProps extends MenuContext {
  journal: Journal;
  verdict: RunRating;
  retries: readonly Retry[];
  /** Set if the mission was lost after a checkpoint. */
  onRetry: (() => void) | undefined;
}

export function Results(props: ResultsProps) {
  const { frame, journal, options, loaded, verdict, retries, onRestart, onRetry, onWatch } = props;
  const won = frame.outcome === 'won';
  const again: Choice[] = onRetry
    ? [
        { label: 'Retry from checkpoint', note: <Key action="reload" />, onPick: onRetry },
        { label: 'Start over', note: <Key action="restart" />, onPick: onRestart },
      ]
    : [{ label: won ? 'Play again' : 'Try again', note: <Key action="reload" />, onPick: onRestart }];
  const lastMoments = { label: 'Watch the last 10 seconds', onPick: () => onWatch(frame.tick - LAST_MOMENTS_TICKS) };
  return (
    <EndScreen
      frame={frame}
      journal={journal}
      verdict={verdict}
      retries={retries}
      link={options.link}
      choices={[
        ...(options.stakes ? [options.stakes.onward] : [won && options.next, ...again]),
        !won && lastMoments,
        exit(props),
      ]}
      links={[...replayLinks(props), briefingLink(props), loaded && editLink(props)]}
      notes={loaded && <Notes {...loaded} />}
    >
      {mapOptions(props)}
    </EndScreen>
  );
}
