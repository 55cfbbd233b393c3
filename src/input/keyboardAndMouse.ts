import type { Input } from './input.ts';

const isOn = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector) !== null;
const isTyping = (event: Event) => isOn(event, 'input:not([type=file]), textarea, select');
/** These work a menu's buttons, whatever they are bound to. */
const worksMenu = (event: KeyboardEvent) => ['Space', 'Tab'].includes(event.code) && isOn(event, '.menu');

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Hands a key or button to `input.catcher`, and hides the whole of that press from the page. */
function attachCatcher(input: Input): void {
  let caught: string | null = null;
  const onPress = (event: Event, code: string) => {
    const { catcher } = input;
    caught = catcher ? code : null;
    if (catcher) swallow(event);
    catcher?.(code);
  };
  const onKey = (event: KeyboardEvent) => {
    if (!event.repeat) onPress(event, event.code);
    else if (input.catcher || event.code === caught) swallow(event);
  };
  addEventListener('keydown', onKey, true);
  addEventListener('keyup', (event) => event.code === caught && swallow(event), true);
  addEventListener(
    'mousedown',
    (event) => onPress(event, input.device === 'touch' ? 'Escape' : `Mouse${event.button}`),
    true,
  );
  for (const type of ['mouseup', 'click', 'auxclick'] as const)
    addEventListener(type, (event) => event.detail > 0 && caught !== null && swallow(event), true);
}

/** Feeds `input` from the page's keys and mouse. `stage` is the element that shows the world. */
export function attachKeyboardAndMouse(input: Input, stage: HTMLElement): void {
  const isOnWorld = ({ target }: Event) => target instanceof Node && stage.contains(target);
  // A tap is followed by mouse events of the browser's making.
  const follow = (event: MouseEvent) => {
    if (input.device === 'keyboard') input.pointer = [event.clientX, event.clientY];
  };
  const notice = ({ pointerType, type, movementX, movementY }: PointerEvent) => {
    if (pointerType === 'mouse' && (type === 'pointerdown' || movementX || movementY)) input.device = 'keyboard';
  };
  addEventListener('pointerdown', notice, true);
  addEventListener('pointermove', notice, true);
  // A gamepad works the menus by keys that are not trusted, and a phone's own keyboard only types.
  const noticeKey = (event: KeyboardEvent) => {
    if (event.isTrusted && !(input.device === 'touch' && isTyping(event))) input.device = 'keyboard';
  };
  addEventListener('keydown', noticeKey, true);
  attachCatcher(input);

  addEventListener('keydown', (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || worksMenu(event) || (isTyping(event) && event.code !== 'Escape')) return;
    if (input.mode !== 'menu' && input.actionsOf(event.code).length > 0) event.preventDefault();
    if (!event.repeat) input.press(event.code);
  });
  addEventListener('keyup', (event) => input.release(event.code));

  // Mouse events, because pointer events report no second button while the first is down.
  addEventListener('mousemove', follow);
  addEventListener('mousedown', (event) => {
    follow(event);
    if (!isOnWorld(event) || input.device !== 'keyboard' || input.mode === 'menu') return;
    const click = ({ 0: 'primary', 2: 'secondary' } as const)[event.button];
    if (input.mode === 'tactical' && click) input.listener.click([event.clientX, event.clientY], click);
    else input.press(`Mouse${event.button}`);
  });
  addEventListener('mouseup', (event) => {
    // The side buttons would leave the page.
    if (event.button > 2 && input.mode !== 'menu') event.preventDefault();
    input.release(`Mouse${event.button}`);
  });
  addEventListener('contextmenu', (event) => {
    if (!isTyping(event)) event.preventDefault();
  });
}
