// A gamepad works the page by the keys that a keyboard would, so a menu has one way in.
import { ARROW_KEYS, type Direction, itemsIn, walk } from './focus.ts';

const REPEAT_MS = { first: 400, next: 110 };

/** Says whether anything took the key. */
export function sendKey(code: string): boolean {
  const target = document.activeElement ?? document.body;
  const options = { code, key: code, bubbles: true, cancelable: true };
  const isTaken = !target.dispatchEvent(new KeyboardEvent('keydown', options));
  dispatchEvent(new KeyboardEvent('keyup', options));
  return isTaken;
}

export function sendArrow(direction: Direction): void {
  if (!sendKey(ARROW_KEYS[direction])) walk(itemsIn(document.body), direction);
}

export function activateFocused(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused !== document.body) focused.click();
  else sendArrow('down');
}

/** Turns a held direction into steps, as a keyboard repeats a held key. */
export class Repeater {
  #held: Direction | undefined;
  #waitMs = 0;

  step(direction: Direction | undefined, elapsedMs: number): Direction | undefined {
    const isNew = direction !== this.#held;
    this.#held = direction;
    this.#waitMs -= elapsedMs;
    if (!isNew && this.#waitMs > 0) return undefined;
    this.#waitMs = isNew ? REPEAT_MS.first : REPEAT_MS.next;
    return direction;
  }

  /** A direction that is held over from play does not move the menu that opens under it. */
  ignore(direction: Direction | undefined): void {
    this.#held = direction;
    this.#waitMs = Infinity;
  }
}
