import { useState } from 'preact/hooks';
import type { Frame } from '../../sim/frame/frame.ts';
import type { Journal } from '../../ui/log/journal.ts';
import { type Choice, KeyboardKey } from '../../ui/menus/Choices.tsx';
import { EndScreen, type Verdict } from '../../ui/menus/EndScreen.tsx';
import { MapOptions } from '../../ui/menus/MapOptions.tsx';
import { PauseMenu } from '../../ui/menus/PauseMenu.tsx';
import { Key } from '../../ui/Page.tsx';
import { SettingsMenu } from '../../ui/settings/SettingsMenu.tsx';
import type { Loaded } from '../levels/loader.ts';
import type { PlayOptions, Shell } from '../screen.ts';

/** What the menus over a level know of it. */
export interface MenuContext {
  shell: Shell;
  frame: Frame;
  options: PlayOptions;
  loaded: Loaded | undefined;
  onRestart(): void;
  onWatch(): void;
  onSave(): void;
}

const exit = ({ shell, options: { backToEditor } }: MenuContext): Choice =>
  backToEditor
    ? { label: 'Back to the editor', note: <KeyboardKey name="P" />, onPick: backToEditor }
    : { label: 'Title screen', onPick: () => shell.showTitle() };

const replayLinks = ({ onWatch, onSave }: MenuContext): Choice[] => [
  { label: 'Watch replay', onPick: onWatch },
  { label: 'Save replay', onPick: onSave },
];

const briefingLink = ({ options: { toBriefing } }: MenuContext) =>
  toBriefing && { label: 'Difficulty and loadout', onPick: toBriefing };

interface EscapeMenuProps extends MenuContext {
  onResume(): void;
  /** Set while there is nobody to fight on an imported map. */
  onFill: (() => void) | undefined;
}

export function EscapeMenu(props: EscapeMenuProps) {
  const { shell, frame, options, loaded, onResume, onRestart, onFill } = props;
  const [showsSettings, setShowsSettings] = useState(false);
  if (showsSettings)
    return <SettingsMenu input={shell.input} settings={shell.settings} onClose={() => setShowsSettings(false)} />;

  const edit = () => shell.edit(loaded?.editable ?? frame.level);
  return (
    <PauseMenu
      frame={frame}
      link={options.link}
      choices={[
        { label: 'Resume', note: <Key action="menu" />, onPick: onResume },
        onFill && { label: 'Fill with enemies', onPick: onFill },
        { label: 'Restart', note: <Key action="restart" />, onPick: onRestart },
        { label: 'Settings', onPick: () => setShowsSettings(true) },
        exit(props),
      ]}
      links={[
        ...replayLinks(props),
        briefingLink(props),
        !options.backToEditor && { label: 'Edit this level', onPick: edit },
      ]}
    >
      {loaded?.offer && <MapOptions offer={loaded.offer} choices={loaded.choices} choose={loaded.choose} />}
    </PauseMenu>
  );
}

export function Results(props: MenuContext & { journal: Journal; verdict: Verdict }) {
  const { frame, journal, options, verdict, onRestart } = props;
  const won = frame.outcome === 'won';
  const again = { label: won ? 'Play again' : 'Try again', note: <Key action="reload" />, onPick: onRestart };
  return (
    <EndScreen
      frame={frame}
      journal={journal}
      verdict={verdict}
      link={options.link}
      choices={[won && options.next, again, exit(props)]}
      links={[...replayLinks(props), briefingLink(props)]}
    />
  );
}
