// Walks a menu by direction, for the arrow keys and the gamepad alike.
export type Direction = 'up' | 'down' | 'left' | 'right';

export const ARROW_KEYS: Readonly<Record<Direction, string>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};

const FOCUSABLE = 'button, input, select, textarea, summary, a[href], [tabindex="0"]';
/** Edges that overlap by less than this many pixels are only touching. */
const SLACK = 2;

export const itemsIn = (scope: Element): HTMLElement[] =>
  [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (item) => !item.matches(':disabled, [inert] *') && item.getClientRects().length > 0,
  );

/** A checkbox or the like stands for its whole label. */
const boxOf = (item: Element) => (item.closest('label') ?? item).getBoundingClientRect();

/** How far ahead `to` lies, if it is in line with `from`. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[direction];
  const [start, end] =
    direction === 'up' || direction === 'down' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const overlap = Math.min(from[end], to[end]) - Math.max(from[start], to[start]);
  return ahead > -SLACK && overlap > SLACK ? ahead + Math.abs(from[start] - to[start]) / 1000 : Infinity;
}

/** Left and right turn a slider or a list. Says whether `item` is one. */
function adjust(item: Element, step: number): boolean {
  if (item instanceof HTMLInputElement && item.type === 'range') item.stepUp(step);
  else if (item instanceof HTMLSelectElement)
    item.selectedIndex = Math.max(0, Math.min(item.length - 1, item.selectedIndex + step));
  else return false;
  for (const type of ['input', 'change']) item.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Goes to the nearest item that way or, with none, to the next in the page's order, so that all can be reached. */
export function walk(items: readonly HTMLElement[], direction: Direction): void {
  // The focus may also rest on something that is no item, such as a heading.
  const resting = document.querySelector<HTMLElement>('.menu [tabindex="-1"]:focus');
  const current = items.find((item) => item === document.activeElement) ?? resting;
  const step = direction === 'up' || direction === 'left' ? -1 : 1;
  if (!current) return items.at(0)?.focus();
  if ((direction === 'left' || direction === 'right') && adjust(current, step)) return;
  const from = boxOf(current);
  const [nearest] = items
    .map((item) => ({ item, away: distance(from, boxOf(item), direction) }))
    .filter(({ item, away }) => item !== current && away < Infinity)
    .sort((a, b) => a.away - b.away);
  (nearest?.item ?? items.at((items.indexOf(current) + step) % items.length))?.focus();
}

/** Scrolls what holds the focus, or else the first thing in a menu that has more to show. */
export function scrollMenu(pixels: number): void {
  const scrolls = (part: Element) =>
    part.scrollHeight > part.clientHeight + SLACK && /auto|scroll/.test(getComputedStyle(part).overflowY);
  const parts = [...document.querySelectorAll('.menu, .menu *')].filter(scrolls);
  (parts.findLast((part) => part.contains(document.activeElement)) ?? parts.at(-1))?.scrollBy(0, pixels);
}
