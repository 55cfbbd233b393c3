import type { Point } from '../content/vocabulary.ts';
import type { Settings } from '../storage/settings.ts';
import { MOVE_ACTIONS, PAD } from './actions.ts';
import { scrollMenu } from './focus.ts';
import type { Input, InputMode } from './input.ts';
import { nameButtonsFor } from './keyNames.ts';
import { activateFocused, Repeater, sendArrow, sendKey } from './padMenus.ts';
import { CENTERED, directionOf, lengthOf, pastDeadZone, scaled } from './sticks.ts';

/** A trigger goes down past the first and up below the second, so that it cannot flutter. */
const TRIGGER = { down: 0.35, up: 0.2 };
/** Window heights a second, for the pause's pointer and for scrolling. */
const POINTER_SPEED = 0.9;
const LONGEST_STEP_MS = 100;
const MENU_BUTTONS: readonly string[] = [PAD.a, PAD.b, PAD.up, PAD.down, PAD.left, PAD.right];

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // An insecure page or a frame may be refused them.
    return [];
  }
}

const stickOf = ({ axes }: Gamepad, first: number): Point => [axes[first] ?? 0, axes[first + 1] ?? 0];

/** Pedals and throttles rest off center, so only a standard gamepad is woken by its sticks. */
const isInUse = (pad: Gamepad) =>
  pad.buttons.some(({ pressed }) => pressed) ||
  (pad.mapping === 'standard' && [0, 2].some((first) => lengthOf(stickOf(pad, first)) > 0.6));

/** Reads whichever gamepad was last used. Browsers send no events for one, so `poll` runs on each display frame. */
export class PadReader {
  #index: number | undefined;
  #mode: InputMode = 'menu';
  #down = new Set<string>();
  /** Clicking a stick sprints until the survivor stops, since it is hard to hold down. */
  #sprintLatch: string | undefined;
  readonly #poses = new Map<number, string>();
  readonly #repeater = new Repeater();

  constructor(
    private readonly input: Input,
    private readonly settings: Settings,
  ) {}

  poll(elapsedMs: number, pads = connectedPads()): void {
    const { input, settings } = this;
    const last = pads.find(({ index }) => index === this.#index);
    if (!last && this.#index !== undefined) this.#unplug();
    const [used] = pads.filter((pad) => this.#hasStirred(pad) && isInUse(pad));
    const pad = used ?? last;
    if (!pad) return;
    if (pad !== last) nameButtonsFor(pad.id);
    this.#index = pad.index;
    if (used) input.device = 'gamepad';

    const move = pastDeadZone(stickOf(pad, 0), settings.moveDeadZone);
    const aim = pastDeadZone(stickOf(pad, 2), settings.aimDeadZone);
    if (this.#sprintLatch && lengthOf(move) === 0 && !this.#down.has(this.#sprintLatch)) this.#unlatch();
    this.#readButtons(pad);
    if (input.device === 'gamepad') this.#readSticks(move, aim, Math.min(elapsedMs, LONGEST_STEP_MS));
  }

  /** A device with a switch that is always on must not keep taking over from the keyboard. */
  #hasStirred({ index, buttons, axes }: Gamepad): boolean {
    const pose = String([buttons.map(({ pressed }) => pressed), axes.slice(0, 4).map((axis) => Math.round(axis * 4))]);
    const hasStirred = pose !== this.#poses.get(index);
    this.#poses.set(index, pose);
    return hasStirred;
  }

  #readButtons({ buttons }: Gamepad): void {
    const before = this.#down;
    const isDown = ({ pressed, value }: GamepadButton, code: string) =>
      value > 0 ? value > (before.has(code) ? TRIGGER.up : TRIGGER.down) : pressed;
    this.#down = new Set(buttons.flatMap((button, index) => (isDown(button, `Pad${index}`) ? `Pad${index}` : [])));
    for (const code of before) if (!this.#down.has(code) && code !== this.#sprintLatch) this.input.release(code);
    for (const code of this.#down) if (!before.has(code)) this.#press(code);
  }

  #press(code: string): void {
    const { input } = this;
    const [action] = input.actionsOf(code);
    const inPause = input.mode === 'tactical';
    if (input.catcher) {
      this.#repeater.ignore(this.#dPad());
      input.catcher(code);
    } else if (input.mode === 'menu') {
      if (code === PAD.a) activateFocused();
      else if (code === PAD.b || code === PAD.start) sendKey('Escape');
      else if (!MENU_BUTTONS.includes(code)) input.press(code);
    } else if (inPause && action === 'use') sendKey('Enter');
    else if (inPause && (action === 'fire' || action === 'dodge')) {
      if (input.pointer) input.listener.click(input.pointer, action === 'fire' ? 'primary' : 'secondary');
    } else {
      if (action === 'sprint' && (code === PAD.leftStick || code === PAD.rightStick)) this.#sprintLatch = code;
      input.press(code);
    }
  }

  #readSticks(move: Point, aim: Point, elapsedMs: number): void {
    const { input } = this;
    const { mode } = input;
    input.sticks.move = mode === 'live' ? move : CENTERED;
    input.sticks.aim = mode === 'live' ? aim : CENTERED;
    const held = (mode === 'menu' ? this.#dPad() : undefined) ?? directionOf(move);
    if (mode !== this.#mode || input.catcher) this.#repeater.ignore(held);
    this.#mode = mode;
    if (mode === 'live') return;

    const step = this.#repeater.step(held, elapsedMs);
    if (step && mode === 'menu') sendArrow(step);
    else if (step) input.tap(step);
    if (lengthOf(aim) === 0) return;
    // Squared, so that a small push is precise.
    const [across, down] = scaled(aim, (lengthOf(aim) * POINTER_SPEED * innerHeight * elapsedMs) / 1000);
    const [x, y] = input.pointer ?? [innerWidth / 2, innerHeight / 2];
    const within = (value: number, most: number) => Math.max(0, Math.min(most, value));
    if (mode === 'menu') scrollMenu(down);
    else input.pointer = [within(x + across, innerWidth), within(y + down, innerHeight)];
  }

  #dPad() {
    return MOVE_ACTIONS.find((direction) => this.#down.has(PAD[direction]));
  }

  #unlatch(): void {
    if (this.#sprintLatch) this.input.release(this.#sprintLatch);
    this.#sprintLatch = undefined;
  }

  #unplug(): void {
    const { input } = this;
    this.#index = undefined;
    this.#unlatch();
    for (const code of this.#down) input.release(code);
    this.#down = new Set();
    if (input.device === 'gamepad') input.loseFocus();
  }
}
