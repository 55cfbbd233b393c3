import { useState } from 'preact/hooks';
import type { RoomClient } from '../../coop/roomClient.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { Members } from '../../ui/coop/Members.tsx';
import type { Journal } from '../../ui/log/journal.ts';
import type { Choice, ChoiceList } from '../../ui/menus/Choices.tsx';
import { EndScreen, type RunRating } from '../../ui/menus/EndScreen.tsx';
import { PauseMenu } from '../../ui/menus/PauseMenu.tsx';
import { Key } from '../../ui/Page.tsx';
import { saveRun, watchRun } from '../replays.ts';
import type { PlayOptions, Screen, Shell } from '../screen.ts';
import { SettingsFor } from '../screens/settings.tsx';

/** What a run's screen needs of its room. */
export interface RoomDoors {
  readonly client: RoomClient;
  readonly invitation: string;
  showLobby(): void;
  leave(): void;
}

interface MenuContext {
  shell: Shell;
  room: RoomDoors;
  options: PlayOptions;
  frame: Frame;
  /** Where a replay comes back to. */
  screen: Screen;
}

const saveLink = ({ shell, room }: MenuContext): Choice => ({
  label: 'Save replay',
  onPick: () => room.client.askForReplay((recording) => saveRun(shell, recording)),
});

const leaveChoice = ({ room }: MenuContext): Choice => ({
  label: 'Leave the room',
  question: 'Really leave?',
  onPick: () => room.leave(),
});

export function RoomMenu(props: MenuContext & { onResume(): void }) {
  const { shell, room, options, frame, onResume } = props;
  const { client } = room;
  const [showsSettings, setShowsSettings] = useState(false);
  if (showsSettings) return <SettingsFor shell={shell} onClose={() => setShowsSettings(false)} />;
  const stop = () => client.send('stop', null);
  const toEditor = () => {
    stop();
    options.backToEditor?.();
  };
  const leaders: ChoiceList = options.stakes
    ? [{ label: 'Pull out', question: 'Pull everyone out?', onPick: stop }]
    : [
        { label: 'Restart', question: 'Restart for everyone?', onPick: () => client.send('start', null) },
        { label: 'To the lobby', question: 'End it for everyone?', onPick: stop },
        options.backToEditor && { label: 'Back to the editor', onPick: toEditor },
      ];
  return (
    <PauseMenu
      frame={frame}
      eyebrow="The fight goes on"
      link={room.invitation}
      warning={client.isLeader ? options.stakes?.costOfLeaving(frame) : undefined}
      choices={[
        { label: 'Resume', note: <Key action="menu" />, onPick: onResume },
        ...(client.isLeader ? leaders : []),
        { label: 'Settings', onPick: () => setShowsSettings(true) },
        leaveChoice(props),
      ]}
      links={[saveLink(props)]}
      notes={<Members client={client} />}
    />
  );
}

export function RoomResults(props: MenuContext & { journal: Journal; verdict: RunRating }) {
  const { shell, room, options, frame, screen, journal, verdict } = props;
  const { client } = room;
  const won = frame.outcome === 'won';
  const leaders: ChoiceList = [
    won && options.next,
    { label: won ? 'Play again' : 'Try again', onPick: () => client.send('start', null) },
    options.backToEditor && { label: 'Back to the editor', onPick: options.backToEditor },
  ];
  const watch = () => client.askForReplay((recording) => watchRun(shell, recording, 0, () => shell.show(screen)));
  return (
    <EndScreen
      frame={frame}
      journal={journal}
      verdict={
        client.isLeader || options.stakes
          ? verdict
          : { ...verdict, advice: 'The room’s leader chooses what comes next.' }
      }
      retries={[]}
      choices={[
        ...(options.stakes ? [options.stakes.onward] : client.isLeader ? leaders : []),
        { label: 'To the lobby', onPick: () => room.showLobby() },
      ]}
      links={[{ label: 'Watch replay', onPick: watch }, saveLink(props), leaveChoice(props)]}
    />
  );
}
