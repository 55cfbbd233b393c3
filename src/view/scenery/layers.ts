// Finds the tiles of one layer that touch a box. All lengths here are in the scenery's pixels.
import type { Point } from '../../content/vocabulary.ts';
import { type Placed, unpackCells, unpackPlaced } from '../../level/scenery/packing.ts';
import { FLIP, type SceneryLayer } from '../../level/scenery/schema.ts';
import type { Rect } from '../../sim/frame/frame.ts';
import type { Tileset } from './tileset.ts';

/** A tile as it is drawn, with the layer's offset. */
export interface Piece extends Placed {
  /** The column and row of the scenery's grid that it stands on. */
  readonly cell: Point;
}

export interface Layer {
  readonly spec: SceneryLayer;
  /** How many cells or placed tiles it holds. */
  readonly count: number;
  /** The most pixels of an image that it draws in one pixel of the scenery. */
  readonly detail: number;
  /** Visits them in the order of drawing. `look` is first told how many must be looked through. */
  forEachIn(box: Rect, look: (count: number) => void, visit: (piece: Piece) => void): void;
  /** Visits the column and row of the scenery's grid that each stands on. */
  forEachCell(visit: (column: number, row: number) => void): void;
}

/** Tiles along the side of a square in the index of placed tiles. */
const BUCKET = 8;
const MOST_BUCKETS_FOR_ONE = 16;

export const boxOf = ({ x, y, acrossX, acrossY, downX, downY }: Placed): Rect => ({
  left: x + Math.min(0, acrossX) + Math.min(0, downX),
  top: y + Math.min(0, acrossY) + Math.min(0, downY),
  right: x + Math.max(0, acrossX) + Math.max(0, downX),
  bottom: y + Math.max(0, acrossY) + Math.max(0, downY),
});

const overlap = (a: Rect, b: Rect) => a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;

/** Where a tile lies, from the top left corner of its cell. */
function placeInCell(tileset: Tileset, tile: number, [cellWidth, cellHeight]: Point) {
  const cut = tileset.cut(tile);
  if (!cut) return undefined;
  const { fit, offset: [offsetX, offsetY] = [0, 0] } = cut.sheet;
  const [wide, tall] = fit ? [cellWidth / cut.width, cellHeight / cut.height] : [1, 1];
  const [scaleX, scaleY] = fit === 'contain' ? [Math.min(wide, tall), Math.min(wide, tall)] : [wide, tall];
  const size = [cut.width * scaleX, cut.height * scaleY];
  const [width, height] = tile & FLIP.diagonal ? size.reverse() : size;
  const [x, y] = fit ? [(cellWidth - width) / 2, (cellHeight - height) / 2] : [0, cellHeight - height];
  return { x: x + offsetX * scaleX, y: y + offsetY * scaleY, width, height, detail: 1 / Math.min(scaleX, scaleY) };
}

function cellLayer(spec: SceneryLayer, [columns, rows]: Point, tileset: Tileset, cellSize: Point): Layer {
  const cells = unpackCells(spec);
  const [cellWidth, cellHeight] = cellSize;
  const [offsetX, offsetY] = spec.offset ?? [0, 0];
  const [shiftX, shiftY] = [Math.round(offsetX / cellWidth), Math.round(offsetY / cellHeight)];
  const [goesLeft, goesUp] = [spec.order?.startsWith('left'), spec.order?.endsWith('up')];

  // How far any of its tiles reaches from the corner of its cell.
  const reach = { left: 0, top: 0, right: 0, bottom: 0 };
  let detail = 1;
  for (let at = 0, last = 0; at < cells.length; at++) {
    if (cells[at] === 0 || cells[at] === last) continue;
    last = cells[at];
    const place = placeInCell(tileset, last, cellSize);
    if (!place) continue;
    reach.left = Math.min(reach.left, place.x);
    reach.top = Math.min(reach.top, place.y);
    reach.right = Math.max(reach.right, place.x + place.width);
    reach.bottom = Math.max(reach.bottom, place.y + place.height);
    detail = Math.max(detail, place.detail);
  }

  return {
    spec,
    count: cells.length,
    detail,
    forEachIn(box, look, visit) {
      const left = Math.max(0, Math.floor((box.left - offsetX - reach.right) / cellWidth) + 1);
      const top = Math.max(0, Math.floor((box.top - offsetY - reach.bottom) / cellHeight) + 1);
      const right = Math.min(columns, Math.ceil((box.right - offsetX - reach.left) / cellWidth)) - 1;
      const bottom = Math.min(rows, Math.ceil((box.bottom - offsetY - reach.top) / cellHeight)) - 1;
      if (left > right || top > bottom) return;
      look((right - left + 1) * (bottom - top + 1));
      for (let down = 0; down <= bottom - top; down++) {
        for (let across = 0; across <= right - left; across++) {
          const column = goesLeft ? right - across : left + across;
          const row = goesUp ? bottom - down : top + down;
          const tile = cells[row * columns + column];
          const place = tile !== 0 && placeInCell(tileset, tile, cellSize);
          if (!place) continue;
          const piece: Piece = {
            tile,
            x: offsetX + column * cellWidth + place.x,
            y: offsetY + row * cellHeight + place.y,
            acrossX: place.width,
            acrossY: 0,
            downX: 0,
            downY: place.height,
            opacity: 1,
            cell: [column + shiftX, row + shiftY],
          };
          if (overlap(boxOf(piece), box)) visit(piece);
        }
      }
    },
    forEachCell(visit) {
      for (let at = 0; at < cells.length; at++)
        if (cells[at] !== 0) visit((at % columns) + shiftX, Math.floor(at / columns) + shiftY);
    },
  };
}

