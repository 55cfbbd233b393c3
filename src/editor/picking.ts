// A press on the map that answers a form's field.

import type { Point } from '../content/vocabulary.ts';
import { isPickup } from '../level/checks/checkedLevel.ts';
import { isStandable } from '../level/tileGrid.ts';
import type { Editor, Picking } from './editor.ts';
import { addEntities, castOf, catalogOf, isUnit, setAt, valueAt } from './model/cast.ts';
import { boxBetween, tileAt, tileUnder } from './model/grid.ts';
import { identify } from './model/ids.ts';
import { CLICK, entityUnder, type Gesture, type Press } from './press.ts';

const NEW_KEY = 'key';

const stop = (editor: Editor) => editor.set({ picking: null });

function pickEntity(editor: Editor, { path, wants, named = 'unit' }: Picking, at: Point): Gesture {
  let { level } = editor;
  let index = entityUnder(editor, at);
  const tile = tileAt(level, tileUnder(at));
  if (index === undefined && wants === 'key' && tile !== undefined && isStandable(tile)) {
    index = level.entities?.length ?? 0;
    level = addEntities(level, [{ kind: NEW_KEY, at: tileUnder(at) }]);
  }
  if (index === undefined) return CLICK;
  const { kind } = castOf(level)[index];
  if (!(named === 'unit' ? isUnit(level, kind) : isPickup(catalogOf(level), kind))) return CLICK;
  const { level: identified, id } = identify(level, index);
  if (wants !== 'ids') {
    editor.preview(setAt(identified, path, id));
    return { ...CLICK, end: () => stop(editor) };
  }
  const ids = (valueAt(level, path) ?? []) as string[];
  editor.preview(setAt(identified, path, ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
  return CLICK;
}

function pickPlace(editor: Editor, { path, wants }: Picking, at: Point): Gesture {
  const before = editor.level;
  const answerAt = (tile: Point) => {
    if (wants === 'points') return [...((valueAt(before, path) ?? []) as Point[]), tile];
    const { left, top, right, bottom } = boxBetween(tileUnder(at), tile);
    return wants === 'area' ? [left, top, right - left + 1, bottom - top + 1] : tile;
  };
  const move = (to: Point) => editor.preview(setAt(before, path, answerAt(tileUnder(to))));
  move(at);
  return wants === 'points' ? { move } : { move, end: () => stop(editor) };
}

export function pick(editor: Editor, picking: Picking, { at, erases }: Press): Gesture {
  if (!erases) return (['id', 'ids', 'key'].includes(picking.wants) ? pickEntity : pickPlace)(editor, picking, at);
  stop(editor);
  return CLICK;
}
