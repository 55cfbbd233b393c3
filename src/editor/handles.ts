// The knobs on the map: one on each edge of the grid, and one that turns the selected unit.
import type { Point } from '../content/vocabulary.ts';
import { LIMITS } from '../level/limits.ts';
import { clamp } from '../view/maths.ts';
import type { Editor } from './editor.ts';
import { changeEntities, isUnit, turnedToward } from './model/cast.ts';
import { type Box, boxOf } from './model/grid.ts';
import { resize } from './model/resize.ts';
import type { Gesture } from './press.ts';

export interface Handle {
  readonly role: keyof Box | 'turn';
  readonly at: Point;
}

/** In pixels: a knob's size, and the room around it that still counts as on it. */
export const HANDLE_RADIUS = 9;
const HANDLE_MARGIN = 5;

export function handlesOf(editor: Editor): Handle[] {
  const { level, camera, selection, tool } = editor;
  if (editor.picking) return [];
  const { left, top, right, bottom } = boxOf(level);
  const gap = 0.5 + (HANDLE_RADIUS + HANDLE_MARGIN) / camera.scale;
  const [x, y] = [clamp(camera.center[0], left, right), clamp(camera.center[1], top, bottom)];
  const handles: Handle[] = [
    { role: 'left', at: [left - gap, y] },
    { role: 'right', at: [right + gap, y] },
    { role: 'top', at: [x, top - gap] },
    { role: 'bottom', at: [x, bottom + gap] },
  ];
  const [unit] = tool === 'select' && selection.length === 1 ? editor.selected : [];
  if (!unit || !isUnit(level, unit.kind)) return handles;
  const [angle, arm] = [((unit.facing ?? 0) * Math.PI) / 180, gap + 0.75];
  return [...handles, { role: 'turn', at: [unit.at[0] + Math.cos(angle) * arm, unit.at[1] + Math.sin(angle) * arm] }];
}

export const handleAt = (editor: Editor, [x, y]: Point): Handle | undefined =>
  handlesOf(editor).find(
    ({ at }) => Math.hypot(at[0] - x, at[1] - y) * editor.camera.scale <= HANDLE_RADIUS + HANDLE_MARGIN,
  );

/** Resizes the grid, while the camera stays on the same ground. */
export function resizeTo(editor: Editor, box: Box): void {
  const { camera } = editor;
  if (JSON.stringify(box) === JSON.stringify(boxOf(editor.level))) return;
  camera.center = [camera.center[0] - box.left, camera.center[1] - box.top];
  editor.change((level) => resize(level, box));
}

function dragEdge(editor: Editor, edge: keyof Box, from: Point): Gesture {
  const box = boxOf(editor.level);
  const axis = edge === 'left' || edge === 'right' ? 0 : 1;
  const last = axis === 0 ? box.right : box.bottom;
  const [least, most] = edge === 'left' || edge === 'top' ? [last + 1 - LIMITS.side, last] : [0, LIMITS.side - 1];
  return {
    move(to) {
      editor.band = { ...box, [edge]: clamp(box[edge] + Math.round(to[axis] - from[axis]), least, most) };
      editor.viewChanged.send();
    },
    end: () => resizeTo(editor, editor.band ?? box),
  };
}

export function grabHandle(editor: Editor, at: Point): Gesture | undefined {
  const handle = handleAt(editor, at);
  if (handle?.role !== 'turn') return handle && dragEdge(editor, handle.role, at);
  const { level, selection } = editor;
  return { move: (to) => editor.preview(changeEntities(level, selection, (unit) => turnedToward(unit, to))) };
}
