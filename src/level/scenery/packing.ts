// The bulk of a scenery, to text and back. Unpacking throws if the text is corrupt or past a limit.
import { strFromU8, strToU8, zlibSync } from 'fflate';
import { decompress, fromBase64 } from '../decompress.ts';
import { LIMITS } from '../limits.ts';
import { SCENERY_LIMITS, type SceneryLayer } from './schema.ts';

declare function btoa(binary: string): string;

/** A tile that is stretched over a parallelogram. Mirrored, it covers the same one. */
export interface Placed {
  /** With its flips. */
  readonly tile: number;
  /** Its top left corner. */
  readonly x: number;
  readonly y: number;
  /** From there to its top right corner, and to its bottom left one. */
  readonly acrossX: number;
  readonly acrossY: number;
  readonly downX: number;
  readonly downY: number;
  readonly opacity: number;
}

/** A placed tile is its number, and then these as 32-bit floats. */
const FLOATS = ['x', 'y', 'acrossX', 'acrossY', 'downX', 'downY', 'opacity'] as const;
const WORDS = 1 + FLOATS.length;

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));

const pack = ({ buffer }: ArrayBufferView) => toBase64(zlibSync(new Uint8Array(buffer), { level: 3 }));
const unpack = (text: string, mostBytes: number) => decompress(fromBase64(text), 'zlib', mostBytes).slice();

/** Row by row, with 0 for none. A tile stands on the bottom left corner of its cell. */
export const packCells = (tiles: Uint32Array): string => pack(tiles);

export function unpackCells({ data, size: [columns, rows] = [0, 0] }: SceneryLayer): Uint32Array {
  const tiles = new Uint32Array(unpack(data, columns * rows * 4).buffer);
  if (tiles.length !== columns * rows) throw new Error('cut short');
  return tiles;
}

/** In the order in which they are drawn. */
export function packPlaced(tiles: readonly Placed[]): string {
  const words = new Uint32Array(tiles.length * WORDS);
  const floats = new Float32Array(words.buffer);
  tiles.forEach((placed, index) => {
    words[index * WORDS] = placed.tile;
    floats.set(
      FLOATS.map((field) => placed[field]),
      index * WORDS + 1,
    );
  });
  return pack(words);
}

export function unpackPlaced({ data }: SceneryLayer, most: number = SCENERY_LIMITS.placed): Placed[] {
  const { buffer } = unpack(data, most * WORDS * 4);
  const [words, floats] = [new Uint32Array(buffer), new Float32Array(buffer)];
  return Array.from({ length: words.length / WORDS }, (_, index) => {
    const [x, y, acrossX, acrossY, downX, downY, opacity] = floats.subarray(index * WORDS + 1);
    return { tile: words[index * WORDS], x, y, acrossX, acrossY, downX, downY, opacity };
  });
}

/** Stands in the packed grid for a tile that no layer shows. */
export const NOT_SHOWN = '?';

export const packGrid = (rows: readonly string[]): string => pack(strToU8(rows.join('\n')));
export const unpackGrid = (text: string): string[] =>
  strFromU8(unpack(text, LIMITS.side * (LIMITS.side + 1))).split('\n');
