import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMenuSound } from '../Page.tsx';

const STEPS = new Map([
  ['ArrowUp', -1],
  ['ArrowLeft', -1],
  ['ArrowDown', 1],
  ['ArrowRight', 1],
]);

const itemsOf = (menu: HTMLElement) => [...menu.querySelectorAll<HTMLElement>('button, input, select')];

/** Moves the focus to the next or the previous of a menu's items. */
export function stepFocus(menu: HTMLElement, step: number): void {
  const items = itemsOf(menu);
  const current = items.indexOf(document.activeElement as HTMLElement);
  items.at(current < 0 ? 0 : (current + step) % items.length)?.focus();
}

interface MenuProps {
  class: string;
  label: string;
  /** What Esc does. */
  onBack?(): void;
  children: ComponentChildren;
}

/** A screenful of choices. It takes the focus, the arrow keys walk it, and it makes the menu sounds. */
export function Menu({ label, onBack, children, ...rest }: MenuProps) {
  const menu = useRef<HTMLElement>(null);
  const sound = useMenuSound();

  useLayoutEffect(() => {
    if (menu.current) itemsOf(menu.current)[0]?.focus();
  }, []);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const step = STEPS.get(event.code);
      const usesArrows = document.activeElement?.matches('select, input[type=text], input[type=range]');
      if (event.code === 'Escape' && onBack) {
        sound('back');
        onBack();
      } else if (step && menu.current && !usesArrows && !event.altKey) {
        event.preventDefault();
        sound('move');
        stepFocus(menu.current, step);
      }
    };
    const onClick = ({ target }: MouseEvent) => (target as Element).closest?.('.menu button') && sound('confirm');
    addEventListener('keydown', onKey);
    addEventListener('click', onClick, true);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('click', onClick, true);
    };
  });

  return (
    <section ref={menu} class={`menu ${rest.class}`} aria-label={label}>
      {children}
    </section>
  );
}
