// Only the look of the controls. `input/touch.ts` tells them apart by `data-touch`, as Phaser reports the fingers.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../content/vocabulary.ts';
import type { Action } from '../../input/actions.ts';
import type { Input } from '../../input/input.ts';
import { TOUCH_NAMES } from '../../input/keyNames.ts';
import { lengthOf, scaled } from '../../input/sticks.ts';
import { STICK_RADIUS, type TouchStick, throwTapped, thumbs, thumbsMoved } from '../../input/touch.ts';
import './touch.css';
import './throwHint.css';

const HINT_MS = 3000;

/** Centers itself where the finger lands. The knob moves by style alone, so a drag renders nothing. */
function Stick({ stick, children }: { stick: TouchStick; children?: ComponentChildren }) {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = area.current as HTMLDivElement;
    const place = (name: string, at: Point | undefined) => {
      element.style.setProperty(`--${name}-x`, at ? `${at[0]}px` : null);
      element.style.setProperty(`--${name}-y`, at ? `${at[1]}px` : null);
    };
    return thumbsMoved.listen(() => {
      const { from, moved } = thumbs.get(stick) ?? {};
      const { left, top } = element.getBoundingClientRect();
      place('base', from && [from[0] - left, from[1] - top]);
      place('knob', moved && scaled(moved, Math.min(1, STICK_RADIUS[stick] / lengthOf(moved))));
    });
  }, [stick]);

  return (
    <div ref={area} class="touch-stick" data-touch={stick}>
      <i>
        <b>{children}</b>
      </i>
    </div>
  );
}

function ThrowHint() {
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return throwTapped.listen(() => {
      setShown(true);
      clearTimeout(timer);
      timer = setTimeout(() => setShown(false), HINT_MS);
    });
  }, []);
  return isShown ? (
    <p class="throw-hint panel" role="status">
      Drag Throw to aim, then lift
    </p>
  ) : null;
}

/** Two sticks and the buttons. The pause keeps only what it can use, so that the world can be tapped. */
export function TouchControls({ input }: { input: Input }) {
  const isLive = input.mode === 'live';
  // The menu opens on a click, once the finger is up, or that tap would go on to land in it.
  const buttons = (...actions: Action[]) =>
    actions.map((action) => (
      <button
        key={action}
        type="button"
        tabIndex={-1}
        data-touch={action}
        data-repeats
        onClick={action === 'menu' ? () => input.tap(action) : undefined}
      >
        {TOUCH_NAMES[action]}
      </button>
    ));
  return (
    <div class="touch-controls">
      {isLive && <Stick stick="move" />}
      {isLive && <Stick stick="aim" />}
      <div class="touch-safe">
        {isLive && buttons('dodge', 'reload', 'melee', 'callShot', 'heal', 'use')}
        <Stick stick="throw">{TOUCH_NAMES.throw}</Stick>
        {buttons('grenade', 'weapon', 'pause', 'menu')}
        <ThrowHint />
      </div>
    </div>
  );
}
