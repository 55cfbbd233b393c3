import { strFromU8, strToU8, zlibSync } from 'fflate';
import { decompress } from '../level/decompress.ts';

/** JSON text under zlib. `size` is its length once unpacked, and unpacking never goes past it. */
export interface Packed {
  readonly size: number;
  readonly bytes: Uint8Array;
}

/** Levels of zlib. */
const EFFORT = { quick: 1, small: 6 } as const;

export function pack(value: unknown, goal: keyof typeof EFFORT = 'small'): Packed {
  const text = strToU8(JSON.stringify(value));
  return { size: text.length, bytes: zlibSync(text, { level: EFFORT[goal] }) };
}

/** Throws if the data is damaged. */
export const unpack = ({ bytes, size }: Packed): unknown => JSON.parse(strFromU8(decompress(bytes, 'zlib', size)));
