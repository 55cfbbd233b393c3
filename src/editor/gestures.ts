// What a press on the map does, with each tool. Positions are in tiles.

import { TILE } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';
import type { EntityData, LevelDocument } from '../level/schema.ts';
import { type Editor, paints } from './editor.ts';
import { furnish, grabPiece, openGround, placeLamp } from './furnishing.ts';
import { grabHandle } from './handles.ts';
import { lockDoor, placeSwitch, unlockDoor } from './locks.ts';
import {
  addEntities,
  castOf,
  changeEntities,
  isUnit,
  moved,
  setAt,
  shifted,
  turnedToward,
  valueAt,
} from './model/cast.ts';
import { pieceAt, withoutUprooted } from './model/furniture.ts';
import { boxBetween, line, outline, paint, region, tileAt, tileUnder } from './model/grid.ts';
import { markAt } from './model/marks.ts';
import type { Path } from './model/paths.ts';
import { pick } from './picking.ts';
import { CLICK, entityUnder, type Gesture, type Press, stepsBetween } from './press.ts';

/** In tiles. A shorter drag from a new unit is only an unsteady click. */
const TURNING_DRAG = 0.8;

function draw(editor: Editor, { at, erases }: Press): Gesture {
  const { tool, brushSize, level: before } = editor;
  const tile = erases ? TILE.floor : editor.tile;
  const start = tileUnder(at);
  const show = (painted: LevelDocument) => editor.preview(withoutUprooted(before, painted));
  if (tool === 'fill') {
    show(paint(before, region(before, start), tile));
    return CLICK;
  }
  let last: Point | undefined;
  const move = (to: Point) => {
    const end = tileUnder(to);
    if (last?.[0] === end[0] && last[1] === end[1]) return;
    const box = boxBetween(start, end);
    if (tool === 'rectangle' || tool === 'room') editor.band = box;
    if (tool === 'brush') show(paint(editor.level, line(last ?? start, end, brushSize), tile));
    else if (tool === 'line') show(paint(before, line(start, end, brushSize), tile));
    else if (tool === 'rectangle') show(paint(before, [box], tile));
    else show(paint(paint(before, [box], TILE.floor), outline(box), tile));
    last = end;
  };
  move(at);
  return { move };
}

/** Dragging on from a new unit turns it. */
function place(editor: Editor, at: Point): Gesture {
  const { level: before, kind } = editor;
  const entity: EntityData = { kind, at: tileUnder(at) };
  if (tileAt(before, entity.at) === undefined) return CLICK;
  const show = (placed: EntityData) => editor.preview(addEntities(before, [placed]), [before.entities?.length ?? 0]);
  show(entity);
  editor.set({ tab: 'entity' });
  return {
    move(to) {
      const isFarEnough = Math.hypot(to[0] - entity.at[0], to[1] - entity.at[1]) >= TURNING_DRAG;
      if (isFarEnough && isUnit(before, kind)) show(turnedToward(entity, to));
    },
  };
}

function dragEntities(editor: Editor, index: number, { at, adds }: Press): Gesture {
  const isSelected = editor.selection.includes(index);
  if (adds) {
    editor.select(isSelected ? editor.selection.filter((other) => other !== index) : [...editor.selection, index]);
    return CLICK;
  }
  editor.select(isSelected ? editor.selection : [index]);
  const { level: before, selection } = editor;
  return {
    move: (to) => editor.preview(changeEntities(before, selection, (entity) => moved(entity, stepsBetween(at, to)))),
  };
}

/** Drags a position, or an area by its first two numbers. */
function dragPlace(editor: Editor, path: Path, from: Point): Gesture {
  const before = editor.level;
  const [x, y, ...size] = valueAt(before, path) as number[];
  return {
    move(to) {
      const by = stepsBetween(from, to);
      editor.preview(by[0] || by[1] ? setAt(before, path, [...shifted([x, y], by), ...size]) : before);
    },
  };
}

function dragBand(editor: Editor, { at, adds }: Press): Gesture {
  const kept = adds ? editor.selection : [];
  editor.select(kept);
  return {
    end() {
      const { band } = editor;
      const isClick = !band || (band.left === band.right && band.top === band.bottom);
      if (isClick && editor.selection.length === 0) openGround(editor, at);
    },
    move(to) {
      const band = boxBetween(tileUnder(at), tileUnder(to));
      const inside = castOf(editor.level).flatMap((entity, index) => {
        const [x, y] = tileUnder(entity.at);
        return x >= band.left && x <= band.right && y >= band.top && y <= band.bottom ? index : [];
      });
      editor.band = band;
      editor.select([...new Set([...kept, ...inside])]);
    },
  };
}

function select(editor: Editor, press: Press): Gesture {
  const { at } = press;
  const index = entityUnder(editor, at);
  if (index !== undefined) return dragEntities(editor, index, press);
  const [only] = editor.selection.length === 1 ? editor.selection : [];
  const patrol = castOf(editor.level)[only]?.patrol ?? [];
  const stop = patrol.findIndex((point) => stepsBetween(point, at).every((step) => step === 0));
  if (stop >= 0) return dragPlace(editor, ['entities', only, 'patrol', stop], at);
  const mark = markAt(editor.level, at, editor.opened);
  if (!mark) return grabPiece(editor, at) ?? dragBand(editor, press);
  editor.select([]);
  editor.show(mark.path);
  return dragPlace(editor, mark.path, at);
}

function sample(editor: Editor, at: Point): Gesture {
  const { level, tool } = editor;
  const entity = castOf(level)[entityUnder(editor, at) ?? -1];
  const tile = tileAt(level, tileUnder(at));
  const piece = tool === 'furniture' && level.furniture?.[pieceAt(level, tileUnder(at), () => true) ?? -1];
  if (piece) editor.set({ piece: piece.kind, pieceTurn: piece.turn ?? 0 });
  else if (entity) editor.set({ tool: 'place', kind: entity.kind });
  else if (tile !== undefined) editor.set({ tile, tool: paints(tool) ? tool : 'brush' });
  return CLICK;
}

function eraseEntity(editor: Editor, at: Point): Gesture {
  const index = entityUnder(editor, at);
  if (index === undefined) return CLICK;
  const without = changeEntities(editor.level, [index], () => undefined);
  editor.preview(without, []);
  return CLICK;
}

/** Starts what a press does. When the pointer lifts, the caller calls `end` and commits the editor's preview. */
export function beginGesture(editor: Editor, press: Press): Gesture {
  const { at, erases, samples } = press;
  const { picking, tool } = editor;
  if (picking) return pick(editor, picking, press);
  if (samples) return sample(editor, at);
  if (erases && tool === 'lock') return unlockDoor(editor, at);
  if (erases && tool === 'furniture') return furnish(editor, press);
  if (erases && tool === 'lamp') return placeLamp(editor, press);
  if (erases) return paints(tool) ? draw(editor, press) : eraseEntity(editor, at);
  const handle = grabHandle(editor, at);
  if (handle) return handle;
  if (paints(tool)) return draw(editor, press);
  if (tool === 'furniture') return furnish(editor, press);
  if (tool === 'lamp') return placeLamp(editor, press);
  if (tool === 'lock') return lockDoor(editor, at);
  if (tool === 'switch') return placeSwitch(editor, at);
  return tool === 'place' && entityUnder(editor, at) === undefined ? place(editor, at) : select(editor, press);
}
