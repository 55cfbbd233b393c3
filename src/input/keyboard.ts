import type Phaser from 'phaser';
import { isOn, isTyping } from './events.ts';
import type { Input } from './input.ts';

/** These work a menu's buttons, whatever they are bound to. */
const worksMenu = (event: KeyboardEvent) => ['Space', 'Tab'].includes(event.code) && isOn(event, '.menu');

/**
 * Takes Phaser's key events, not its `Key` objects: those go by the letter on a key instead of its place, and polling
 * them misses quick taps.
 */
export function attachKeyboard(input: Input, { keyboard }: Phaser.Input.InputPlugin): void {
  keyboard?.on('keydown', (event: KeyboardEvent) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || worksMenu(event) || (isTyping(event) && event.code !== 'Escape')) return;
    if (input.actionsOf(event.code).length === 0) {
      if (!event.repeat && !input.suspended && input.listener.key(event.code)) event.preventDefault();
      return;
    }
    if (input.mode !== 'menu') event.preventDefault();
    if (!event.repeat) input.press(event.code);
  });
  keyboard?.on('keyup', ({ code, key }: KeyboardEvent) => {
    // macOS reports no key that came up while Cmd was held.
    if (key === 'Meta') input.releaseAll();
    else input.release(code);
  });
}
