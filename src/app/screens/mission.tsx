import type { ControlChange } from '../../content/controls.ts';
import { type Point, toTicks } from '../../content/vocabulary.ts';
import type { Action } from '../../input/actions.ts';
import type { InputMode } from '../../input/input.ts';
import type { Level } from '../../level/schema.ts';
import { CallMark } from '../../ui/hud/CallMark.tsx';
import { GuestPanels } from '../../ui/hud/GuestPanels.tsx';
import { Hud } from '../../ui/hud/Hud.tsx';
import { Offer } from '../../ui/hud/Prompts.tsx';
import { walkZones } from '../../ui/hud/zoneFocus.ts';
import { KeyedText } from '../../ui/KeyedText.tsx';
import { ASKING_MS } from '../../ui/menus/ConfirmButton.tsx';
import { Warnings } from '../../ui/menus/Problems.tsx';
import type { Loaded } from '../levels/loader.ts';
import { LiveMission } from '../liveMission.ts';
import { MissionDebugger } from '../missionDebugger.tsx';
import { saveRun, watchRun } from '../replays.ts';
import { Run, randomSeed } from '../run.ts';
import type { PlayOptions, Screen, Shell } from '../screen.ts';
import { Ending } from './ending.ts';
import { EscapeMenu, Results } from './missionMenus.tsx';

/** The panels follow the fight this often; a command shows at once. */
export const HUD_INTERVAL_MS = 66;
/** How long the panels mention an offer, or the level's warnings. A pause keeps them. */
const OFFER_TICKS = toTicks(15);

/** A run this long is worth a question before it is left. */
const WORTH_KEEPING_TICKS = toTicks(20);

