// The tiles of a map's layers, decoded and laid on one grid.

import type { Point } from '../../content/vocabulary.ts';
import { COMPRESSIONS, decompress, fromBase64, TooLarge } from '../decompress.ts';
import { LIMITS, tooManyLayerTiles } from '../limits.ts';
import { childrenOf, type Located, numberIn, textIn } from '../maps/fields.ts';
import { checkSize, Unplayable } from '../maps/rawMap.ts';
import { withoutFlips } from '../scenery/schema.ts';
import { inside, type Json, ROOT } from '../text/json.ts';
import { quote } from '../text/words.ts';
import type { Layer } from './layers.ts';

/** An offset goes to the nearest tile, and one of exactly half a tile moves nothing. */
export const whole = (tiles: number): number => Math.sign(tiles) * Math.ceil(Math.abs(tiles) - 0.5);

/** A whole layer of a finite map, or one chunk of an infinite one. */
interface Block extends Located {
  readonly layer: Layer;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Its tiles with their flips, once they have been decoded. */
  gids?: Uint32Array;
}

const isEmpty = (data: Json | undefined) =>
  data === undefined || data === '' || (Array.isArray(data) && data.length === 0);

function blocksOf(layer: Layer, { json: map }: Located, [tileWidth, tileHeight]: Point): Block[] {
  const isChunked = Array.isArray(layer.json.chunks) || (map.infinite === true && isEmpty(layer.json.data));
  return (isChunked ? childrenOf(layer, 'chunks') : [layer]).flatMap(({ json, place }) => {
    const width = numberIn(json.width, numberIn(map.width));
    const height = numberIn(json.height, numberIn(map.height));
    if (map.infinite === true && width === 0 && height === 0) return [];
    checkSize(`the layer ${quote(layer.name)}`, width, height, place);
    const x = whole(numberIn(json.x)) + whole(layer.offset[0] / tileWidth);
    const y = whole(numberIn(json.y)) + whole(layer.offset[1] / tileHeight);
    return { json, place, layer, x, y, width, height };
  });
}

/** Undefined if it is not a list of numbers. */
function fromCsv(text: string): Json | undefined {
  try {
    return JSON.parse(`[${text.replace(/,$/, '')}]`);
  } catch {
    return undefined;
  }
}

function decode({ json, place, layer, width, height }: Block): Uint32Array {
  const count = width * height;
  const refusal = (why: string) => new Unplayable(inside(place, 'data'), `the layer ${quote(layer.name)} ${why}`);
  const wrongLength = (length: number) =>
    refusal(`is corrupt: it has ${length} tiles where ${width} × ${height} need ${count}`);
  const isCsv = typeof json.data === 'string' && layer.json.encoding === 'csv';
  const data = isCsv ? fromCsv(json.data as string) : json.data;
  if (isCsv && !data) throw refusal('is corrupt: its tiles are not all whole numbers');
  if (Array.isArray(data)) {
    if (data.length !== count) throw wrongLength(data.length);
    return new Uint32Array(count).map((_, index) => {
      const gid = numberIn(data[index], Number.NaN);
      if (!Number.isInteger(gid)) throw refusal('is corrupt: its tiles are not all whole numbers');
      return gid;
    });
  }
  if (typeof data !== 'string') throw refusal('is corrupt: it has no data');
  const compression = textIn(layer.json.compression);
  if (compression && !COMPRESSIONS.includes(compression)) {
    throw refusal(`has the unknown compression ${quote(compression)}; save it as CSV, zlib, gzip or zstd`);
  }
  let bytes: Uint8Array;
  try {
    bytes = compression ? decompress(fromBase64(data), compression, count * 4) : fromBase64(data);
  } catch (error) {
    if (error instanceof TooLarge) {
      throw refusal(`is past the limit: its compressed data is larger than its ${width} × ${height} tiles`);
    }
    throw refusal(`is corrupt: its data is not valid base64${compression && ` and ${compression}`}`);
  }
  if (bytes.length !== count * 4) throw wrongLength(bytes.length / 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const gids = new Uint32Array(count);
  for (let index = 0; index < count; index++) gids[index] = view.getUint32(index * 4, true);
  return gids;
}

function visitTiles(block: Block, visit: (x: number, y: number, gid: number) => void): void {
  block.gids ??= decode(block);
  const { x, y, width, height, gids } = block;
  for (let row = 0, index = 0; row < height; row++) {
    for (let column = 0; column < width; column++, index++)
      if (withoutFlips(gids[index]) !== 0) visit(x + column, y + row, gids[index]);
  }
}

/** The farthest from the middle first, which shows soonest that an infinite map is too large. */
function fromTheOutsideIn(blocks: readonly Block[]): Block[] {
  const mean = (axis: 'x' | 'y') => blocks.reduce((sum, block) => sum + block[axis], 0) / blocks.length;
  const [middleX, middleY] = [mean('x'), mean('y')];
  const distance = ({ x, y }: Block) => Math.max(Math.abs(x - middleX), Math.abs(y - middleY));
  return blocks.toSorted((a, b) => distance(b) - distance(a));
}

function paintedBounds(blocks: readonly Block[]) {
  let left = Number.POSITIVE_INFINITY;
  let top = left;
  let right = -left;
  let bottom = -left;
  for (const block of fromTheOutsideIn(blocks)) {
    visitTiles(block, (x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
    const what = `the map, with its layer ${quote(block.layer.name)},`;
    if (left <= right) checkSize(what, right - left + 1, bottom - top + 1, block.place);
  }
  if (left > right) throw new Unplayable(ROOT, 'every tile layer of this infinite map is empty');
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

export class TileData {
  /** The part of the map that becomes the level, in the map's own tiles. */
  readonly bounds: { left: number; top: number; width: number; height: number };
  private readonly blocks = new Map<Layer, Block[]>();

  constructor(map: Located, layers: readonly Layer[], tileSize: Point) {
    const isInfinite = map.json.infinite === true || layers.some(({ json }) => Array.isArray(json.chunks));
    const declared = { left: 0, top: 0, width: numberIn(map.json.width), height: numberIn(map.json.height) };
    for (const layer of layers) this.blocks.set(layer, blocksOf(layer, map, tileSize));
    if (!isInfinite) checkSize('the map', declared.width, declared.height, inside(ROOT, 'width'));
    const blocks = [...this.blocks.values()].flat();
    let tiles = 0;
    for (const { width, height, layer } of blocks) {
      tiles += width * height;
      if (tiles > LIMITS.layerTiles) throw new Unplayable(layer.place, tooManyLayerTiles(quote(layer.name)));
    }
    this.bounds = isInfinite ? paintedBounds(blocks) : declared;
    for (const block of blocks) block.gids ??= decode(block);
  }

  /** Visits each of a layer's tiles that is within the level. `gid` has its flips. */
  forEach(layer: Layer, visit: (column: number, row: number, gid: number) => void): void {
    const { left, top, width, height } = this.bounds;
    for (const block of this.blocks.get(layer) ?? []) {
      visitTiles(block, (x, y, gid) => {
        if (x >= left && x < left + width && y >= top && y < top + height) visit(x - left, y - top, gid);
      });
    }
  }
}
