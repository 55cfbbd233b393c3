// The Furniture and Lamp tools, and what keys do to the piece or lamp whose form is open.
import type { Piece } from '../content/furniture/piece.ts';
import type { Point } from '../content/vocabulary.ts';
import type { PlacedPiece } from '../level/furniture.ts';
import type { LevelDocument } from '../level/schema.ts';
import type { Editor } from './editor.ts';
import { shifted } from './model/cast.ts';
import {
  boxOfPiece,
  groundOver,
  pieceAt,
  pieceOf,
  putPiece,
  removePiece,
  turnedPiece,
  withPiecesListed,
} from './model/furniture.ts';
import { boxBetween, boxOf, tileAt, tileUnder } from './model/grid.ts';
import { setIn } from './model/paths.ts';
import { CLICK, type Gesture, type Press, stepsBetween } from './press.ts';

function openedIn<Section extends 'furniture' | 'lamps'>({ level, opened, selection }: Editor, section: Section) {
  const index = opened?.[0] === section && selection.length === 0 ? Number(opened[1]) : -1;
  const value: NonNullable<LevelDocument[Section]>[number] | undefined = level[section]?.[index];
  return value && { index, value };
}

export const openedPiece = (editor: Editor) => openedIn(editor, 'furniture');
export const openedLamp = (editor: Editor) => openedIn(editor, 'lamps');

/** What a click with the Furniture tool would place. */
export const pieceInHand = ({ piece: kind, pieceTurn }: Editor, at: Point): PlacedPiece =>
  turnedPiece({ kind, at: tileUnder(at) }, pieceTurn);

/** Previews a piece in its new place, with its form open. Where there is no room for it, nothing changes. */
function show(editor: Editor, before: LevelDocument, index: number, placed: PlacedPiece): void {
  const level = putPiece(before, index, placed);
  if (!level?.furniture) return;
  editor.preview(level, []);
  editor.show(['furniture', level.furniture.indexOf(placed)]);
}

export function changePiece(editor: Editor, change: (placed: PlacedPiece) => PlacedPiece): void {
  const opened = openedPiece(editor);
  if (!opened) return;
  show(editor, editor.committed, opened.index, change(opened.value));
  editor.commit();
}

/** From one corner to wherever on the grid the pointer goes. */
function stretchGround(editor: Editor, before: LevelDocument, index: number, placed: PlacedPiece): Gesture {
  const { right, bottom } = boxOf(before);
  return {
    move(to) {
      const [x, y] = tileUnder(to);
      const box = boxBetween(placed.at, [Math.max(0, Math.min(right, x)), Math.max(0, Math.min(bottom, y))]);
      editor.band = box;
      show(editor, before, index, groundOver(placed, box));
    },
  };
}

function dragPiece(editor: Editor, before: LevelDocument, index: number, from: Point): Gesture {
  const placed = before.furniture?.[index] as PlacedPiece;
  editor.select([]);
  const move = (to: Point) => {
    const by = stepsBetween(from, to);
    if (by[0] || by[1]) return show(editor, before, index, { ...placed, at: shifted(placed.at, by) });
    editor.preview(before, []);
    editor.show(['furniture', index]);
  };
  move(from);
  return { move };
}

/** The open ground is sized by its bottom right tile. */
function grabCorner(editor: Editor, at: Point): Gesture | undefined {
  const opened = openedPiece(editor);
  if (!opened || !pieceOf(opened.value).ground) return undefined;
  const { right, bottom } = boxOfPiece(opened.value);
  const isOnCorner = tileUnder(at).join() === `${right},${bottom}`;
  return isOnCorner ? stretchGround(editor, editor.level, opened.index, opened.value) : undefined;
}

/** For the Select tool. A ground is only dragged once it is open, so that a box can be drawn over it. */
export function grabPiece(editor: Editor, at: Point): Gesture | undefined {
  const { level } = editor;
  const ground = pieceAt(level, tileUnder(at), ({ ground }) => ground === true);
  const index =
    pieceAt(level, tileUnder(at), ({ ground }) => !ground) ??
    (ground === openedPiece(editor)?.index ? ground : undefined);
  return grabCorner(editor, at) ?? (index === undefined ? undefined : dragPiece(editor, level, index, at));
}