/** A level being played, with its panels, menu and results. */
export class MissionScreen implements Screen {
  #mission: LiveMission;
  #attempt = 0;
  #menuOpen = false;
  #ending: Ending;
  #sinceHudMs = 0;
  /** How much longer a second press of Restart is waited for. */
  #askingMs = 0;
  #notesClosed = false;
  /** Set while the debug overlay shows. */
  #debugger: MissionDebugger | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly level: Level,
    private readonly options: PlayOptions,
    private readonly loaded?: Loaded,
  ) {
    this.#mission = this.#newMission();
    this.#ending = new Ending(this.#mission.run, options);
  }

  get inputMode(): InputMode {
    if (this.#menuOpen || this.#ending.showsResults) return 'menu';
    return this.#mission.tacticalPause ? 'tactical' : 'live';
  }

  get hasRunToLose(): boolean {
    const { run, frame } = this.#mission;
    return !run.isOver && !run.script && !this.isPartOfEditor && frame.tick > WORTH_KEEPING_TICKS;
  }

  get takesGuests(): boolean {
    return this.inputMode !== 'menu' && !this.#mission.run.script;
  }

  get isPartOfEditor(): boolean {
    return this.options.backToEditor !== undefined;
  }

  get #canRetry(): boolean {
    return this.#mission.frame.outcome === 'lost' && this.#mission.checkpoint !== undefined;
  }

  /** An imported map may have nothing to do in it. */
  get #canFill(): boolean {
    const { level, loaded, options } = this;
    if (!loaded?.offer || options.script || level.waves) return false;
    const { enemiesStanding, enemiesDown } = this.#mission.frame.tally;
    return level.objectives.length === 0 && enemiesStanding + enemiesDown === 0;
  }

  state() {
    return this.#mission.run.game.state();
  }

  runSoFar() {
    return this.#mission.run.recording();
  }

  update(elapsedMs: number): void {
    this.#mission.update(elapsedMs, this.#menuOpen);
    this.#debugger?.update();
    if (this.#askingMs > 0) this.#askToRestart(this.#askingMs - elapsedMs);
    const isLive = this.inputMode === 'live';
    this.#ending.update(isLive ? elapsedMs : 0);
    if (!isLive) return;
    this.#sinceHudMs += elapsedMs;
    if (this.#sinceHudMs < HUD_INTERVAL_MS && !this.#ending.showsResults) return;
    this.#sinceHudMs = 0;
    this.shell.refresh();
  }

  press(action: Action, player = 0): void {
    const mission = this.#mission;
    const restarts = action === 'restart' || (action === 'reload' && this.#ending.showsResults);
    if (restarts && this.options.stakes) return;
    if (action === 'restart' && this.#askingMs <= 0 && !this.#ending.showsResults) this.#askToRestart(ASKING_MS);
    else if (action === 'reload' && this.#ending.showsResults && this.#canRetry) this.#retry();
    else if (restarts) this.#restart();
    else if (mission.frame.outcome !== 'running') {
      if (action === 'menu' || (action === 'pause' && mission.tacticalPause)) this.#ending.skipToResults();
    } else if (action === 'menu') this.#setMenu(!this.#menuOpen);
    else if (this.#menuOpen) return;
    else if (action === 'pause' && (!mission.run.script || this.#debugger || mission.tacticalPause))
      this.#setPause(!mission.tacticalPause);
    else if (mission.run.script) return;
    else if (!(mission.tacticalPause && player === 0 && walkZones(action))) mission.steeringOf(player)?.press(action);
    this.shell.refresh();
  }

  key(code: string): boolean {
    if (code === 'KeyP' && this.options.backToEditor) this.options.backToEditor();
    else if (code === 'F3' || code === 'Backquote') this.#toggleDebug();
    else if (code === 'Enter' && this.inputMode === 'live' && this.#canFill) this.#fill();
    else return !this.#menuOpen && (this.#debugger?.key(code) ?? false);
    return true;
  }

  enter(): void {
    this.#mission.begin();
  }

  /** A player who comes back finds the menu open, not the fight running. */
  leave(): void {
    this.keep();
    this.#menuOpen = !this.#mission.run.isOver;
  }

  keep(): void {
    this.#ending.judge();
  }

  /** Like any one slip, it does not end a run. */
  back(): void {
    if (this.options.backToEditor) this.options.backToEditor();
    else if (this.#mission.run.isOver && this.options.stakes) this.options.stakes.onward.onPick();
    else if (this.#mission.run.isOver || (this.#menuOpen && !this.hasRunToLose)) this.shell.showTitle();
    else this.#setMenu(true);
  }

  putPinBack(player = 0): void {
    this.#mission.steeringOf(player)?.putPinBack();
    this.shell.refresh();
  }

  click(page: Point, button: 'primary' | 'secondary'): void {
    this.#mission.steering.click(page, button);
    this.shell.refresh();
  }

  claimClick(page: Point): boolean {
    return this.#debugger?.claimClick(page) ?? false;
  }

  focusLost(): void {
    const { run } = this.#mission;
    if (this.inputMode === 'live' && !run.isOver && !run.script) this.#setPause(true);
  }

  render() {
    const { run, frame, journal, steering, playerNames, tacticalPause } = this.#mission;
    const { selectedEnemy } = steering;
    const { shell, options, loaded } = this;
    const context = {
      shell,
      frame,
      options,
      loaded,
      onRestart: () => this.#restart(),
      hasRunToLose: this.hasRunToLose,
      onWatch: (fromTick = 0) => watchRun(shell, this.runSoFar(), fromTick, () => shell.show(this)),
      onSave: () => saveRun(shell, this.runSoFar()),
    };
    if (this.#ending.showsResults) {
      const onRetry = this.#canRetry ? () => this.#retry() : undefined;
      return (
        <Results
          {...context}
          journal={journal}
          verdict={this.#ending.judge()}
          retries={run.retries}
          onRetry={onRetry}
        />
      );
    }
    const isFresh = frame.tick < OFFER_TICKS;
    return (
      <>
        {!this.#menuOpen && this.#debugger?.render()}
        <Hud
          key={this.#attempt}
          frame={frame}
          journal={journal}
          selectedEnemy={selectedEnemy}
          paused={tacticalPause}
          covered={this.#menuOpen}
          briefed={(options.toBriefing ?? options.stakes) !== undefined}
          playerNames={playerNames}
          footer={playerNames && <GuestPanels frame={frame} guests={shell.couch.guests} journal={journal} />}
          toWorld={(page) => shell.view.toWorld(page)}
          onCommand={(command) => this.#command(command)}
          onResume={() => this.#setPause(false)}
        >
          {isFresh && options.backToEditor && <Offer shortcut="P" text="returns to the editor." />}
          {isFresh && this.#canFill && <Offer shortcut="Enter" text="fills this empty map with enemies." />}
          {isFresh && shell.couch.hasSparePad && <p class="panel">A friend can join: press A on another gamepad.</p>}
        </Hud>
        {this.inputMode === 'live' && !run.isOver && (
          <CallMark frame={frame} enemy={selectedEnemy} toScreen={(position) => shell.view.toScreen(position)} />
        )}
        {this.#menuOpen && (
          <EscapeMenu
            {...context}
            onResume={() => this.#setMenu(false)}
            onFill={this.#canFill ? () => this.#fill() : undefined}
          />
        )}
        {loaded && !this.#notesClosed && !this.#menuOpen && (isFresh || tacticalPause) && (
          <Warnings {...loaded} isBrief={this.inputMode === 'live'} onClose={() => this.#closeNotes()} />
        )}
        {this.#askingMs > 0 && (
          <p class="restart-question panel" role="status">
            <KeyedText text="Press {restart} again to restart" />
          </p>
        )}
      </>
    );
  }

  #newMission(): LiveMission {
    const run = new Run(this.level, this.options.seed ?? randomSeed(), this.options.script);
    return new LiveMission(this.shell, run, this.options.stakes);
  }

  #askToRestart(forMs: number): void {
    if (this.#askingMs > 0 !== forMs > 0) this.shell.refresh();
    this.#askingMs = forMs;
  }

  #closeNotes(): void {
    this.#notesClosed = true;
    this.shell.refresh();
  }

  #fill(): void {
    const { shell, level, options, loaded } = this;
    void shell.withPart('The generator', import('../../generate/garrison.ts'), ({ fillWithEnemies }) => {
      const filled = fillWithEnemies(level, this.#mission.frame.seed);
      shell.show(new MissionScreen(shell, filled, options, loaded && { ...loaded, editable: filled }));
    });
  }

  #toggleDebug(): void {
    this.#debugger?.close();
    this.#debugger = this.#debugger ? undefined : new MissionDebugger(this.shell, this.#mission);
    this.shell.refresh();
  }

  #restart(): void {
    this.#ending.judge();
    this.#mission = this.#newMission();
    this.#mission.begin();
    this.#beginAttempt();
  }

  #retry(): void {
    const mission = this.#mission;
    if (mission.checkpoint) mission.goBackTo(mission.checkpoint);
    mission.tacticalPause = false;
    this.#beginAttempt();
  }

  #beginAttempt(): void {
    this.#ending = new Ending(this.#mission.run, this.options);
    this.#debugger &&= new MissionDebugger(this.shell, this.#mission);
    this.#attempt++;
    this.#askingMs = 0;
    this.#menuOpen = false;
    this.shell.refresh();
  }

  #command(command: ControlChange): void {
    this.#mission.steering.command(command);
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
