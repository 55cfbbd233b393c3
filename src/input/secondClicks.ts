// The first half of a double-click may change the screen. The second half must not act on what has come up under it.
import { isOn, swallow } from './events.ts';

/** Two presses this close in time and in pixels are one double-click or double-tap. */
const DOUBLE = { mouse: { ms: 500, pixels: 6 }, touch: { ms: 300, pixels: 20 } };
/** Only a button that says so, such as Undo or Zoom, acts on each of several quick presses. */
const ONE_SHOT = ':is(button, .choice):not([data-repeats], [data-repeats] *)';

interface Press {
  readonly event: PointerEvent;
  /** The control under it, whatever part of it was hit. */
  readonly control: EventTarget | null;
}

const controlOf = ({ target }: Event) =>
  (target instanceof Element && target.closest('button, label, [data-zone], [data-touch]')) || target;

function follows(event: PointerEvent, first: PointerEvent): boolean {
  const { ms, pixels } = event.pointerType === 'mouse' ? DOUBLE.mouse : DOUBLE.touch;
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  return event.button === first.button && event.timeStamp - first.timeStamp < ms && distance < pixels;
}

/** Call before anything else listens to the window's pointers. */
export function ignoreSecondClicks(): void {
  let last: Press | undefined;
  let isIgnored = false;
  let hasChanged = false;

  const onPointerDown = (event: PointerEvent) => {
    const control = controlOf(event);
    const isSecond = last !== undefined && follows(event, last.event);
    hasChanged = control !== last?.control;
    isIgnored = isSecond && (hasChanged || (event.pointerType !== 'mouse' && isOn(event, ONE_SHOT)));
    last = { event, control };
    if (isIgnored) swallow(event);
  };
  // A mouse's own count knows the system's double-click time. A finger's does not, on every browser.
  const onClick = (event: MouseEvent) => {
    const isSecond = last?.event.pointerType === 'mouse' ? event.detail > 1 : isIgnored && event.detail > 0;
    if (isSecond && (hasChanged || isOn(event, ONE_SHOT))) swallow(event);
  };
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('touchstart', (event) => isIgnored && swallow(event), true);
  addEventListener('mousedown', onClick, true);
  addEventListener('click', onClick, true);
  // A held Enter would walk through one menu after another.
  const onKey = (event: KeyboardEvent) =>
    event.repeat && event.key === 'Enter' && isOn(event, ONE_SHOT) && swallow(event);
  addEventListener('keydown', onKey, true);
}
