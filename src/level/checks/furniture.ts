import { FURNITURE } from '../../content/furniture/index.ts';
import type { Piece } from '../../content/furniture/piece.ts';
import { TILE, TILE_KINDS } from '../../content/tiles.ts';
import { footprintOf, type PlacedPiece, someCell, suits } from '../furniture.ts';
import { quote, showPoint } from '../text/words.ts';
import type { TileGrid } from '../tileGrid.ts';
import type { CheckedLevel } from './checkedLevel.ts';

/** A ground that suits none of this many cells is taken to be in order, so that no file is slow to check. */
const MOST_SEARCHED = 2000;

const named = (tile: number) => `${TILE_KINDS[tile].name} (${quote(TILE_KINDS[tile].symbol)})`;

/** Why a piece cannot be drawn where it is, if it cannot. */
function misfitOf(placed: PlacedPiece, piece: Piece, map: TileGrid): string | undefined {
  const footprint = footprintOf(placed, piece);
  const { x, y, width, height } = footprint;
  const extent = `is ${width} × ${height} tiles`;
  if (x < 0 || y < 0 || x + width > map.width || y + height > map.height)
    return `${extent} and reaches off the grid, which is ${map.width} × ${map.height}`;
  const wanted = named(TILE[piece.on]);
  const isSuited = (column: number, row: number) => suits(piece, map.tileAt([column, row]));
  if (piece.ground)
    return width * height > MOST_SEARCHED || someCell(footprint, isSuited)
      ? undefined
      : `is not drawn: it lies only on ${wanted}, and there is none in its area`;
  let misfit: string | undefined;
  someCell(footprint, (column, row) => {
    if (isSuited(column, row)) return false;
    const found = `${showPoint([column, row])} is ${named(map.tileAt([column, row]))}`;
    misfit = `is not drawn: it ${extent} and each must be ${wanted}, but ${found}`;
    return true;
  });
  return misfit;
}

/** Faults in `furniture` are only warnings; see `added`. */
export function checkFurniture({ file, report }: CheckedLevel, map: TileGrid): void {
  for (const placed of file.furniture ?? []) {
    const { kind, at, turn = 0, size } = placed;
    const piece = FURNITURE.get(kind);
    if (!piece) continue;
    if (turn % 90 !== 0)
      report.warn(report.placeOf(placed, 'turn'), `"turn" must be 0, 90, 180 or 270, not ${turn}`, at);
    if (size && !piece.ground)
      report.warn(report.placeOf(size), `"size" is ignored, since ${quote(kind)} is not a ground`, at);
    const misfit = misfitOf(placed, piece, map);
    if (misfit) report.warn(report.placeOf(at), `the ${kind} at ${showPoint(at)} ${misfit}`, at);
  }
}
