import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MOVE_ACTIONS } from '../../input/actions.ts';
import { ARROW_KEYS, itemsIn, walk } from '../../input/focus.ts';
import { useMenuSound } from '../Page.tsx';

/** Messages float over every menu, and their buttons are walked with it. */
const MESSAGES = '.problems, .notices';

/** The last one gets the keys, and the others are inert. */
const openMenus: HTMLElement[] = [];

/** In text, the arrows that move the caret are not the menu's. */
function movesCaret({ target, code, isTrusted }: KeyboardEvent): boolean {
  const fields = /Left|Right/.test(code) ? 'textarea, input:is([type=text], [type=number], [type=url])' : 'textarea';
  return isTrusted && target instanceof Element && target.matches(fields);
}

interface MenuProps {
  class: string;
  label: string;
  /** What Esc and the gamepad's B do. Without it, they are the screen's `menu` action. */
  onBack?(): void;
  children: ComponentChildren;
}

/** A screenful of choices. It takes the focus, the arrow keys and the gamepad walk it, and it makes the menu sounds. */
export function Menu({ label, onBack, children, ...rest }: MenuProps) {
  const section = useRef<HTMLElement>(null);
  const sound = useMenuSound();
  const latest = useRef({ onBack, sound });
  latest.current = { onBack, sound };

  useLayoutEffect(() => {
    const menu = section.current as HTMLElement;
    const opener = document.activeElement as HTMLElement | null;
    openMenus.at(-1)?.setAttribute('inert', '');
    openMenus.push(menu);
    if (!menu.contains(opener)) (menu.querySelector<HTMLElement>('[autofocus]') ?? itemsIn(menu).at(0))?.focus();

    const onKey = (event: KeyboardEvent) => {
      const { onBack, sound } = latest.current;
      const direction = MOVE_ACTIONS.find((way) => ARROW_KEYS[way] === event.code);
      if (openMenus.at(-1) !== menu || event.altKey) return;
      if (event.code === 'Escape' && onBack && !event.repeat) {
        sound('back');
        onBack();
      } else if (direction && !movesCaret(event)) {
        sound('move');
        walk([menu, ...document.querySelectorAll(MESSAGES)].flatMap(itemsIn), direction);
      } else return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const onClick = ({ target }: MouseEvent) =>
      (target as Element).closest('button') && latest.current.sound('confirm');
    addEventListener('keydown', onKey, true);
    menu.addEventListener('click', onClick, true);
    return () => {
      removeEventListener('keydown', onKey, true);
      openMenus.splice(openMenus.indexOf(menu), 1);
      openMenus.at(-1)?.removeAttribute('inert');
      if (openMenus.at(-1)?.contains(opener)) opener?.focus();
    };
  }, []);

  return (
    <section ref={section} class={`menu ${rest.class}`} aria-label={label}>
      {children}
    </section>
  );
}
