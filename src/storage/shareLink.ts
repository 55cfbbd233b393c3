// A link carries a whole level after its `#`, as `#level=VERSION.LENGTH.DATA`, so no server ever sees it.

import { TooLarge } from '../level/decompress.ts';
import { LIMITS } from '../level/limits.ts';
import { type ReadResult, readLevel, unreadable } from '../level/readLevel.ts';
import type { LevelDocument } from '../level/schema.ts';
import { packLevel, unpackBytes } from './packedLevel.ts';

const LINK_VERSION = 1;
const NAME = 'Shared level';
const LONGEST_LINK = LIMITS.bytes * 2;

export function shareFragment(level: LevelDocument): string {
  const data = packLevel(level, 'small');
  return `#level=${LINK_VERSION}.${data.length}.${data}`;
}

const refusal = (message: string) => unreadable(NAME, message);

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
    return readLevel(unpackBytes(data.slice(0, Number(length)), LIMITS.bytes), { name: NAME });
  } catch (error) {
    return refusal(error instanceof TooLarge ? TOO_LARGE : `this link was damaged on its way here; ${ASK_AGAIN}`);
  }
}
