import { BUTTONS, type ControlChange } from '../content/controls.ts';
import type { Point } from '../content/vocabulary.ts';
import { Signal } from '../storage/signal.ts';
import { ACTIONS, type Action, type Bindings, DEFAULT_BINDINGS, type Device } from './actions.ts';
import type { RawPad } from './padLayout.ts';
import { CENTERED } from './sticks.ts';

/** `live` takes every key and click; `tactical` leaves clicks to the pause; `menu` leaves the page its own keys. */
export type InputMode = 'live' | 'tactical' | 'menu';

export interface InputListener {
  press(action: Action): void;
  /** A key that no action is bound to. Returns whether it was taken. */
  key(code: string): boolean;
  /** A click on the world in the tactical pause. */
  click(page: Point, button: 'primary' | 'secondary'): void;
  /** Offered each left click on the world first. Returns whether it took it, in which case the game does not. */
  claimClick?(page: Point): boolean;
  focusLost(): void;
  /** Throw came up, but not as the player's throw: the game was paused, or the key was lost. */
  putPinBack(): void;
}

/** Mashing a key during a slow frame must not keep it going long after. */
const MAX_QUEUED_EDGES = 4;

/** A stick's move is rounded to this many steps, so that a thumb's tremor does not fill the recording. */
const MOVE_STEPS = 20;

/** The code of an action's button on the touch screen, which cannot be rebound. */
export const touchCode = (action: Action): string => `Touch:${action}`;

/** What the player is asking for, whichever device says so. Devices call `press` and `release` with a code. */
export class Input {
  bindings: Bindings = DEFAULT_BINDINGS;
  /** In page coordinates; null until the pointer has been seen. */
  pointer: Point | null = null;
  /** A gamepad's or the touch screen's, past the dead zone and at most 1 long. */
  readonly sticks: { move: Point; aim: Point } = { move: CENTERED, aim: CENTERED };
  /** Sent when controls should be named anew: the device or the keyboard's layout has changed. */
  readonly renamed = new Signal();
  /** While set, no press reaches the listener. */
  suspended = false;
  /** While set, it gets the next key or button in place of the game and the menus. */
  catcher: ((code: string) => void) | null = null;
  /** The gamepad last used, as of this frame. */
  pad: RawPad | undefined;
  /** While set, it gets the gamepad on each frame, in place of the game and the menus. */
  padCatcher: ((pad: RawPad) => void) | null = null;
  #device: Device = 'keyboard';
  #mode: InputMode = 'menu';
  readonly #codesDown = new Set<string>();
  /** Presses and releases that no tick has seen yet. Each lasts a tick, so that a quick tap is never lost. */
  readonly #edges = new Map<Action, boolean[]>();

  constructor(readonly listener: InputListener) {}

  /** The one last used. */
  get device(): Device {
    return this.#device;
  }

  set device(device: Device) {
    if (device === this.#device) return;
    this.#device = device;
    this.sticks.move = this.sticks.aim = CENTERED;
    this.renamed.send();
  }

  get mode(): InputMode {
    return this.#mode;
  }

  /** Taps made in another mode are forgotten; keys that are still down stay down. */
  set mode(mode: InputMode) {
    if (mode === this.#mode) return;
    const wasThrowing = this.#edges.get('throw')?.includes(false);
    this.#edges.clear();
    this.#mode = mode;
    if (wasThrowing) this.cancelThrow();
  }

  /** Whether any key, button or stick is held. */
  get isInUse(): boolean {
    return this.#codesDown.size > 0 || [...this.sticks.move, ...this.sticks.aim].some(Boolean);
  }

  actionsOf(code: string): Action[] {
    return ACTIONS.filter((action) => this.bindings[action].includes(code) || code === touchCode(action));
  }

  isHeld(action: Action): boolean {
    return [...this.bindings[action], touchCode(action)].some((code) => this.#codesDown.has(code));
  }

  press(code: string): void {
    if (this.suspended || this.#codesDown.has(code)) return;
    const begun = this.actionsOf(code).filter((action) => !this.isHeld(action));
    this.#codesDown.add(code);
    for (const action of begun) {
      this.#queue(action, true);
      this.listener.press(action);
    }
  }

  release(code: string): void {
    if (!this.#codesDown.delete(code)) return;
    for (const action of this.actionsOf(code)) {
      if (this.isHeld(action)) continue;
      this.#queue(action, false);
      if (action === 'throw' && this.#mode !== 'live') this.cancelThrow();
    }
  }

  /** Presses and releases an action, whatever it is bound to. */
  tap(action: Action): void {
    this.press(touchCode(action));
    this.release(touchCode(action));
  }

  /** Lets go of everything and tells the listener: the window lost the focus, or the gamepad is gone. */
  loseFocus(): void {
    this.releaseAll();
    this.listener.focusLost();
  }

  releaseAll(): void {
    this.#codesDown.clear();
    this.#edges.clear();
    this.sticks.move = this.sticks.aim = CENTERED;
    this.cancelThrow();
  }

  /** Lets go of Throw without throwing. */
  cancelThrow(): void {
    for (const code of [...this.bindings.throw, touchCode('throw')]) this.#codesDown.delete(code);
    this.#edges.delete('throw');
    this.listener.putPinBack();
  }

  /** The held controls for the next tick. Call it once a tick. */
  sample(): ControlChange {
    const isOn = (action: Action) => this.#edges.get(action)?.shift() ?? this.isHeld(action);
    const axis = (less: Action, more: Action, stick: number) =>
      Number(isOn(more)) - Number(isOn(less)) || Math.round(stick * MOVE_STEPS) / MOVE_STEPS + 0;
    const [x, y] = this.sticks.move;
    const controls: ControlChange = { move: [axis('left', 'right', x), axis('up', 'down', y)] };
    for (const button of BUTTONS) controls[button] = isOn(button);
    return controls;
  }

  #queue(action: Action, down: boolean): void {
    this.#edges.set(action, [...(this.#edges.get(action) ?? []), down].slice(-MAX_QUEUED_EDGES));
  }
}
