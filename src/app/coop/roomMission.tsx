import type { PlayerChange } from '../../content/controls.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { RoomClient } from '../../coop/roomClient.ts';
import type { SharedRun } from '../../coop/sharedRun.ts';
import type { Action } from '../../input/actions.ts';
import type { InputMode } from '../../input/input.ts';
import { NOTHING_PRESSED } from '../../replay/heldControls.ts';
import { RoomStatus } from '../../ui/coop/RoomStatus.tsx';
import { CallMark } from '../../ui/hud/CallMark.tsx';
import { Hud } from '../../ui/hud/Hud.tsx';
import { walkZones } from '../../ui/hud/zoneFocus.ts';
import { Journal } from '../../ui/log/journal.ts';
import type { PlayOptions, Screen, Shell } from '../screen.ts';
import { Ending } from '../screens/ending.ts';
import { HUD_INTERVAL_MS } from '../screens/mission.tsx';
import { Steering } from '../steering.ts';
import { type RoomDoors, RoomMenu, RoomResults } from './roomMenus.tsx';

/** A run in a room. Unlike one at this screen, it goes on behind the menu and without the focus. */
export class RoomMissionScreen implements Screen {
  readonly #client: RoomClient;
  readonly #journal = new Journal();
  readonly #steering: Steering;
  #ending: Ending;
  #menuOpen = false;
  #sinceHudMs = 0;

  constructor(
    private readonly shell: Shell,
    private readonly room: RoomDoors,
    /** The host replaces it whenever it sends the state. */
    private run: SharedRun,
    private readonly options: PlayOptions,
  ) {
    this.#client = room.client;
    this.#ending = new Ending({ game: run.game, retries: [] }, options);
    const current = () => this.run;
    this.#steering = new Steering(shell, shell.input, {
      get frame() {
        return current().frame;
      },
      get aim() {
        return current().held.held.aim ?? null;
      },
      get isOver() {
        return current().isOver;
      },
      control: (change) => this.#client.isInStep && this.run.control(change),
    });
  }

  get inputMode(): InputMode {
    if (this.#menuOpen || this.#ending.showsResults) return 'menu';
    return this.#steering.tacticalPause ? 'tactical' : 'live';
  }

  get #playerNames(): string[] {
    const names: string[] = [];
    for (const { seat, name } of this.#client.info.members) names[seat] = name;
    return names;
  }

  state() {
    return this.run.shownGame.state();
  }

  enter(): void {
    this.shell.view.begin(this.run.frame);
    this.shell.audio.begin(this.run.frame);
  }

  leave(): void {
    this.keep();
  }

  keep(): void {
    this.#ending.judge();
  }

  back(): void {
    this.#setMenu(true);
  }

  update(elapsedMs: number): void {
    const { view, audio } = this.shell;
    const [client, steering] = [this.#client, this.#steering];
    this.#followRoom();
    const { run } = this;
    if (!this.#menuOpen) steering.turn(elapsedMs);
    client.update(elapsedMs, {
      beforeTick: () => (this.#menuOpen ? this.#letGo() : steering.steer()),
      confirmed: (events, frame) => this.#journal.notice(events, frame),
      shown: (events) => {
        view.notice(events, run.frame);
        audio.notice(events, run.frame);
        steering.notice(events);
      },
    });
    const { frame, blend } = run;
    const { tacticalPause, selectedEnemy } = steering;
    const isStill = tacticalPause || !client.isInStep;
    view.draw({
      ...steering.sights(blend, this.#menuOpen),
      ...{ frame, blend, tacticalPause, selectedEnemy, freeCamera: null, playerNames: this.#playerNames },
      elapsed: isStill ? 0 : elapsedMs,
    });
    audio.update(frame, isStill);
    const showedResults = this.#ending.showsResults;
    this.#ending.update(elapsedMs);
    this.#sinceHudMs += elapsedMs;
    if (client.isStopped) this.#afterStop();
    if (showedResults || (this.#sinceHudMs < HUD_INTERVAL_MS && !this.#ending.showsResults)) return;
    this.#sinceHudMs = 0;
    this.shell.refresh();
  }

  press(action: Action): void {
    const steering = this.#steering;
    if (this.run.isOver) {
      if (action === 'menu') this.#ending.skipToResults();
    } else if (action === 'menu') this.#setMenu(!this.#menuOpen);
    else if (this.#menuOpen) return;
    else if (action === 'pause') this.#client.send('pause', steering.tacticalPause ? null : this.run.frame.tick);
    else if (!(steering.tacticalPause && walkZones(action))) steering.press(action);
    this.shell.refresh();
  }

  putPinBack(): void {
    this.#steering.putPinBack();
  }

  click(page: Point, button: 'primary' | 'secondary'): void {
    this.#steering.click(page, button);
    this.shell.refresh();
  }

  render() {
    const { shell, room, options } = this;
    const { frame } = this.run;
    const context = { shell, room, options, frame, screen: this };
    if (this.#ending.showsResults)
      return <RoomResults {...context} journal={this.#journal} verdict={this.#ending.judge()} />;
    const { selectedEnemy, tacticalPause } = this.#steering;
    return (
      <>
        <Hud
          frame={frame}
          journal={this.#journal}
          selectedEnemy={selectedEnemy}
          paused={tacticalPause}
          covered={this.#menuOpen}
          playerNames={this.#playerNames}
          toWorld={(page) => shell.view.toWorld(page)}
          onCommand={(command: PlayerChange) => this.#steering.command(command)}
          onResume={() => this.#client.send('pause', null)}
        >
          <RoomStatus client={this.#client} frame={frame} />
        </Hud>
        {shell.input.device === 'touch' && this.inputMode !== 'menu' && (
          <button type="button" class="ping-button panel" tabIndex={-1} data-touch="ping" data-repeats>
            Ping
          </button>
        )}
        {this.inputMode === 'live' && !this.run.isOver && (
          <CallMark frame={frame} enemy={selectedEnemy} toScreen={(position) => shell.view.toScreen(position)} />
        )}
        {this.#menuOpen && <RoomMenu {...context} onResume={() => this.#setMenu(false)} />}
      </>
    );
  }

  #followRoom(): void {
    const { run = this.run, info } = this.#client;
    if (run !== this.run) {
      // A run that has been judged is not judged again.
      if (!this.run.isOver) this.#ending = new Ending({ game: run.game, retries: [] }, this.options);
      this.run = run;
      this.enter();
    }
    const isPaused = info.pause !== null && !run.isOver;
    if (isPaused === this.#steering.tacticalPause) return;
    this.#steering.tacticalPause = isPaused;
    this.shell.audio.menu(isPaused ? 'pause' : 'resume');
  }

  /** Behind the menu, the arrow keys walk the menu and not the survivor. */
  #letGo(): void {
    this.putPinBack();
    if (this.#client.isInStep) this.run.control(NOTHING_PRESSED);
  }

  /** The leader has ended the run. In an expedition, that is pulling out. */
  #afterStop(): void {
    const { stakes } = this.options;
    stakes?.pullOut(this.run.game.frame);
    if (!stakes) this.room.showLobby();
  }

  #setMenu(open: boolean): void {
    this.#menuOpen = open;
    this.shell.audio.menu(open ? 'pause' : 'resume');
    this.shell.refresh();
  }
}
