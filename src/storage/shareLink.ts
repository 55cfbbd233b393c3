// A link carries a whole level after its `#`, as `#level=VERSION.LENGTH.DATA`, so no server ever sees it.
import { strFromU8, strToU8, zlibSync } from 'fflate';
import { LIMITS } from '../level/limits.ts';
import { fileProblem } from '../level/problems.ts';
import { type ReadResult, readLevel } from '../level/readLevel.ts';
import type { LevelDocument } from '../level/schema.ts';
import { decompress, fromBase64, TooLarge } from '../level/tiled/decompress.ts';

const LINK_VERSION = 1;
const NAME = 'Shared level';
/** Chat apps read `_` and `-` as markup or punctuation, so base64's two signs are written as Z and a digit. */
const ESCAPED = 'Z+/';
const LONGEST_LINK = LIMITS.bytes * 2;

/** Compresses text to letters and digits, with a checksum. */
export function pack(text: string, effort: 1 | 9): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(text), { level: effort }), true));
  return base64.replace(/=+$/, '').replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
}

/** Throws `TooLarge` past `mostBytes`, and another error if the data is damaged. */
export function unpack(packed: string, mostBytes: number): Uint8Array {
  const base64 = packed.replace(/Z([012])/g, (_, digit) => ESCAPED[Number(digit)]);
  return decompress(fromBase64(base64), 'zlib', mostBytes);
}

export function shareFragment(level: LevelDocument): string {
  const data = pack(JSON.stringify(level), 9);
  return `#level=${LINK_VERSION}.${data.length}.${data}`;
}

const refusal = (message: string): ReadResult => ({
  level: null,
  problems: [fileProblem(NAME, message)],
  document: null,
  imported: null,
});

const ASK_AGAIN = 'copy the whole link again, or ask for the level as a file';
const TOO_LARGE = `the level in this link is larger than the limit of ${LIMITS.megabytes} MB`;

/** Some apps encode a link twice. Unlike `decodeURIComponent`, this takes a stray `%`. */
const percentDecoded = (text: string) =>
  text.replace(/%(?:25){0,3}([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

/** Null if the fragment is not a share link. Never throws. */
export function readShareFragment(hash: string): ReadResult | null {
  const fragment = percentDecoded(hash.slice(0, LONGEST_LINK)).trim();
  if (!/^#*level=/i.test(fragment)) return null;
  if (hash.length > LONGEST_LINK) return refusal(TOO_LARGE);
  const [header = '', version, length] = /^#*level=(\d{1,9})\.(?:(\d{1,9})\.)?/i.exec(fragment) ?? [];
  if (Number(version) > LINK_VERSION) {
    return refusal(
      `this link is version ${version}, newer than this game, which reads ${LINK_VERSION}; update Infight`,
    );
  }
  if (Number(version) !== LINK_VERSION || !length) return refusal(`this link is cut short or damaged; ${ASK_AGAIN}`);
  const data = fragment.slice(header.length).replace(/[^a-z\d]+/gi, '');
  if (data.length < Number(length)) {
    return refusal(`this link is cut short: it has ${data.length} of its level's ${length} characters; ${ASK_AGAIN}`);
  }
  try {
    return readLevel(unpack(data.slice(0, Number(length)), LIMITS.bytes), { name: NAME });
  } catch (error) {
    return refusal(error instanceof TooLarge ? TOO_LARGE : `this link was damaged on its way here; ${ASK_AGAIN}`);
  }
}
