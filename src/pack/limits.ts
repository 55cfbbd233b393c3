import { grouped } from '../level/limits.ts';

const MEGABYTE = 1024 * 1024;

/** Past any of these a pack is refused. Each of its missions also has the limits of a level. */
export const PACK_LIMITS = {
  zipBytes: 64 * MEGABYTE,
  unpackedBytes: 128 * MEGABYTE,
  files: 10_000,
  missions: 200,
  /** One picture or sound. */
  assetBytes: 4 * MEGABYTE,
  /** Pixels along either side of a PNG. */
  pictureSide: 4096,
  /** The pictures and sounds of one mission. A replay file holds them twice, in its 16 MB. */
  embeddedBytes: 6 * MEGABYTE,
  embeddedPixels: 100_000_000,
} as const;

export const megabytes = (bytes: number): string => `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;

export const ZIP_TOO_LARGE = `the zip is larger than the limit of ${megabytes(PACK_LIMITS.zipBytes)}`;
export const PACK_TOO_LARGE = `the pack's files are larger than the limit of ${megabytes(PACK_LIMITS.unpackedBytes)} together`;
export const TOO_MANY_FILES = `the pack has more files than the limit of ${grouped(PACK_LIMITS.files)}`;
export const FILES_TOO_LARGE = `the maps, tilesets and images are larger than the limit of ${megabytes(PACK_LIMITS.unpackedBytes)} together`;
