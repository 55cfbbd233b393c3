import type { Settings } from '../storage/settings.ts';
import type { Input } from './input.ts';
import { attachKeyboardAndMouse } from './keyboardAndMouse.ts';

export function attachDevices(input: Input, stage: HTMLElement, _settings: Settings): void {
  attachKeyboardAndMouse(input, stage);
}
