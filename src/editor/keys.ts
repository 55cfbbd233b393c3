import { MOVE_ACTIONS } from '../input/actions.ts';
import { swallow } from '../input/events.ts';
import { ARROW_KEYS, itemsIn, walk } from '../input/focus.ts';
import { commandFor, FILES } from './commands.ts';
import { filesInFolder } from './pickedPack.ts';
import type { EditorSession } from './session.ts';

const matches = ({ target }: Event, selector: string) => target instanceof Element && target.matches(selector);
const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=range])';

/** A gamepad sends a menu's keys. It cannot draw, so they walk the buttons and lead out. Says whether it took the key. */
function takePadKey({ code }: KeyboardEvent, session: EditorSession, root: HTMLElement): boolean {
  const direction = MOVE_ACTIONS.find((way) => ARROW_KEYS[way] === code);
  if (direction) walk(itemsIn(root.querySelector('dialog') ?? root), direction);
  else if (code !== 'Escape') return false;
  else if (session.dialog) session.show(null);
  else session.exit();
  return true;
}

/** Takes the page's keys and dropped files until `signal` aborts. It listens first, so the game never hears them. */
export function listenToPage(session: EditorSession, root: HTMLElement, signal: AbortSignal): void {
  const options = { signal, capture: true };

  function onKey(event: KeyboardEvent): void {
    if (!event.isTrusted && takePadKey(event, session, root)) return swallow(event);
    const command = commandFor(event);
    // Letters typed in a dropdown pick from it. It has no undo or clipboard of its own, so chords stay the editor's.
    const isTyping = matches(event, TEXT_FIELDS) || (matches(event, 'select') && !event.ctrlKey && !event.metaKey);
    if (!command || session.dialog) return;
    if (isTyping && event.code === 'Escape') (event.target as HTMLElement).blur();
    // No number holds a P, so a stat can be typed and tried at once.
    const playsFromNumber = command === FILES.play && matches(event, '[type=number]');
    if (isTyping && command !== FILES.export && command !== FILES.open && !playsFromNumber) return;
    if (event.code.startsWith('Arrow') && matches(event, 'input')) return;
    swallow(event);
    if (!event.repeat || command.repeats) command.run(session);
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    swallow(event);
    const files = [...event.dataTransfer.files];
    if (event.type !== 'drop' || files.length === 0) return;
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const open = (all: readonly File[]) => session.openFiles(all);
    if (entries.some(({ isDirectory }) => isDirectory))
      filesInFolder(entries).then(open, ({ message }) => session.tell(message));
    else open(files);
  }

  addEventListener('keydown', onKey, options);
  addEventListener('dragover', onDrag, options);
  addEventListener('drop', onDrag, options);
}
