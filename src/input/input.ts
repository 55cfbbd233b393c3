import { BUTTONS, type ControlChange } from '../content/controls.ts';
import type { Point } from '../content/vocabulary.ts';
import { ACTIONS, type Action, type Bindings, DEFAULT_BINDINGS } from './actions.ts';

/** `live` takes every key and click; `tactical` leaves clicks to the pause; `menu` leaves the page its own keys. */
export type InputMode = 'live' | 'tactical' | 'menu';

export interface InputListener {
  press(action: Action): void;
  /** A click on the world in the tactical pause. */
  click(page: Point, button: 'primary' | 'secondary'): void;
  focusLost(): void;
}

/** Mashing a key during a slow frame must not keep it going long after. */
const MAX_QUEUED_EDGES = 4;

/** What the player is asking for, whichever device says so. Devices call `press` and `release` with a code. */
export class Input {
  bindings: Bindings = DEFAULT_BINDINGS;
  /** In page coordinates; null until the pointer has been seen. */
  pointer: Point | null = null;
  #mode: InputMode = 'menu';
  readonly #codesDown = new Set<string>();
  /** Presses and releases that no tick has seen yet. Each lasts a tick, so that a quick tap is never lost. */
  readonly #edges = new Map<Action, boolean[]>();

  constructor(readonly listener: InputListener) {}

  get mode(): InputMode {
    return this.#mode;
  }

  /** Taps made in another mode are forgotten; keys that are still down stay down. */
  set mode(mode: InputMode) {
    if (mode !== this.#mode) this.#edges.clear();
    this.#mode = mode;
  }

  actionsOf(code: string): Action[] {
    return ACTIONS.filter((action) => this.bindings[action].includes(code));
  }

  isHeld(action: Action): boolean {
    return this.bindings[action].some((code) => this.#codesDown.has(code));
  }

  press(code: string): void {
    if (this.#codesDown.has(code)) return;
    const begun = this.actionsOf(code).filter((action) => !this.isHeld(action));
    this.#codesDown.add(code);
    for (const action of begun) {
      this.#queue(action, true);
      this.listener.press(action);
    }
  }

  release(code: string): void {
    if (!this.#codesDown.delete(code)) return;
    for (const action of this.actionsOf(code)) if (!this.isHeld(action)) this.#queue(action, false);
  }

  releaseAll(): void {
    this.#codesDown.clear();
    this.#edges.clear();
  }

  /** The held controls for the next tick. Call it once a tick. */
  sample(): ControlChange {
    const isOn = (action: Action) => this.#edges.get(action)?.shift() ?? this.isHeld(action);
    const axis = (less: Action, more: Action) => Number(isOn(more)) - Number(isOn(less));
    const controls: ControlChange = { move: [axis('left', 'right'), axis('up', 'down')] };
    for (const button of BUTTONS) controls[button] = isOn(button);
    return controls;
  }

  #queue(action: Action, down: boolean): void {
    this.#edges.set(action, [...(this.#edges.get(action) ?? []), down].slice(-MAX_QUEUED_EDGES));
  }
}
