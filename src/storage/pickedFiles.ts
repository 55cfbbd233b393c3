import { LIMITS, TOO_LARGE } from '../level/limits.ts';
import type { ReadOptions } from '../level/readLevel.ts';
import { isZip } from '../pack/zip.ts';
import { hasSignature } from '../replay/container.ts';

const IMAGE = /\.(png|jpe?g|gif|bmp|webp|aseprite|ase)$/i;
const MAP_NAME = /\.(ldtk|tmj)$/i;
const PART_NAME = /\.(tsj|tsx|tj|tx|ldtkl)$/i;
/** Keys that a level, a Tiled map or an LDtk project has, and that their tilesets and templates lack. */
const MAP_KEYS = /"(grid"\s*:\s*["[]|layers"|worldLayout"|defs")/i;
const SAVE_MARK = /"format"\s*:\s*"infight-save"/;

export interface Brought extends Required<Pick<ReadOptions, 'name' | 'readFile'>> {
  readonly content: Uint8Array | string;
}

export class UnreadableFile extends Error {
  constructor(
    readonly file: string,
    readonly reason: string,
  ) {
    super(`${file}: ${reason}`);
  }
}

/** Without its zero bytes, UTF-16 reads as ASCII. */
const asAscii = (bytes: Uint8Array) => new TextDecoder().decode(bytes).replaceAll('\0', '');

const baseName = (path: string) => path.split(/[\\/]/).at(-1)?.toLowerCase() ?? '';

/** The higher, the likelier that a file is the map among those that came with it. */
function mapLikeness(name: string, bytes: Uint8Array): number {
  if (MAP_NAME.test(name)) return 3;
  if (PART_NAME.test(name)) return 0;
  return MAP_KEYS.test(asAscii(bytes)) ? 2 : 1;
}

/** Nothing, if the file cannot be read. */
export const readStart = async (file: File, length: number): Promise<Uint8Array> =>
  new Uint8Array(
    await file
      .slice(0, length)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  );

export const isSaveFile = async (file: File): Promise<boolean> =>
  SAVE_MARK.test(asAscii(await readStart(file, LIMITS.bytes)));

export const isZipFile = async (file: File): Promise<boolean> => isZip(await readStart(file, 4));

/** Whether it looks like something to play or watch: a level, a map, a pack or a replay. */
export async function isPlayable(file: File): Promise<boolean> {
  const bytes = await readStart(file, LIMITS.bytes);
  return hasSignature(bytes) || isZip(bytes) || mapLikeness(file.name, bytes) > 1;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.bytes) throw new UnreadableFile(file.name, TOO_LARGE);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (buffer) return new Uint8Array(buffer);
  throw new UnreadableFile(file.name, 'this is a folder, or a file that cannot be read. Choose the files themselves');
}

/** The level or map among files that were picked or dropped together, with a way to the others. */
export async function bring(files: readonly File[]): Promise<Brought> {
  const withoutImages = files.filter(({ name }) => !IMAGE.test(name));
  const all: { name: string; bytes: Uint8Array; likeness: number }[] = [];
  for (const file of withoutImages.length > 0 ? withoutImages : files) {
    const bytes = await bytesOf(file);
    all.push({ name: file.name, bytes, likeness: mapLikeness(file.name, bytes) });
  }
  const map = all.reduce((best, file) => (file.likeness > best.likeness ? file : best));
  // Picked files have no folders, so a reference is matched by its last part.
  const readFile = (path: string) => all.find(({ name }) => baseName(name) === baseName(path))?.bytes;
  return { name: map.name, content: map.bytes, readFile };
}
