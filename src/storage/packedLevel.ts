// A level as letters and digits, compressed and with a checksum, for links, drafts and exports.
import { strFromU8, strToU8, zlibSync } from 'fflate';
import * as z from 'zod';
import { decompress, fromBase64 } from '../level/decompress.ts';
import { LIMITS } from '../level/limits.ts';
import type { LevelDocument } from '../level/schema.ts';

/** Chat apps read `_` and `-` as markup or punctuation, so base64's two signs are written as Z and a digit. */
const ESCAPED = 'Z+/';
const ZLIB_LEVELS = { quick: 1, small: 9 } as const;
/** A draft may be past a level's limit, and must still open so that it can be cut down. */
const MOST_DRAFT_BYTES = LIMITS.bytes * 4;

// A draft may have errors, so only the fields that opening it needs are checked. The checksum catches damage.
const draftSchema = z.object({ name: z.string().optional(), grid: z.array(z.string()) });

export function packLevel(level: LevelDocument, goal: keyof typeof ZLIB_LEVELS): string {
  const bytes = zlibSync(strToU8(JSON.stringify(level)), { level: ZLIB_LEVELS[goal] });
  return btoa(strFromU8(bytes, true))
    .replace(/=+$/, '')
    .replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
}

/** The level's JSON, unchecked. Throws `TooLarge` past `mostBytes`, and another error if the data is damaged. */
export function unpackBytes(packed: string, mostBytes: number): Uint8Array {
  const base64 = packed.replace(/Z([012])/g, (_, digit) => ESCAPED[Number(digit)]);
  return decompress(fromBase64(base64), 'zlib', mostBytes);
}

/** Null if the data is damaged. */
export function unpackDraft(packed: string): LevelDocument | null {
  try {
    const level = JSON.parse(new TextDecoder().decode(unpackBytes(packed, MOST_DRAFT_BYTES)));
    return draftSchema.safeParse(level).success ? level : null;
  } catch {
    return null;
  }
}
