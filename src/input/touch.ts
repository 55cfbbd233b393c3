import type { Point } from '../content/vocabulary.ts';
import type { Action } from './actions.ts';
import { type Input, touchCode } from './input.ts';
import { CENTERED, lengthOf, pastDeadZone } from './sticks.ts';

/** In radii of a stick. */
const PUSH = { deadZone: 0.15, fire: 0.6, sprint: 1.5, throwDeadZone: 0.25 };
const LONG_PRESS_MS = 450;

export type TouchStick = 'move' | 'aim' | 'throw';

export function hold(input: Input, action: Action, isDown: boolean): void {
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
  if (input.isHeld('throw') && (isBrokenOff || lengthOf(input.sticks.aim) === 0)) input.tap('reload');
  hold(input, 'throw', false);
  input.sticks.aim = CENTERED;
}

/** Notices fingers. On the world in the pause, a tap is a click and a long press a right click. */
export function attachTouch(input: Input, stage: HTMLElement): void {
  if (matchMedia('(pointer: coarse)').matches) input.device = 'touch';
  const notice = ({ pointerType }: PointerEvent) => {
    if (pointerType !== 'mouse') input.device = 'touch';
  };
  addEventListener('pointerdown', notice, true);

  let longPress: ReturnType<typeof setTimeout> | undefined;
  const click = (at: Point, button: 'primary' | 'secondary') => {
    if (input.mode === 'tactical') input.listener.click(at, button);
  };
  stage.addEventListener('pointerdown', ({ pointerType, clientX, clientY }) => {
    if (pointerType === 'mouse' || input.mode !== 'tactical') return;
    const at: Point = [clientX, clientY];
    input.pointer = at;
    click(at, 'primary');
    clearTimeout(longPress);
    longPress = setTimeout(() => click(at, 'secondary'), LONG_PRESS_MS);
  });
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => clearTimeout(longPress), true);
  // Safari zooms on a pinch whatever `touch-action` says.
  addEventListener('gesturestart', (event) => input.mode !== 'menu' && event.preventDefault());
}
