import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from './format.ts';

const PAGE = 40;

interface PagedProps<Item> {
  items: readonly Item[];
  /** An item that must be among those shown. */
  reaches?: number | null;
  children(item: Item, index: number): ComponentChildren;
}

/** A level can hold thousands of anything, so a list shows a page at a time. */
export function Paged<Item>({ items, reaches, children }: PagedProps<Item>) {
  const [pages, setPages] = useState(1);
  const shown = pages * PAGE;
  const stray = reaches && reaches >= shown && reaches < items.length ? children(items[reaches], reaches) : null;
  return (
    <>
      {items.slice(0, shown).map(children)}
      {stray}
      {items.length > shown && (
        <button type="button" class="show-more" data-repeats onClick={() => setPages(pages * 4)}>
          Show more of {grouped(items.length)}
        </button>
      )}
    </>
  );
}
