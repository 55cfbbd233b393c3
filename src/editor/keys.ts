import { commandFor, FILES } from './commands.ts';
import type { Workshop } from './workshop.ts';

const matches = ({ target }: Event, selector: string) => target instanceof Element && target.matches(selector);
const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=range])';

/** Takes the page's keys and dropped files until `signal` aborts. It listens first, so the game never hears them. */
export function listenToPage(workshop: Workshop, signal: AbortSignal): void {
  const options = { signal, capture: true };

  function onKey(event: KeyboardEvent): void {
    const command = commandFor(event);
    const isTyping = matches(event, TEXT_FIELDS);
    if (!command || workshop.dialog) return;
    if (isTyping && event.code === 'Escape') (event.target as HTMLElement).blur();
    // No number holds a P, so a stat can be typed and tried at once.
    const playsFromNumber = command === FILES.play && matches(event, '[type=number]');
    if (isTyping && command !== FILES.export && command !== FILES.open && !playsFromNumber) return;
    if (event.code.startsWith('Arrow') && matches(event, 'select, input')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat || command.repeats) command.run(workshop);
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const files = [...event.dataTransfer.files];
    if (event.type === 'drop' && files.length > 0) workshop.show({ name: 'open', files });
  }

  addEventListener('keydown', onKey, options);
  addEventListener('dragover', onDrag, options);
  addEventListener('drop', onDrag, options);
}
