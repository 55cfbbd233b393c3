import { type Action, SURVIVOR_ACTIONS } from '../../input/actions.ts';
import { nextEnemy } from '../../input/commands.ts';
import type { InputMode } from '../../input/input.ts';
import type { Problem } from '../../level/problems.ts';
import { readReplay } from '../../replay/file.ts';
import { OpenReplay } from '../../replay/openReplay.ts';
import type { Recording } from '../../replay/recording.ts';
import { endOf } from '../../replay/track/track.ts';
import type { ReplayActions } from '../../ui/replay/actions.ts';
import { CAMERA_ACTION } from '../../ui/replay/keys.ts';
import { PadControls } from '../../ui/replay/pad.ts';
import { Playback } from '../../ui/replay/playback.ts';
import { downloadReplay, saveReplay } from '../../ui/replay/saving.tsx';
import { Viewer } from '../../ui/replay/Viewer.tsx';
import type { Screen, Shell } from '../screen.ts';

export { saveReplay };

const PANEL_INTERVAL_MS = 50;

/** A replay being watched. */
class ReplayScreen implements Screen {
  #playback: Playback | undefined;
  #sincePanelsMs = 0;
  readonly #actions: ReplayActions = {
    onToggle: () => this.#toggle(),
    onSave: () => this.#save(),
    onExit: () => this.onExit(),
  };
  readonly #pad: PadControls;
  readonly #stopListening: () => void;

  constructor(
    private readonly shell: Shell,
    private readonly replay: OpenReplay,
    private readonly recording: Recording | null,
    private readonly onExit: () => void,
    private readonly fromTick = 0,
  ) {
    const { input } = shell;
    this.#pad = new PadControls(input, this.#actions);
    // The press that wakes a gamepad must already meet the gamepad's mode.
    this.#stopListening = input.renamed.listen(() => {
      input.mode = this.inputMode;
    });
  }

  /** A gamepad steers the replay as it would a survivor. Keys and fingers are left to work the bar. */
  get inputMode(): InputMode {
    return this.#playback && this.shell.input.device === 'gamepad' ? 'live' : 'menu';
  }

  update(elapsedMs: number): void {
    const { shell, replay } = this;
    const { input, view, audio } = shell;
    if (replay.track.chapters.length === 0 || endOf(replay.track) < Math.min(this.fromTick, replay.length)) {
      audio.update(null, true);
      return;
    }
    this.#playback ??= new Playback(replay.track, view, audio, this.fromTick);
    const axis = (less: Action, more: Action) => Number(input.isHeld(more)) - Number(input.isHeld(less));
    if (input.device === 'gamepad') this.#pad.update(this.#playback, elapsedMs);
    else this.#playback.camera.drift = [axis('left', 'right'), axis('up', 'down')];
    this.#playback.update(elapsedMs);
    this.#sincePanelsMs += elapsedMs;
    if (this.#sincePanelsMs < PANEL_INTERVAL_MS && !this.#playback.scrubbing) return;
    this.#sincePanelsMs = 0;
    shell.refresh();
  }

  press(action: Action): void {
    const playback = this.#playback;
    if (playback && this.shell.input.device === 'gamepad' && this.#pad.press(action, playback)) return;
    if (action === 'menu') this.onExit();
    else if (action === 'pause') this.#toggle();
    else if (action === CAMERA_ACTION) playback?.camera.toggle();
    else if (action === 'restart') playback?.seek(0);
    else if (action === 'inspect') playback?.select(nextEnemy(playback.frame, playback.selectedEnemy));
    else playback?.follow(playback.frame.squad[(SURVIVOR_ACTIONS as readonly Action[]).indexOf(action)]);
  }

  back(): void {
    this.onExit();
  }

  leave(): void {
    this.replay.stop();
    this.#stopListening();
  }

  render() {
    return (
      <Viewer
        replay={this.replay}
        retries={this.recording?.retries ?? []}
        playback={this.#playback}
        {...this.#actions}
      />
    );
  }

  #toggle(): void {
    const playback = this.#playback;
    if (!playback) return;
    const isOver = playback.tick >= this.replay.length;
    if (isOver) playback.seek(0);
    playback.paused = !isOver && !playback.paused;
    this.shell.refresh();
  }

  #save(): void {
    const { file, track } = this.replay;
    if (file) downloadReplay(file, track.setting);
    else if (this.recording) void saveReplay(this.recording, this.shell.movedOn);
  }
}

/** Shows a run that has just been played. It starts as soon as the track has reached `fromTick`. */
export function watchRecording(shell: Shell, recording: Recording, fromTick: number, onExit: () => void): void {
  const opened = OpenReplay.ofRecording(recording, () => shell.refresh());
  shell.show(new ReplayScreen(shell, opened, recording, onExit, Math.max(0, fromTick)));
}

/** Shows a saved replay, or returns why it cannot. */
export function watchReplayFile(shell: Shell, bytes: Uint8Array, name: string, onExit: () => void): Problem[] {
  const { replay, problems } = readReplay(bytes, name);
  if (!replay) return problems;
  const opened = OpenReplay.ofFile(replay, bytes, () => shell.refresh());
  shell.show(new ReplayScreen(shell, opened, replay.recording, onExit));
  return [];
}
