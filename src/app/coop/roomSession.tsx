import { COOP } from '../../content/rules.ts';
import { BUILD } from '../../coop/build.ts';
import { LIMITS } from '../../coop/limits.ts';
import type { Offer } from '../../coop/offer.ts';
import { RoomClient } from '../../coop/roomClient.ts';
import type { Level } from '../../level/schema.ts';
import { SafeStorage } from '../../storage/safeStorage.ts';
import { browserStore } from '../../storage/store.ts';
import { RoomLobby } from '../../ui/coop/RoomLobby.tsx';
import type { PlayOptions, RoomLink, RoomReport, Screen, Shell } from '../screen.ts';
import { ownHost } from './hostAddress.ts';
import { optionsFor } from './occasions.ts';
import { RoomMissionScreen } from './roomMission.tsx';

const NAME_KEY = 'infight.player-name';
/** A seat's token lasts as long as its tab, so a reload has it and another tab does not. */
const tabStorage = new SafeStorage(() => sessionStorage);
const tokenKey = (code: string) => `infight.seat.${code}`;

/** This page in a room. It shows the lobby, or the run, as the room goes from one to the other. */
export class RoomSession implements RoomLink {
  readonly #lobby: Screen = {
    inputMode: 'menu',
    update: () => this.shell.audio.update(null, false),
    render: () => (
      <RoomLobby
        client={this.client}
        invitation={this.invitation}
        onName={(name) => this.#rename(name)}
        onChoose={() => this.shell.showTitle()}
        onLeave={() => this.leave()}
      />
    ),
    back: () => undefined,
  };
  #offer: Offer | undefined;
  #runNumber = 0;
  /** The way back from what this page has proposed, and from what the room now plays if this page proposed it. */
  #proposed: PlayOptions['backToEditor'];
  #backToEditor: PlayOptions['backToEditor'];

  private constructor(
    private readonly shell: Shell,
    readonly client: RoomClient,
    private readonly host: string,
    private startsAtOnce: boolean,
  ) {}

  /** Joins the room with that code, or opens one. Throws an error for the player. */
  static async enter(
    shell: Shell,
    host: string,
    { code, startsAtOnce = false }: { code?: string; startsAtOnce?: boolean },
  ) {
    let session: RoomSession | undefined;
    const client = await RoomClient.enter({
      ...{ host, code, build: BUILD },
      name: (browserStore.storage.read(NAME_KEY) ?? '').slice(0, LIMITS.nameLength),
      token: (code && tabStorage.read(tokenKey(code))) || undefined,
      onChange: () => session?.follow(),
      onNotice: (text) => browserStore.answer(text),
    });
    session = new RoomSession(shell, client, host, startsAtOnce);
    shell.room = session;
    shell.setAddress(session.#query);
    session.showLobby();
    session.follow();
  }

  get invitation(): string {
    return new URL(this.#query, location.href).href;
  }

  get #query(): string {
    const { host, client } = this;
    return `?${new URLSearchParams({ room: client.code, ...(host !== ownHost() && { host }) })}`;
  }

  showLobby(): void {
    this.shell.show(this.#lobby);
  }

  leave(): void {
    this.client.leave();
    this.shell.room = undefined;
    this.shell.setAddress('?room=');
    this.shell.showTitle();
  }

  mayChoose(): boolean {
    if (!this.client.isLeader) browserStore.answer('Only the room’s leader chooses for it.');
    return this.client.isLeader;
  }

  propose(level: Level, { seed, occasion, backToEditor }: PlayOptions): void {
    const { client, shell, startsAtOnce } = this;
    this.showLobby();
    if (!this.mayChoose()) return;
    [this.#proposed, this.startsAtOnce] = [backToEditor, false];
    // An expedition that is on the road needs no lobby between its stops.
    const isUnderWay = occasion?.type === 'expedition' && this.#offer?.occasion?.type === 'expedition';
    client
      .propose({ level, seed, occasion }, startsAtOnce || isUnderWay)
      .catch((error) => shell.refuse(level.name, error));
  }

  report(): RoomReport {
    const { code, run, seat, resyncs } = this.client;
    return {
      code,
      players: (run?.game.frame.players ?? []).map(({ unit, player }) => ({ unit, you: player === seat })),
      confirmed: run?.confirmed ?? { tick: 0, hash: '' },
      resyncs: resyncs.length,
    };
  }

  render(screen: Screen) {
    if (
      screen === this.#lobby ||
      screen instanceof RoomMissionScreen ||
      screen.inputMode !== 'menu' ||
      screen.isPartOfEditor
    )
      return null;
    const { isLeader, info } = this.client;
    return (
      <aside class="notices room-strip">
        <p class="panel">
          {isLeader
            ? `What you start, the room plays (${info.members.length} in it).`
            : 'You join when the leader starts something.'}
          <button type="button" onClick={() => this.showLobby()}>
            To the lobby
          </button>
        </p>
      </aside>
    );
  }

  #rename(name: string): void {
    browserStore.storage.write(NAME_KEY, name);
    this.client.setProfile({ name });
  }

  /** A survivor who was picked for one level may not be in the next. */
  #dropStaleWish(): void {
    const { offer, me } = this.client;
    const names = [...COOP.guests, ...(offer?.level.entities.map(({ id }) => id) ?? [])];
    if (me?.wish && !names.includes(me.wish)) this.client.setProfile({ wish: '' });
  }

  /** Call whenever the room has changed. */
  follow(): void {
    const { client, shell } = this;
    const { offer, run, runNumber, closedBecause, token } = client;
    shell.refresh();
    if (closedBecause !== undefined) {
      this.leave();
      return shell.refuse('The room', closedBecause);
    }
    if (token) tabStorage.write(tokenKey(client.code), token);
    if (offer !== this.#offer) {
      [this.#offer, this.#backToEditor, this.#proposed] = [offer, this.#proposed, undefined];
      this.showLobby();
      this.#dropStaleWish();
    }
    if (!offer || !run || runNumber === this.#runNumber) return;
    this.#runNumber = runNumber;
    const options = { ...optionsFor(shell, offer, () => client.chronicle), backToEditor: this.#backToEditor };
    shell.show(new RoomMissionScreen(shell, this, run, options));
  }
}
