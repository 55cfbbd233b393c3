import type Phaser from 'phaser';
import type { Point } from '../content/vocabulary.ts';
import type { Settings } from '../storage/settings.ts';
import { MOVE_ACTIONS, PAD } from './actions.ts';
import { scrollMenu } from './focus.ts';
import type { Input, InputMode } from './input.ts';
import { nameButtonsFor } from './keyNames.ts';
import { layoutOf, type RawPad, readSource } from './padLayout.ts';
import { activateFocused, Repeater, sendArrow, sendKey } from './padMenus.ts';
import { CENTERED, directionOf, lengthOf, pastDeadZone, scaled } from './sticks.ts';

/** A trigger goes down past the first and up below the second, so that it cannot flutter. */
const TRIGGER = { down: 0.35, up: 0.2 };
/** Window heights a second, for the pause's pointer and for scrolling. */
const POINTER_SPEED = 0.9;
const LONGEST_STEP_MS = 100;
const MENU_BUTTONS: readonly string[] = [PAD.a, PAD.b, PAD.up, PAD.down, PAD.left, PAD.right];

/** The gamepads that are plugged in, as of now. */
export function padsOf(plugin: Phaser.Input.InputPlugin): RawPad[] {
  const { gamepad } = plugin;
  if (!gamepad?.enabled) return [];
  // Phaser reads them after the frame's update, which would show each press a frame late.
  plugin.updatePoll(plugin.manager.time, 0);
  // It also keeps a pad that has been unplugged.
  const present = gamepad.getAll().filter(({ index }) => navigator.getGamepads()[index]?.connected);
  return present.map(({ id, index, axes, buttons, pad }) => {
    const firstSeen: Gamepad = pad;
    return {
      id,
      index,
      isStandard: firstSeen.mapping === 'standard',
      axes: axes.map(({ value }) => value),
      restingAxes: firstSeen.mapping === 'standard' ? [] : firstSeen.axes,
      // The press that wakes a pad has no value yet.
      buttons: buttons.map(({ value, pressed }) => value || Number(pressed)),
    };
  });
}

/** A pad's controls by their standard names. */
interface Pose {
  readonly move: Point;
  readonly aim: Point;
  readonly buttons: readonly (readonly [code: string, value: number])[];
}

function poseOf(pad: RawPad, { padLayouts }: Settings): Pose {
  const layout = layoutOf(pad, padLayouts);
  const read = (control: string) => readSource(pad, layout[control]);
  const named = Object.entries(PAD).map(([control, code]) => [code, read(control)] as const);
  return {
    move: [read('moveX'), read('moveY')],
    aim: [read('aimX'), read('aimY')],
    buttons: [...named, ...pad.buttons.map((value, button) => [`Pad${button}`, value] as const).slice(named.length)],
  };
}

export const isPressing = (pad: RawPad, code: string, settings: Settings): boolean =>
  poseOf(pad, settings).buttons.some(([button, value]) => button === code && value > TRIGGER.down);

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

  poll(elapsedMs: number, pads: readonly RawPad[]): void {
    const { input, settings } = this;
    const last = pads.find(({ index }) => index === this.#index);
    if (!last && this.#index !== undefined) this.#unplug();
    const [used] = pads.filter((pad) => this.#isTakenUp(pad));
    const pad = used ?? last;
    const isNews = pad?.id !== input.pad?.id;
    input.pad = pad;
    if (pad && isNews) nameButtonsFor(pad.id);
    if (isNews) input.renamed.send();
    if (!pad) return;
    this.#index = pad.index;
    if (used) input.device = 'gamepad';
    if (input.padCatcher) {
      input.padCatcher(pad);
      return this.#ignoreHeld(poseOf(pad, settings));
    }

    const pose = poseOf(pad, settings);
    const move = pastDeadZone(pose.move, settings.moveDeadZone);
    const aim = pastDeadZone(pose.aim, settings.aimDeadZone);
    if (this.#sprintLatch && lengthOf(move) === 0 && !this.#down.has(this.#sprintLatch)) this.#unlatch();
    this.#readButtons(pose);
    if (input.device === 'gamepad') this.#readSticks(move, aim, Math.min(elapsedMs, LONGEST_STEP_MS));
  }

  /** A device with a switch that is always on must not keep taking over from the keyboard. */
  #isTakenUp(pad: RawPad): boolean {
    const { move, aim, buttons } = poseOf(pad, this.settings);
    const pressed = [...pad.buttons, ...buttons.map(([, value]) => value)].map((value) => value > TRIGGER.down);
    const pose = String([pressed, [...move, ...aim].map((axis) => Math.round(axis * 4))]);
    const hasStirred = pose !== this.#poses.get(pad.index);
    this.#poses.set(pad.index, pose);
    // Pedals and throttles can rest anywhere, so only a standard gamepad is woken by its sticks.
    return hasStirred && (pressed.includes(true) || (pad.isStandard && Math.max(lengthOf(move), lengthOf(aim)) > 0.6));
  }

  #buttonsDown({ buttons }: Pose): Set<string> {
    const isDown = (code: string, value: number) => value > (this.#down.has(code) ? TRIGGER.up : TRIGGER.down);
    return new Set(buttons.flatMap(([code, value]) => (isDown(code, value) ? code : [])));
  }

  /** What has just been given a place does not also work the menu. */
  #ignoreHeld(pose: Pose): void {
    this.#down = this.#buttonsDown(pose);
    this.#repeater.ignore(this.#dPad() ?? directionOf(pose.move));
  }

  #readButtons(pose: Pose): void {
    const before = this.#down;
    this.#down = this.#buttonsDown(pose);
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
    if (input.device === 'gamepad') input.loseFocus();
    this.#unlatch();
    for (const code of this.#down) input.release(code);
    this.#down = new Set();
  }
}
