import type Phaser from 'phaser';
import type { Point } from '../content/vocabulary.ts';
import { Signal } from '../storage/signal.ts';
import { ACTIONS, type Action } from './actions.ts';
import { type Input, touchCode } from './input.ts';
import { CENTERED, lengthOf, pastDeadZone, scaled } from './sticks.ts';

/** In radii of a stick. */
const PUSH = { deadZone: 0.15, fire: 0.6, sprint: 1.5, throwDeadZone: 0.25 };
const LONG_PRESS_MS = 450;

export type TouchStick = 'move' | 'aim' | 'throw';

/** Pixels of drag for a full push. A throw needs more, since its length sets the distance. */
export const STICK_RADIUS: Readonly<Record<TouchStick, number>> = { move: 44, aim: 44, throw: 84 };

/** For the controls to draw: where each stick's finger came down on the page, and how far it has gone since. */
export const thumbs = new Map<TouchStick, { readonly from: Point; readonly moved: Point }>();
export const thumbsMoved = new Signal();
/** Sent when Throw was tapped, which does nothing, instead of dragged. */
export const throwTapped = new Signal();

function hold(input: Input, action: Action, isDown: boolean): void {
  if (isDown) input.press(touchCode(action));
  else input.release(touchCode(action));
}

/** A finger is `drag` from where it came down, in radii of its stick. */
export function dragStick(input: Input, stick: TouchStick, drag: Point): void {
  const push = lengthOf(drag);
  if (stick === 'move') {
    input.sticks.move = pastDeadZone(drag, PUSH.deadZone);
    hold(input, 'sprint', push > PUSH.sprint);
  } else if (stick === 'throw') {
    input.sticks.aim = pastDeadZone(drag, PUSH.throwDeadZone);
    if (push > PUSH.throwDeadZone) hold(input, 'throw', true);
  } else {
    if (!input.isHeld('throw')) input.sticks.aim = pastDeadZone(drag, PUSH.deadZone);
    hold(input, 'fire', push > PUSH.fire);
  }
}

/** A throw that was dragged back to its button, or that the system broke off, puts the pin back. */
export function liftStick(input: Input, stick: TouchStick, isBrokenOff: boolean): void {
  if (stick !== 'throw') return dragStick(input, stick, CENTERED);
  if (!input.isHeld('throw') && !isBrokenOff) throwTapped.send();
  else if (isBrokenOff || lengthOf(input.sticks.aim) === 0) input.cancelThrow();
  hold(input, 'throw', false);
  input.sticks.aim = CENTERED;
}

/** What a finger does until it lifts. */
interface Gesture {
  move?(to: Point): void;
  lift(isBrokenOff: boolean): void;
}

function steer(input: Input, stick: TouchStick, from: Point): Gesture {
  const show = (moved: Point | null) => {
    if (moved) thumbs.set(stick, { from, moved });
    else thumbs.delete(stick);
    thumbsMoved.send();
  };
  show(CENTERED);
  return {
    move([x, y]) {
      const moved: Point = [x - from[0], y - from[1]];
      dragStick(input, stick, scaled(moved, 1 / STICK_RADIUS[stick]));
      show(moved);
    },
    lift(isBrokenOff) {
      liftStick(input, stick, isBrokenOff);
      show(null);
    },
  };
}

/** On the world in the pause, a tap is a click and a long press a right click. */
function point(input: Input, at: Point): Gesture {
  const click = (button: 'primary' | 'secondary') => input.mode === 'tactical' && input.listener.click(at, button);
  input.pointer = at;
  click('primary');
  const longPress = setTimeout(() => click('secondary'), LONG_PRESS_MS);
  return { lift: () => clearTimeout(longPress) };
}

function gestureOn(input: Input, target: Element, at: Point, isAlone: boolean): Gesture | undefined {
  if (target instanceof HTMLCanvasElement) return input.mode === 'tactical' ? point(input, at) : undefined;
  const control = target.closest<HTMLElement>('[data-touch], button, [data-zone]');
  const name = control?.dataset.touch;
  if (!control) return undefined;
  if (name === 'move' || name === 'aim' || name === 'throw')
    return thumbs.has(name) ? undefined : steer(input, name, at);
  const action = ACTIONS.find((candidate) => candidate === name && candidate !== 'menu');
  if (action) {
    hold(input, action, true);
    return { lift: () => hold(input, action, false) };
  }
  // A browser makes no click of a second finger.
  const click = () => control.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  return isAlone ? undefined : { lift: (isBrokenOff) => void (isBrokenOff || click()) };
}

/** Follows Phaser's fingers. Call what it returns on each frame. */
export function attachTouch(input: Input, plugin: Phaser.Input.InputPlugin): () => void {
  const gestures = new Map<Phaser.Input.Pointer, Gesture>();
  const lift = (pointer: Phaser.Input.Pointer, isBrokenOff: boolean) => {
    const gesture = gestures.get(pointer);
    gestures.delete(pointer);
    gesture?.lift(isBrokenOff);
  };
  const on = (
    types: readonly string[],
    listener: (pointer: Phaser.Input.Pointer, at: Point, fingers: number) => void,
  ) => {
    const relay = (pointer: Phaser.Input.Pointer) => {
      const { event, identifier } = pointer;
      if (!('touches' in event)) return;
      const touch = [...event.changedTouches].find((changed) => changed.identifier === identifier);
      if (touch) listener(pointer, [touch.clientX, touch.clientY], event.touches.length);
    };
    for (const type of types) plugin.on(type, relay);
  };

  on(['pointerdown', 'pointerdownoutside'], (pointer, at, fingers) => {
    const gesture = gestureOn(input, pointer.downElement, at, fingers === 1);
    if (gesture) gestures.set(pointer, gesture);
  });
  on(['pointermove'], (pointer, at) => gestures.get(pointer)?.move?.(at));
  on(['pointerup', 'pointerupoutside'], (pointer) => lift(pointer, pointer.wasCanceled));
  // Phaser drops the moves of a finger that it takes to have left the canvas, and the controls lie over the canvas.
  Object.assign(plugin.manager, { setCanvasOut: () => undefined });
  // Safari zooms on a pinch whatever `touch-action` says.
  addEventListener('gesturestart', (event) => input.mode !== 'menu' && event.preventDefault());

  // The window never hears the end of a touch whose element was removed, so Phaser would hold that finger for ever.
  return () => {
    for (const pointer of plugin.manager.pointers) {
      if (!pointer.wasTouch || !pointer.active || pointer.downElement.isConnected) continue;
      lift(pointer, true);
      pointer.reset();
    }
  };
}
