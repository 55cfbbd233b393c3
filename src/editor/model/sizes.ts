// How large pictures, sounds and a pack's files make a draft or a link.
import type { CatalogSource } from '../../content/catalog.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { megabytes } from '../../pack/limits.ts';
import { missionsOf, packOf } from './pack.ts';

const KILOBYTE = 1024;
/** Many chat apps take no longer message. */
export const LONGEST_SAFE_LINK = 2000;
/** Firefox opens no longer address, and Chrome none of twice that. */
export const LONGEST_LINK = KILOBYTE * KILOBYTE;
/** Browsers store about five million characters for a site, and a draft takes about four for every three bytes. */
export const ROOM_FOR_DRAFTS = 3.5 * KILOBYTE * KILOBYTE;

export const sizeInWords = (bytes: number): string =>
  bytes < KILOBYTE * KILOBYTE ? `${Math.ceil(bytes / KILOBYTE)} kB` : megabytes(bytes);

const urlsIn = ({ looks = {}, sounds = {} }: CatalogSource) =>
  [...Object.values(looks).map(({ image }) => image), ...Object.values(sounds)].filter((url) =>
    url.startsWith('data:'),
  );

const bytesIn = (base64: readonly string[]) => base64.reduce((sum, text) => sum + text.length, 0) * 0.75;

/** About how large a map's own art is. */
export const artBytes = ({ scenery }: Pick<LevelDocument, 'scenery'>): number =>
  scenery ? bytesIn([...scenery.images, ...scenery.layers.map(({ data }) => data)]) : 0;

/** About how many bytes of files a level carries, with those of its pack. */
export function embeddedBytes(level: LevelDocument): number {
  const pack = packOf(level);
  const levels = pack ? missionsOf(level).flatMap((mission) => mission.level ?? []) : [level];
  const files = [...[pack?.shared ?? {}, ...levels].flatMap(urlsIn), ...Object.values(pack?.files ?? {})];
  return levels.reduce((sum, each) => sum + artBytes(each), bytesIn(files));
}