function placedLayer(spec: SceneryLayer, tileset: Tileset, [cellWidth, cellHeight]: Point, most: number): Layer {
  const all = unpackPlaced(spec, most);
  const [offsetX, offsetY] = spec.offset ?? [0, 0];
  const cellOf = ({ x, y, acrossX, acrossY, downX, downY }: Placed): Point => [
    Math.floor((offsetX + x + (acrossX + downX) / 2) / cellWidth),
    Math.floor((offsetY + y + (acrossY + downY) / 2) / cellHeight),
  ];
  /** Far places share buckets with near ones, which costs only a look. */
  const keysOf = ({ left, top, right, bottom }: Rect, most: number): number[] | undefined => {
    const [first, last] = [left, right].map((x) => Math.floor(x / cellWidth / BUCKET));
    const [upper, lower] = [top, bottom].map((y) => Math.floor(y / cellHeight / BUCKET));
    const [across, down] = [last - first + 1, lower - upper + 1];
    if (!(across * down <= most)) return undefined;
    const keys = [];
    for (let n = 0; n < across * down; n++)
      keys.push((((upper + Math.floor(n / across)) & 1023) << 10) | ((first + (n % across)) & 1023));
    return keys;
  };

  const buckets = new Map<number, number[]>();
  const large: number[] = [];
  let detail = 1;
  all.forEach((placed, index) => {
    const cut = tileset.cut(placed.tile);
    const area = Math.abs(placed.acrossX * placed.downY - placed.acrossY * placed.downX);
    if (!cut || !(area > 0 && area < Infinity)) return;
    detail = Math.max(detail, Math.sqrt((cut.width * cut.height) / area));
    const keys = keysOf(boxOf(placed), MOST_BUCKETS_FOR_ONE);
    if (!keys) large.push(index);
    for (const key of keys ?? []) buckets.get(key)?.push(index) ?? buckets.set(key, [index]);
  });

  return {
    spec,
    count: all.length,
    detail,
    forEachIn({ left, top, right, bottom }, look, visit) {
      const box = { left: left - offsetX, top: top - offsetY, right: right - offsetX, bottom: bottom - offsetY };
      const keys = keysOf(box, buckets.size) ?? [...buckets.keys()];
      const lists = [large, ...keys.map((key) => buckets.get(key) ?? [])];
      look(lists.reduce((sum, { length }) => sum + length, 0));
      let last = -1;
      for (const index of Uint32Array.from(lists.flat()).sort()) {
        const placed = all[index];
        if (index !== last && overlap(boxOf(placed), box))
          visit({ ...placed, x: placed.x + offsetX, y: placed.y + offsetY, cell: cellOf(placed) });
        last = index;
      }
    },
    forEachCell(visit) {
      for (const placed of all) visit(...cellOf(placed));
    },
  };
}

/** Throws if it is corrupt, or holds more cells or placed tiles than there is `room` for. */
export function unpackLayer(
  spec: SceneryLayer,
  tileset: Tileset,
  cellSize: Point,
  room: { cells: number; placed: number },
): Layer {
  if (!spec.size) return placedLayer(spec, tileset, cellSize, room.placed);
  if (spec.size[0] * spec.size[1] > room.cells) throw new Error('too many cells');
  return cellLayer(spec, spec.size, tileset, cellSize);
}
