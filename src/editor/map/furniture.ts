// What the editor draws for furniture: the frame of the open piece, and the piece in hand.
import { type Lamp, USUAL_LAMP } from '../../content/atmosphere.ts';
import type { Point } from '../../content/vocabulary.ts';
import { quarterTurns } from '../../level/furniture.ts';
import { bitmapOf, hasPicture } from '../../view/furniture/pictures.ts';
import { arcPoints, TAU } from '../../view/maths.ts';
import { COLORS } from '../../view/palette.ts';
import { colorOf } from '../../view/scenery/images.ts';
import type { Editor } from '../editor.ts';
import { openedPiece, pieceInHand } from '../furnishing.ts';
import { HANDLE_RADIUS } from '../handles.ts';
import { boxOfPiece, hasRoomFor, pieceOf } from '../model/furniture.ts';
import type { MapPen } from './pen.ts';

export function drawOpenedPiece(pen: MapPen, editor: Editor): void {
  const placed = openedPiece(editor)?.value;
  if (!placed) return;
  const { left, top, right, bottom } = boxOfPiece(placed);
  pen.frame(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1, COLORS.white);
  const radius = Math.min(0.4, HANDLE_RADIUS * pen.pixel);
  if (pieceOf(placed).ground) pen.fan(right, bottom, arcPoints(right, bottom, radius, 0, TAU), COLORS.white, 0.9);
}

/** Its frame is red where it has no room. */
export function drawPieceInHand(pen: MapPen, editor: Editor, at: Point): void {
  const inHand = pieceInHand(editor, at);
  const [piece, { kind }] = [pieceOf(inHand), inHand];
  const placed: typeof inHand = piece.ground ? { ...inHand, size: [1, 1] } : inHand;
  const { left, top, right, bottom } = boxOfPiece(placed);
  const [width, height] = [right - left + 1, bottom - top + 1];
  if (hasPicture(kind)) {
    const { canvas, detail } = bitmapOf({ kind, piece, turns: quarterTurns(placed) }, pen.scale);
    const [x, y] = pen.project(left - 0.5, top - 0.5);
    pen.context.globalAlpha = 0.7;
    pen.context.drawImage(canvas, 0, 0, width * detail, height * detail, x, y, width * pen.scale, height * pen.scale);
  }
  pen.frame(left - 0.5, top - 0.5, width, height, hasRoomFor(editor.level, placed) ? COLORS.squad : COLORS.danger);
}

/** A bulb in its color, and if it is open, how far it shines. */
export function drawLamp(pen: MapPen, lamp: Lamp, isOpen: boolean): void {
  const { at, color: text, radius } = { ...USUAL_LAMP, ...lamp };
  const color = colorOf(text) ?? COLORS.white;
  const disc = (size: number, fill: number, alpha: number) =>
    pen.fan(...at, arcPoints(...at, size, 0, TAU), fill, alpha);
  disc(0.5, color, 0.35);
  disc(0.27, COLORS.ink, 0.9);
  disc(0.2, color, 1);
  if (isOpen) pen.line(arcPoints(...at, radius, 0, TAU), color, 0.9, true);
}
