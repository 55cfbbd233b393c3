import type { ControlChange } from '../../content/controls.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { Action } from '../../input/actions.ts';
import type { InputMode } from '../../input/input.ts';
import type { Level } from '../../level/schema.ts';
import { Hud } from '../../ui/hud/Hud.tsx';
import { walkZones } from '../../ui/hud/zoneFocus.ts';
import { EndScreen } from '../../ui/menus/EndScreen.tsx';
import { MapOptions } from '../../ui/menus/MapOptions.tsx';
import { PauseMenu } from '../../ui/menus/PauseMenu.tsx';
import type { Loaded } from '../levels/loader.ts';
import { Mission } from '../mission.ts';
import { Run } from '../run.ts';
import type { PlayOptions, Screen, Shell } from '../screen.ts';

/** The panels follow the fight this often; a command shows at once. */
const HUD_INTERVAL_MS = 66;
/** Time to see the last blow land before the results cover it. */
const END_BEAT_MS = 1400;

const randomSeed = () => 1 + Math.floor(Math.random() * 999_999);

/** A level being played, with its panels, menu and results. */
export class MissionScreen implements Screen {
  #mission: Mission;
  #attempt = 0;
  #menuOpen = false;
  #sinceEndMs = 0;
  #sinceHudMs = 0;

  constructor(
    private readonly shell: Shell,
    private readonly level: Level,
    private readonly options: PlayOptions,
    private readonly loaded?: Loaded,
  ) {
    this.#mission = this.#newMission();
  }

  get inputMode(): InputMode {
    if (this.#menuOpen || this.#showsResults) return 'menu';
    return this.#mission.tacticalPause ? 'tactical' : 'live';
  }

  get #showsResults(): boolean {
    return this.#sinceEndMs >= END_BEAT_MS;
  }

  state() {
    return this.#mission.run.game.state();
  }

  update(elapsedMs: number): void {
    this.#mission.update(elapsedMs, this.#menuOpen);
    if (this.inputMode !== 'live') return;
    if (this.#mission.frame.outcome !== 'running') this.#sinceEndMs += elapsedMs;
    this.#sinceHudMs += elapsedMs;
    if (this.#sinceHudMs < HUD_INTERVAL_MS && !this.#showsResults) return;
    this.#sinceHudMs = 0;
    this.shell.refresh();
  }

  press(action: Action): void {
    const mission = this.#mission;
    if (action === 'restart' || (action === 'reload' && this.#showsResults)) this.#restart();
    else if (mission.frame.outcome !== 'running') {
      if (action === 'menu') this.#sinceEndMs = END_BEAT_MS;
    } else if (action === 'menu') this.#setMenu(!this.#menuOpen);
    else if (this.#menuOpen || mission.run.script) return;
    else if (action === 'pause') this.#setPause(!mission.tacticalPause);
    else if (!(mission.tacticalPause && walkZones(action))) mission.press(action);
    this.shell.refresh();
  }

  click(page: Point, button: 'primary' | 'secondary'): void {
    this.#mission.click(page, button);
    this.shell.refresh();
  }

  focusLost(): void {
    const { run } = this.#mission;
    if (this.inputMode === 'live' && !run.isOver && !run.script) this.#setPause(true);
  }

  render() {
    const { frame, journal, selectedEnemy, tacticalPause } = this.#mission;
    const { offer, choices, choose } = this.loaded ?? {};
    const exits = { onRestart: () => this.#restart(), onQuit: () => this.shell.showTitle() };
    if (this.#showsResults) return <EndScreen frame={frame} {...exits} />;
    return (
      <>
        <Hud
          key={this.#attempt}
          frame={frame}
          journal={journal}
          selectedEnemy={selectedEnemy}
          paused={tacticalPause}
          covered={this.#menuOpen}
          onCommand={(command) => this.#command(command)}
          onResume={() => this.#setPause(false)}
        />
        {this.#menuOpen && (
          <PauseMenu frame={frame} onResume={() => this.#setMenu(false)} {...exits}>
            {offer && choices && choose && <MapOptions offer={offer} choices={choices} choose={choose} />}
          </PauseMenu>
        )}
      </>
    );
  }

  #newMission(): Mission {
    return new Mission(this.shell, new Run(this.level, this.options.seed ?? randomSeed(), this.options.script));
  }

  #restart(): void {
    this.#mission = this.#newMission();
    this.#attempt++;
    this.#menuOpen = false;
    this.#sinceEndMs = 0;
    this.shell.refresh();
  }

  #command(command: ControlChange): void {
    this.#mission.command(command);
    this.shell.refresh();
  }

  #setPause(on: boolean): void {
    this.#mission.tacticalPause = on;
    this.shell.audio.menu(on ? 'pause' : 'resume');
    this.shell.refresh();
  }

  #setMenu(open: boolean): void {
    this.#menuOpen = open;
    this.shell.audio.menu(open ? 'pause' : 'resume');
    this.shell.refresh();
  }
}
