// Edits to a level's furniture. A piece brings the tiles that it needs, and takes them along.
import { FURNITURE } from '../../content/furniture/index.ts';
import type { Piece } from '../../content/furniture/piece.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { type Footprint, footprintOf, type PlacedPiece, someCell, suits } from '../../level/furniture.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { furnishingOf } from '../../view/furniture/furnishing.ts';
import { namedItems } from '../../view/furniture/items.ts';
import { seedOf } from '../../view/maths.ts';
import { Rooms } from '../../view/terrain/rooms.ts';
import { type Box, boxOf, paint, plainRows, sizeOf, tileAt } from './grid.ts';
import { setIn } from './paths.ts';

/** A larger level's furniture by room would be too long a list to edit. */
const MOST_WRITTEN_OUT = 20_000;

const boxAround = ({ x, y, width, height }: Footprint): Box => ({
  left: x,
  top: y,
  right: x + width - 1,
  bottom: y + height - 1,
});

/** A kind that the game lacks takes up one tile. */
export const pieceOf = ({ kind }: Pick<PlacedPiece, 'kind'>): Piece =>
  FURNITURE.get(kind) ?? { size: [1, 1], on: 'floor' };

export const boxOfPiece = (placed: PlacedPiece): Box => boxAround(footprintOf(placed, pieceOf(placed)));

const overlap = (a: Box, b: Box) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

const isAllOf = (level: LevelDocument, placed: PlacedPiece, test: (tile: number) => boolean) =>
  !someCell(footprintOf(placed, pieceOf(placed)), (...cell) => {
    const tile = tileAt(level, cell);
    return tile === undefined || !test(tile);
  });

const isOnItsTiles = (level: LevelDocument, placed: PlacedPiece) =>
  isAllOf(level, placed, (tile) => suits(pieceOf(placed), tile));

/** Whether a piece can go there: on its own tiles, or on floor that can become them. */
export function hasRoomFor(level: LevelDocument, placed: PlacedPiece): boolean {
  const { on, ground, mounted } = pieceOf(placed);
  return isAllOf(level, placed, (tile) => ground || tile === TILE[on] || (tile === TILE.floor && !mounted));
}

/** The level with the furniture that it shows as a list, so that the first edit keeps the rest. */
export function withPiecesListed(level: LevelDocument): LevelDocument {
  const { width, height } = sizeOf(level.grid);
  if (level.furniture || width * height > MOST_WRITTEN_OUT) return level;
  const grid = plainRows(level);
  const items = furnishingOf({ ...level, grid }, new Rooms(grid), seedOf(level.name ?? ''))(boxOf(level));
  const furniture = items.map(
    ({ kind, x, y, turns }): PlacedPiece => ({ kind, at: [x, y], ...(turns > 0 && { turn: turns * 90 }) }),
  );
  return { ...level, furniture };
}

/** The index of the topmost piece on a tile, of those that pass a test. */
export function pieceAt({ furniture = [] }: LevelDocument, [x, y]: Point, test: (piece: Piece) => boolean) {
  const cell = { left: x, top: y, right: x, bottom: y };
  const index = furniture.findLastIndex((placed) => test(pieceOf(placed)) && overlap(boxOfPiece(placed), cell));
  return index < 0 ? undefined : index;
}

/** Clears the tiles that are only there for a piece. A wall that it is set in stays, and so does water. */
function withoutItsTiles(level: LevelDocument, placed: PlacedPiece): LevelDocument {
  const [item] = namedItems({ grid: plainRows(level), furniture: [placed] });
  const ownsTiles = item && (item.standsFree || item.piece.on === 'cover' || item.piece.on === 'crate');
  return ownsTiles ? paint(level, [boxOfPiece(placed)], TILE.floor) : level;
}

/** Drops the pieces whose tiles an edit has painted over. */
export function withoutUprooted(before: LevelDocument, after: LevelDocument): LevelDocument {
  const isUprooted = (placed: PlacedPiece) =>
    !pieceOf(placed).ground && !isOnItsTiles(after, placed) && isOnItsTiles(before, placed);
  if (after.grid === before.grid || !after.furniture?.some(isUprooted)) return after;
  return { ...after, furniture: after.furniture.filter((placed) => !isUprooted(placed)) };
}

/**
 * Puts a piece at an index of the list, in place of any that is there. Undefined if there is no room
 * for it. Flat pieces that it displaces are dropped, so its index can change.
 */
export function putPiece(level: LevelDocument, index: number, placed: PlacedPiece): LevelDocument | undefined {
  const old = level.furniture?.[index];
  const cleared = old ? withoutItsTiles(level, old) : level;
  if (!hasRoomFor(cleared, placed)) return undefined;
  const { on, ground } = pieceOf(placed);
  const painted = ground ? cleared : paint(cleared, [boxOfPiece(placed)], TILE[on]);
  return withoutUprooted(level, setIn(painted, ['furniture', index], placed));
}

export function removePiece(level: LevelDocument, index: number): LevelDocument {
  const placed = level.furniture?.[index];
  return placed
    ? withoutUprooted(level, setIn(withoutItsTiles(level, placed), ['furniture', index], undefined))
    : level;
}

/** A ground keeps its area, and only its pattern turns. */
export function turnedPiece(placed: PlacedPiece, degrees: number): PlacedPiece {
  const turn = (Math.round(((placed.turn ?? 0) + degrees) / 90) * 90 + 360) % 360;
  return setIn(placed, ['turn'], turn || undefined);
}

export const groundOver = (placed: PlacedPiece, { left, top, right, bottom }: Box): PlacedPiece => ({
  ...placed,
  at: [left, top],
  size: [right - left + 1, bottom - top + 1],
});

/** Cuts grounds to a box, and drops the pieces whose tiles go with the cut. */
export function withFurnitureIn(level: LevelDocument, kept: Box): LevelDocument {
  const furniture = level.furniture?.flatMap((placed) => {
    const box = boxOfPiece(placed);
    const [left, top] = [Math.max(box.left, kept.left), Math.max(box.top, kept.top)];
    const [right, bottom] = [Math.min(box.right, kept.right), Math.min(box.bottom, kept.bottom)];
    if (left === box.left && top === box.top && right === box.right && bottom === box.bottom) return [placed];
    return pieceOf(placed).ground && overlap(box, kept) ? [groundOver(placed, { left, top, right, bottom })] : [];
  });
  return furniture ? { ...level, furniture } : level;
}
