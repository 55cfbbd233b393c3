import { useMemo } from 'preact/hooks';
import type { Point } from '../../content/vocabulary.ts';
import type { Playback } from './playback.ts';

/** A press that moves fewer pixels than this is a click. */
const CLICK_SLACK = 6;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 33;

const placeOf = (event: MouseEvent): Point => [event.clientX, event.clientY];

/** The middle of one or two fingers, and how far apart they are. */
function gripOf(fingers: Map<number, Point>) {
  const [a, b = a] = [...fingers.values()];
  return { at: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2] as const, span: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 };
}

/** Lies over the world: a drag moves the camera, the wheel or a pinch zooms, and a click picks a unit. */
export function Ground({ playback }: { playback: Playback }) {
  const touch = useMemo(() => ({ fingers: new Map<number, Point>(), travelled: 0 }), []);
  const { fingers } = touch;

  function press(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    touch.travelled = fingers.size > 0 ? Infinity : 0;
    fingers.set(event.pointerId, placeOf(event));
  }

  function drag(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return;
    const before = gripOf(fingers);
    fingers.set(event.pointerId, placeOf(event));
    const { at, span } = gripOf(fingers);
    const slide = [at[0] - before.at[0], at[1] - before.at[1]] as const;
    touch.travelled += Math.hypot(...slide);
    if (touch.travelled >= CLICK_SLACK) playback.camera.move(slide, span / before.span, before.at);
  }

  function lift(event: PointerEvent): void {
    if (fingers.delete(event.pointerId) && touch.travelled < CLICK_SLACK) playback.point(placeOf(event));
  }

  function turnWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    playback.camera.move([0, 0], Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), placeOf(event));
  }

  return (
    <div
      class="replay-ground"
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={lift}
      onPointerCancel={({ pointerId }) => fingers.delete(pointerId)}
      onWheel={turnWheel}
    />
  );
}
