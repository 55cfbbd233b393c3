import type Phaser from 'phaser';
import { type Settings, settingsChanged } from '../storage/settings.ts';
import { bindingsWith } from './bindings.ts';
import { attachCatcher } from './catcher.ts';
import type { Couch } from './couch.ts';
import { PadReader, padsOf } from './gamepad.ts';
import type { Input } from './input.ts';
import { attachKeyboard } from './keyboard.ts';
import { watchLayout } from './layout.ts';
import { attachMouse } from './mouse.ts';
import { ignoreSecondClicks } from './secondClicks.ts';
import { attachTouch } from './touch.ts';

/** Prompts name the device last used. This listens ahead of the menus, which keep some events from Phaser. */
function watchDevice(input: Input): void {
  if (matchMedia('(pointer: coarse)').matches) input.device = 'touch';
  const onPointer = ({ pointerType, type, movementX, movementY }: PointerEvent) => {
    if (pointerType !== 'mouse') input.device = 'touch';
    else if (type === 'pointerdown' || movementX || movementY) input.device = 'keyboard';
  };
  addEventListener('pointerdown', onPointer, true);
  addEventListener('pointermove', onPointer, true);
  // A gamepad works the menus by keys that are not trusted, and a phone's own keyboard only types.
  const onKey = ({ isTrusted, target }: KeyboardEvent) => {
    if (isTrusted && !(input.device === 'touch' && target instanceof HTMLInputElement)) input.device = 'keyboard';
  };
  addEventListener('keydown', onKey, true);
}

/** Feeds `input` from Phaser's keyboard, pointers and gamepads. Call what it returns at the start of each frame. */
export function attachDevices(input: Input, couch: Couch, plugin: Phaser.Input.InputPlugin, settings: Settings) {
  const bind = () => {
    input.bindings = bindingsWith(settings.bindings);
  };
  bind();
  settingsChanged.listen(bind);

  watchLayout(input.renamed);
  watchDevice(input);
  ignoreSecondClicks();
  attachCatcher(input);
  attachKeyboard(input, plugin);
  attachMouse(input, plugin);
  const dropLostFingers = attachTouch(input, plugin);
  for (const type of ['blur', 'hidden']) plugin.manager.game.events.on(type, () => input.loseFocus());

  const pads = new PadReader(input, settings);
  return (elapsedMs: number): void => {
    dropLostFingers();
    pads.poll(elapsedMs, couch.poll(elapsedMs, padsOf(plugin)));
  };
}
