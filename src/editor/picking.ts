// A press on the map that answers a form's field.

import type { Point } from '../content/vocabulary.ts';
import type { LevelDocument } from '../level/schema.ts';
import { isStandable } from '../level/tileGrid.ts';
import { type Editor, namesOne, type Picking } from './editor.ts';
import { addEntities, setAt, valueAt } from './model/cast.ts';
import { boxBetween, tileAt, tileUnder } from './model/grid.ts';
import { accept, type Offer, offersOf } from './model/ids.ts';
import { CLICK, entityUnder, type Gesture, offerUnder, type Press } from './press.ts';

const NEW_KEY = 'key';

const stop = (editor: Editor) => editor.set({ picking: null });

/** A new key, if the tile is free for one. */
function keyAt(editor: Editor, at: Point): { level: LevelDocument; offer: Offer | undefined } | undefined {
  const tile = tileAt(editor.level, tileUnder(at));
  if (tile === undefined || !isStandable(tile) || entityUnder(editor, at) !== undefined) return undefined;
  const key = { kind: NEW_KEY, at: tileUnder(at) };
  const level = addEntities(editor.level, [key]);
  return { level, offer: offersOf(level, 'pickup').find(({ entity }) => entity === key) };
}

function pickEntity(editor: Editor, { path, wants, named = 'unit' }: Picking, at: Point): Gesture {
  const found = { level: editor.level, offer: offerUnder(editor, named, at) };
  const { level, offer } = (!found.offer && wants === 'key' && keyAt(editor, at)) || found;
  if (!offer) return CLICK;
  const [identified, id] = [accept(level, offer), offer.id];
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
  if (!erases) return (namesOne(picking) ? pickEntity : pickPlace)(editor, picking, at);
  stop(editor);
  return CLICK;
}