/** Opens the ground at a place, or else closes any piece or lamp. */
export function openGround(editor: Editor, at: Point): void {
  const index = pieceAt(editor.level, tileUnder(at), ({ ground }) => ground === true);
  if (index !== undefined) editor.show(['furniture', index]);
  else if (openedPiece(editor) || openedLamp(editor)) editor.set({ opened: null });
}

export function furnish(editor: Editor, { at, erases }: Press): Gesture {
  const before = withPiecesListed(editor.level);
  const placed = pieceInHand(editor, at);
  const { on, ground } = pieceOf(placed);
  const under = (test: (piece: Piece) => boolean) => pieceAt(before, placed.at, test);
  if (erases) {
    const index = under((piece) => !piece.ground) ?? under(() => true);
    if (index === undefined) return CLICK;
    editor.preview(removePiece(before, index), []);
    editor.set({ opened: null });
    return CLICK;
  }
  const corner = grabCorner(editor, at);
  if (corner || tileAt(before, placed.at) === undefined) return corner ?? CLICK;
  // A table can stand on a rug, but not on a table.
  const rival = ground ? undefined : under((piece) => !piece.ground && (piece.on !== 'floor' || on === 'floor'));
  if (rival !== undefined) return dragPiece(editor, before, rival, at);
  const index = before.furniture?.length ?? 0;
  const gesture = ground
    ? stretchGround(editor, before, index, placed)
    : { move: (to: Point) => show(editor, before, index, pieceInHand(editor, to)) };
  gesture.move(at);
  return gesture;
}

export function placeLamp(editor: Editor, { at, erases }: Press): Gesture {
  const { level } = editor;
  const { lamps = [] } = level;
  const found = lamps.findIndex((lamp) => tileUnder(lamp.at).join() === tileUnder(at).join());
  const path = ['lamps', found < 0 ? lamps.length : found];
  if (erases ? found < 0 : tileAt(level, tileUnder(at)) === undefined) return CLICK;
  editor.select([]);
  if (erases) {
    editor.preview(withoutLamp(level, found));
    editor.set({ opened: null });
    return CLICK;
  }
  if (found < 0) editor.preview(setIn(level, path, { at: tileUnder(at) }));
  editor.show(path);
  return { move: (to) => editor.preview(setIn(level, [...path, 'at'], tileUnder(to))) };
}

const withoutLamp = (level: LevelDocument, index: number) =>
  setIn(level, level.lamps?.length === 1 ? ['lamps'] : ['lamps', index], undefined);

/** Turns the open piece, and the next to be placed. Says whether there was either. */
export function turnFurniture(editor: Editor, degrees: number): boolean {
  if (editor.tool !== 'furniture' && !openedPiece(editor)) return false;
  changePiece(editor, (placed) => turnedPiece(placed, degrees));
  editor.set({ pieceTurn: (editor.pieceTurn + degrees + 360) % 360 });
  return true;
}

/** Moves the open piece or lamp, and says whether there was one. */
export function nudgeFurniture(editor: Editor, by: Point): boolean {
  const lamp = openedLamp(editor);
  if (lamp) editor.change((level) => setIn(level, ['lamps', lamp.index, 'at'], shifted(lamp.value.at, by)));
  changePiece(editor, (placed) => ({ ...placed, at: shifted(placed.at, by) }));
  return Boolean(lamp ?? openedPiece(editor));
}

export function removeFurniture(editor: Editor): void {
  const [piece, lamp] = [openedPiece(editor), openedLamp(editor)];
  if (piece) editor.change((level) => removePiece(level, piece.index));
  if (lamp) editor.change((level) => withoutLamp(level, lamp.index));
  if (piece ?? lamp) editor.set({ opened: null });
}
