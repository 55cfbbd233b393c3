import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../content/vocabulary.ts';
import type { Action } from '../../input/actions.ts';
import type { Input } from '../../input/input.ts';
import { TOUCH_NAMES } from '../../input/keyNames.ts';
import { lengthOf, scaled } from '../../input/sticks.ts';
import { dragStick, hold, liftStick, type TouchStick } from '../../input/touch.ts';
import './touch.css';

/** Pixels of drag for a full push. A throw needs more, since its length sets the distance. */
const RADIUS: Record<TouchStick, number> = { move: 44, aim: 44, throw: 84 };

/** Centers itself where the finger lands. The knob moves by style alone, so a drag renders nothing. */
function Stick({ input, stick, children }: { input: Input; stick: TouchStick; children?: ComponentChildren }) {
  const finger = useRef<{ id: number; from: Point } | null>(null);
  const area = useRef<HTMLDivElement>(null);
  const place = (name: string, at: Point | null) => {
    area.current?.style.setProperty(`--${name}-x`, at && `${at[0]}px`);
    area.current?.style.setProperty(`--${name}-y`, at && `${at[1]}px`);
  };
  const lift = (isBrokenOff: boolean) => {
    if (finger.current) liftStick(input, stick, isBrokenOff);
    finger.current = null;
    place('base', null);
    place('knob', null);
  };
  useLayoutEffect(() => () => lift(true), []);

  const land = ({ pointerId, clientX, clientY }: PointerEvent) => {
    if (finger.current || !area.current) return;
    const { left, top } = area.current.getBoundingClientRect();
    finger.current = { id: pointerId, from: [clientX, clientY] };
    place('base', [clientX - left, clientY - top]);
  };
  const drag = ({ pointerId, clientX, clientY }: PointerEvent) => {
    if (finger.current?.id !== pointerId) return;
    const moved: Point = [clientX - finger.current.from[0], clientY - finger.current.from[1]];
    dragStick(input, stick, scaled(moved, 1 / RADIUS[stick]));
    place('knob', scaled(moved, Math.min(1, RADIUS[stick] / lengthOf(moved))));
  };
  const leave = ({ pointerId, type }: PointerEvent) =>
    finger.current?.id === pointerId && lift(type === 'pointercancel');

  return (
    <div
      ref={area}
      class="touch-stick"
      data-touch={stick}
      onPointerDown={land}
      onPointerMove={drag}
      onPointerUp={leave}
      onPointerCancel={leave}
    >
      <i>
        <b>{children}</b>
      </i>
    </div>
  );
}

/** Goes by pointer events, since a second finger makes no click. */
function TouchButton({ input, action }: { input: Input; action: Action }) {
  const release = () => hold(input, action, false);
  useLayoutEffect(() => release, []);
  // The menu opens once the finger is up, or that tap would go on to land in it.
  const handlers =
    action === 'menu'
      ? { onTouchEnd: (event: Event) => event.preventDefault(), onPointerUp: () => input.tap(action) }
      : { onPointerDown: () => hold(input, action, true), onPointerUp: release, onPointerCancel: release };
  return (
    <button type="button" tabIndex={-1} data-touch={action} {...handlers}>
      {TOUCH_NAMES[action]}
    </button>
  );
}

/** Two sticks and the buttons. The pause keeps only what it can use, so that the world can be tapped. */
export function TouchControls({ input }: { input: Input }) {
  const isLive = input.mode === 'live';
  const buttons = (...actions: Action[]) =>
    actions.map((action) => <TouchButton key={action} input={input} action={action} />);
  return (
    <div class="touch-controls">
      {isLive && <Stick input={input} stick="move" />}
      {isLive && <Stick input={input} stick="aim" />}
      <div class="touch-safe">
        {isLive && buttons('dodge', 'reload', 'melee', 'heal', 'use')}
        <Stick input={input} stick="throw">
          {TOUCH_NAMES.throw}
        </Stick>
        {buttons('grenade', 'weapon', 'pause', 'menu')}
      </div>
    </div>
  );
}
