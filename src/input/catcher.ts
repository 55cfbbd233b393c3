import { isOn, swallow } from './events.ts';
import type { Input } from './input.ts';

/** Hands the next key or mouse button to `input.catcher`, and hides the whole of that press from the page. */
export function attachCatcher(input: Input): void {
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
  const onButton = (event: MouseEvent) => {
    if (event.button > 0 || isOn(event, '[data-listening]'))
      return onPress(event, input.device === 'touch' ? 'Escape' : `Mouse${event.button}`);
    // A left click anywhere else is meant for what it lands on.
    caught = null;
    input.catcher?.('Escape');
  };
  addEventListener('keydown', onKey, true);
  addEventListener('keyup', (event) => event.code === caught && swallow(event), true);
  addEventListener('mousedown', onButton, true);
  for (const type of ['mouseup', 'click', 'auxclick'] as const)
    addEventListener(type, (event) => event.detail > 0 && caught !== null && swallow(event), true);
}
