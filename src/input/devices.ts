import { type Settings, settingsChanged } from '../storage/settings.ts';
import { bindingsWith } from './bindings.ts';
import { PadReader } from './gamepad.ts';
import type { Input } from './input.ts';
import { attachKeyboardAndMouse } from './keyboardAndMouse.ts';
import { watchLayout } from './layout.ts';
import { attachTouch } from './touch.ts';

/** Feeds `input` from the keyboard, mouse, gamepad and touch screen. `stage` is the element that shows the world. */
export function attachDevices(input: Input, stage: HTMLElement, settings: Settings): void {
  const bind = () => {
    input.bindings = bindingsWith(settings.bindings);
  };
  bind();
  settingsChanged.listen(bind);

  watchLayout(input.renamed);
  attachKeyboardAndMouse(input, stage);
  attachTouch(input, stage);
  addEventListener('blur', () => input.loseFocus());
  document.addEventListener('visibilitychange', () => document.hidden && input.loseFocus());

  const pads = new PadReader(input, settings);
  let polledAt = performance.now();
  const poll = (now: number) => {
    requestAnimationFrame(poll);
    pads.poll(Math.max(0, now - polledAt));
    polledAt = now;
  };
  requestAnimationFrame(poll);
}
