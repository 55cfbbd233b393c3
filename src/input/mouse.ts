import type Phaser from 'phaser';
import { browserStore } from '../storage/store.ts';
import { pointsInPause } from './bindings.ts';
import { isTyping } from './events.ts';
import type { Input } from './input.ts';

const FIREFOX_MENU =
  'Firefox keeps Shift + right click for its own menu, so the game paused. While you sprint, throw with a key.';

export function attachMouse(input: Input, plugin: Phaser.Input.InputPlugin): void {
  const on = (types: readonly string[], listener: (event: MouseEvent) => void) => {
    for (const type of types)
      plugin.on(type, ({ event }: Phaser.Input.Pointer) => event instanceof MouseEvent && listener(event));
  };

  // A tap is followed by mouse events of the browser's making.
  on(['pointermove', 'pointerdown', 'pointerdownoutside'], ({ clientX, clientY }) => {
    if (input.device === 'keyboard') input.pointer = [clientX, clientY];
  });
  on(['pointerdown'], ({ button, shiftKey, clientX, clientY }) => {
    if (input.device !== 'keyboard' || input.mode === 'menu') return;
    const code = `Mouse${button}`;
    if (code === 'Mouse0' && input.listener.claimClick?.([clientX, clientY])) return;
    if (code === 'Mouse2' && shiftKey && plugin.manager.game.device.browser.firefox) {
      // Firefox sends no event to cancel, and its menu takes the releases of whatever is held.
      input.loseFocus();
      browserStore.tell(FIREFOX_MENU);
    } else if (input.mode === 'tactical' && pointsInPause(code, input.bindings))
      input.listener.click([clientX, clientY], code === 'Mouse0' ? 'primary' : 'secondary');
    else input.press(code);
  });
  on(['pointerup', 'pointerupoutside'], (event) => {
    // The side buttons would leave the page.
    if (event.button > 2 && input.mode !== 'menu') event.preventDefault();
    input.release(`Mouse${event.button}`);
  });
  addEventListener('contextmenu', (event) => {
    if (!isTyping(event)) event.preventDefault();
  });
}
