import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../../ui/format.ts';
import { type Path, startsWith } from '../model/paths.ts';
import { Icon } from '../panels/Icon.tsx';
import { useEditor } from './inputs.tsx';

interface CardProps {
  top: ComponentChildren;
  children: ComponentChildren;
}

export const Card = ({ top, isOpen, children }: CardProps & { isOpen?: boolean }) => (
  <div class={classes('ed-card', isOpen && 'open')}>
    <div class="ed-card-top">{top}</div>
    {children}
  </div>
);

/** A card of which only one is open at a time. `top` is its summary, and `tools` stand beside that. */
export function ClosingCard({ path, top, tools, children }: CardProps & { path: Path; tools: ComponentChildren }) {
  const editor = useEditor();
  const card = useRef<HTMLDivElement>(null);
  const isOpen = startsWith(editor.opened, path);
  useLayoutEffect(() => {
    if (isOpen) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen && editor.opened]);
  return (
    <div ref={card} class={classes('ed-card', isOpen && 'open')}>
      <div class="ed-card-top">
        <button
          type="button"
          class="ed-summary"
          aria-expanded={isOpen}
          onClick={() => editor.set({ opened: isOpen ? null : path, picking: null })}
        >
          {top}
        </button>
        {tools}
      </div>
      {isOpen && children}
    </div>
  );
}

interface MoveProps {
  /** The item's, which ends in its index. */
  path: Path;
  label: string;
  count: number;
  onMove(to: number): void;
}

/** The focus goes along with the item, so that Enter moves it on. */
export function MoveButtons({ path, label, count, onMove }: MoveProps) {
  const index = Number(path.at(-1));
  const button = (way: 'up' | 'down', to: number) => {
    const idAt = (place: number) => `ed-move ${[...path.slice(0, -1), place]} ${way}`;
    const isAtEnd = to < 0 || to >= count;
    const move = () => {
      onMove(to);
      // The list is drawn again in a microtask, which this one follows.
      queueMicrotask(() => document.querySelector<HTMLElement>(`[data-move="${CSS.escape(idAt(to))}"]`)?.focus());
    };
    return (
      <button
        type="button"
        class="ed-move"
        data-move={idAt(index)}
        title={`Move ${label} ${way}`}
        aria-label={`Move ${label} ${way}`}
        aria-disabled={isAtEnd}
        onClick={isAtEnd ? undefined : move}
      >
        <Icon name={way} />
      </button>
    );
  };
  return count < 2 ? null : (
    <>
      {button('up', index - 1)}
      {button('down', index + 1)}
    </>
  );
}
