import { useState } from 'preact/hooks';
import { Choices, KeyboardKey } from '../menus/Choices.tsx';
import { Menu } from '../menus/Menu.tsx';

interface CoopPageProps {
  /** Undefined until it is known. */
  hasOwnHost: boolean | undefined;
  /** The host that the page's address names. */
  host: string;
  /** An empty address is this page's own. */
  onOpen(host: string): void;
  onBack(): void;
}

function OtherHost({ host, onOpen }: Pick<CoopPageProps, 'host' | 'onOpen'>) {
  const [typed, setTyped] = useState(host);
  const submit = (event: Event) => {
    event.preventDefault();
    onOpen(typed);
  };
  return (
    <>
      <p>Rooms need a host, and this copy of the game has none. To start one, run this in the game’s folder:</p>
      <pre>npx infight host --listen 0.0.0.0</pre>
      <form class="address" onSubmit={submit}>
        <label for="host">Then open the address that it prints, or give a host’s address here.</label>
        <input
          id="host"
          type="text"
          required
          autocomplete="off"
          placeholder="game.example.org"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="choice primary">
          Open a room
        </button>
      </form>
    </>
  );
}

export const CoopPage = ({ hasOwnHost, host, onOpen, onBack }: CoopPageProps) => (
  <Menu class="overlay briefing-screen coop-page" label="Co-op" onBack={onBack} key={hasOwnHost}>
    <div class="title-column">
      <h1>Co-op</h1>
      <p class="story">
        Up to four friends each steer a survivor, in any mission or mode. The enemy grows with your number.
      </p>
      <Choices
        choices={[
          hasOwnHost && { label: 'Open a room', onPick: () => onOpen(host) },
          { label: 'Back', note: <KeyboardKey name="Esc" />, onPick: onBack },
        ]}
      />
    </div>
    <div class="sheet">
      <h2>On this screen</h2>
      <p>Start any mission. Each friend then presses A on a gamepad of their own.</p>
      <h2>Online</h2>
      {hasOwnHost && (
        <p>Open a room, and send its link to your friends. They can also join in the middle of a mission.</p>
      )}
      {hasOwnHost === false && <OtherHost host={host} onOpen={onOpen} />}
    </div>
  </Menu>
);
