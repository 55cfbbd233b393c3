// The ways into a room. All of co-op's online part is fetched through this file.
import '../../ui/coop/coop.css';
import { buildAt } from '../../coop/connection.ts';
import { CoopPage } from '../../ui/coop/CoopPage.tsx';
import type { Screen, Shell } from '../screen.ts';
import { hostFrom, ownHost } from './hostAddress.ts';
import { RoomSession } from './roomSession.tsx';

const ROOM = 'The room';

/** For `?room=`. Returns whether the rest of the address is still to be followed, as the level of a new room. */
export async function enterByAddress(shell: Shell, code: string, hasLevel: boolean): Promise<boolean> {
  const isNew = code === 'new';
  try {
    const host = hostFrom(new URLSearchParams(location.search).get('host') ?? '');
    if (host === ownHost() && (await buildAt(host)) === undefined) {
      showCoop(shell);
      throw new Error('this copy of the game has no host for rooms');
    }
    await RoomSession.enter(shell, host, { code: isNew ? undefined : code, startsAtOnce: isNew && hasLevel });
    return isNew;
  } catch (error) {
    shell.setAddress('?room=');
    shell.refuse(ROOM, error);
    return false;
  }
}

export function showCoop(shell: Shell, then?: () => void): void {
  if (shell.room instanceof RoomSession) shell.room.showLobby();
  else shell.show(new CoopScreen(shell, then));
}

class CoopScreen implements Screen {
  readonly inputMode = 'menu';
  /** Undefined while it is being asked. */
  #hasOwnHost: boolean | undefined;
  #isOpening = false;

  constructor(
    private readonly shell: Shell,
    private readonly onOpened?: () => void,
  ) {
    void buildAt(ownHost()).then((build) => {
      this.#hasOwnHost = build !== undefined;
      shell.refresh();
    });
  }

  update(): void {
    this.shell.audio.update(null, false);
  }

  render() {
    return (
      <CoopPage
        hasOwnHost={this.#hasOwnHost}
        host={new URLSearchParams(location.search).get('host') ?? ''}
        onOpen={(typed) => void this.#open(typed)}
        onBack={() => this.shell.showTitle()}
      />
    );
  }

  async #open(typed: string): Promise<void> {
    if (this.#isOpening) return;
    this.#isOpening = true;
    try {
      await RoomSession.enter(this.shell, hostFrom(typed), {});
      this.onOpened?.();
    } catch (error) {
      this.shell.refuse(ROOM, error);
    }
    this.#isOpening = false;
  }
}
