import type { Input } from './input.ts';

const isTyping = ({ target }: Event) =>
  target instanceof HTMLElement && target.matches('input:not([type=file]), textarea, select');

/** Feeds `input` from the page's keys and mouse. `stage` is the element that shows the world. */
export function attachKeyboardAndMouse(input: Input, stage: HTMLElement): void {
  const isOnWorld = ({ target }: Event) => target instanceof Node && stage.contains(target);
  const follow = (event: MouseEvent) => {
    input.pointer = [event.clientX, event.clientY];
  };

  addEventListener('keydown', (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || (isTyping(event) && event.code !== 'Escape')) return;
    if (input.mode !== 'menu' && input.actionsOf(event.code).length > 0) event.preventDefault();
    if (!event.repeat) input.press(event.code);
  });
  addEventListener('keyup', (event) => input.release(event.code));

  // Mouse events, because pointer events report no second button while the first is down.
  addEventListener('mousemove', follow);
  addEventListener('mousedown', (event) => {
    follow(event);
    if (!isOnWorld(event)) return;
    if (input.mode === 'live') input.press(`Mouse${event.button}`);
    else if (input.mode === 'tactical' && event.button !== 1)
      input.listener.click([event.clientX, event.clientY], event.button === 0 ? 'primary' : 'secondary');
  });
  addEventListener('mouseup', (event) => input.release(`Mouse${event.button}`));
  addEventListener('contextmenu', (event) => {
    if (!isTyping(event)) event.preventDefault();
  });

  const loseFocus = () => {
    input.releaseAll();
    input.listener.focusLost();
  };
  addEventListener('blur', loseFocus);
  document.addEventListener('visibilitychange', () => document.hidden && loseFocus());
}
