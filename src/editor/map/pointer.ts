// Mouse, pen and fingers on the map. One pointer uses the tool; a second finger turns that into panning and zooming.
import type { Point } from '../../content/vocabulary.ts';
import { clamp } from '../../view/maths.ts';
import type { Editor } from '../editor.ts';
import { beginGesture } from '../gestures.ts';
import type { Gesture } from '../press.ts';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** In pixels of scrolling: one line, the most that one event counts for, and what zooms by a factor of e. */
const WHEEL = { line: 30, most: 200, perZoom: 450, pinchGain: 5 };

function spreadOf(points: readonly Point[]) {
  const [[x1, y1], [x2, y2] = [x1, y1]] = points;
  return { middle: [(x1 + x2) / 2, (y1 + y2) / 2] as const, span: Math.hypot(x2 - x1, y2 - y1) };
}

export function listenToPointer(map: HTMLElement, editor: Editor, signal: AbortSignal): void {
  const { camera } = editor;
  const down = new Map<number, Point>();
  let gesture: Gesture | 'panning' | null = null;
  /** The level that the gesture began on. An undo or a key's edit in mid-drag ends it. */
  let base = editor.committed;
  let holdsSpace = false;

  function pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = map.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function onDown(event: PointerEvent): void {
    event.preventDefault();
    map.focus({ preventScroll: true });
    map.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(event));
    base = editor.committed;
    if (down.size > 1 || holdsSpace || event.button === MIDDLE_BUTTON || (editor.tool === 'pan' && !editor.picking)) {
      gesture = 'panning';
      return editor.cancel();
    }
    const at = camera.toLevel(pixelOf(event));
    const { shiftKey: adds, altKey: samples } = event;
    gesture = beginGesture(editor, { at, adds, samples, erases: event.button === RIGHT_BUTTON });
  }

  function onMove(event: PointerEvent): void {
    const pixel = pixelOf(event);
    if (gesture === 'panning' && down.has(event.pointerId)) {
      const before = spreadOf([...down.values()]);
      const after = spreadOf([...down.set(event.pointerId, pixel).values()]);
      camera.pan(after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]);
      if (before.span > 0 && after.span > 0) camera.zoom(after.span / before.span, after.middle);
    } else if (down.has(event.pointerId)) down.set(event.pointerId, pixel);
    editor.hover = camera.toLevel(pixel);
    if (gesture !== 'panning' && editor.committed === base) gesture?.move(editor.hover);
    editor.viewChanged.send();
  }

  function onUp(event: PointerEvent): void {
    if (!down.delete(event.pointerId) || down.size > 0) return;
    if (event.type === 'pointerup' && gesture && gesture !== 'panning' && editor.committed === base) {
      gesture.end?.();
      editor.commit();
    } else editor.cancel();
    gesture = null;
  }

  function onLeave(): void {
    editor.hover = null;
    editor.viewChanged.send();
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.line;
    // A pinch on a touchpad arrives as a wheel with Ctrl, in small steps.
    const turned = clamp(event.deltaY * unit * (event.ctrlKey ? WHEEL.pinchGain : 1), -WHEEL.most, WHEEL.most);
    camera.pan(-event.deltaX * unit, 0);
    camera.zoom(Math.exp(-turned / WHEEL.perZoom), pixelOf(event));
    editor.viewChanged.send();
  }

  function onKey(event: KeyboardEvent): void {
    if (event.code !== 'Space' || (event.target instanceof Element && event.target.matches('input, textarea'))) return;
    holdsSpace = event.type === 'keydown';
    // Over the map, Space pans and must not also press the button that was last clicked.
    if (editor.hover && map.offsetParent) event.preventDefault();
  }

  const options = { signal, passive: false };
  map.addEventListener('pointerdown', onDown, options);
  map.addEventListener('pointermove', onMove, options);
  map.addEventListener('pointerleave', onLeave, options);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    map.addEventListener(type, onUp, options);
  }
  map.addEventListener('wheel', onWheel, options);
  map.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, options);
  addEventListener(
    'blur',
    () => {
      holdsSpace = false;
    },
    options,
  );
}
