import type { Action } from '../../input/actions.ts';
import type { Input } from '../../input/input.ts';
import { Repeater } from '../../input/padMenus.ts';
import type { ReplayActions } from './actions.ts';
import type { Playback } from './playback.ts';

/** Each of the viewer's buttons, by the action that it has in a mission, so that it follows the player's rebinding. */
export const PAD_BUTTONS = {
  toggle: 'use',
  leave: 'heal',
  save: 'reload',
  camera: 'weapon',
  survivor: 'select',
  back: 'order',
  forward: 'freeFire',
  previousMoment: 'dodge',
  nextMoment: 'grenade',
  slower: 'throw',
  faster: 'fire',
} as const satisfies Record<string, Action>;

/** With the stick pushed all the way, the zoom doubles in this long. */
const ZOOM_DOUBLES_MS = 600;

/** Steers a replay with a gamepad. */
export class PadControls {
  readonly #seeking = new Repeater();
  readonly #commands: ReadonlyMap<Action, (playback: Playback) => void>;

  constructor(
    private readonly input: Input,
    actions: ReplayActions,
  ) {
    this.#commands = new Map<Action, (playback: Playback) => void>([
      [PAD_BUTTONS.toggle, actions.onToggle],
      [PAD_BUTTONS.leave, actions.onExit],
      [PAD_BUTTONS.save, actions.onSave],
      [PAD_BUTTONS.camera, ({ camera }) => camera.toggle()],
      [PAD_BUTTONS.survivor, (playback) => playback.followNext()],
      [PAD_BUTTONS.previousMoment, (playback) => playback.skip(-1)],
      [PAD_BUTTONS.nextMoment, (playback) => playback.skip(1)],
      [PAD_BUTTONS.slower, (playback) => playback.changeSpeed(-1)],
      [PAD_BUTTONS.faster, (playback) => playback.changeSpeed(1)],
    ]);
  }

  /** Says whether the press meant anything. */
  press(action: Action, playback: Playback): boolean {
    const command = this.#commands.get(action);
    command?.(playback);
    return command !== undefined;
  }

  /** Call on each display frame, for the sticks and for seeking, which repeats while held. */
  update(playback: Playback, realMs: number): void {
    const { input } = this;
    const held = input.isHeld(PAD_BUTTONS.back) ? 'left' : input.isHeld(PAD_BUTTONS.forward) ? 'right' : undefined;
    const step = this.#seeking.step(held, realMs);
    if (step) playback.nudge(step === 'left' ? -1 : 1);

    const [, down] = input.sticks.aim;
    playback.camera.drift = input.sticks.move;
    if (down !== 0) playback.camera.move([0, 0], 2 ** ((-down * realMs) / ZOOM_DOUBLES_MS));
  }
}
