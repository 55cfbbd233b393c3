import { LIMITS, TOO_LARGE } from '../level/limits.ts';
import type { ReadOptions } from '../level/readLevel.ts';
import { cleanPath, isLitter } from '../pack/files.ts';
import { FILES_TOO_LARGE, PACK_LIMITS } from '../pack/limits.ts';
import { asAscii, isOfUse, LIKENESS, LooseFiles, likenessOf, looseFilesIn } from '../pack/looseFiles.ts';
import { isZip, openZip } from '../pack/zip.ts';
import { hasSignature } from '../replay/container.ts';

const SAVE_MARK = /"format"\s*:\s*"infight-save"/;

export interface Brought extends Required<Pick<ReadOptions, 'name' | 'readFile'>> {
  readonly content: Uint8Array | string;
  /** All the maps and levels that came together. */
  readonly files: readonly string[];
  /** Another of `files`, or without one the likeliest. */
  take(file?: string): Brought;
}

export class UnreadableFile extends Error {
  constructor(
    readonly file: string,
    readonly reason: string,
  ) {
    super(`${file}: ${reason}`);
  }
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
  return hasSignature(bytes) || isZip(bytes) || likenessOf(file.name, () => bytes) >= LIKENESS.level;
}

/** The maps and levels in a zip. Undefined if it is a pack, holds none or is damaged, which a pack's reader reports. */
export function looseFilesInZip(bytes: Uint8Array): LooseFiles | undefined {
  try {
    return isZip(bytes) ? looseFilesIn(openZip(bytes)) : undefined;
  } catch {
    return undefined;
  }
}

export const unzipLoose = async (zip: File): Promise<LooseFiles | undefined> =>
  looseFilesInZip(await readStart(zip, PACK_LIMITS.zipBytes + 1));

export function takeFrom(loose: LooseFiles, name = loose.ranked[0].path): Brought {
  let content: Uint8Array | undefined;
  try {
    content = loose.read(name);
  } catch (error) {
    throw new UnreadableFile(name, (error as Error).message);
  }
  const take = (file?: string) => takeFrom(loose, file);
  return { name, content: content ?? '', readFile: loose.readerFor(name), files: loose.playable, take };
}

const pathOf = ({ webkitRelativePath, name }: File) =>
  cleanPath((webkitRelativePath || name).replace(/^\/+/, '')) ?? name;

async function bytesOf(file: File): Promise<Uint8Array | Error> {
  if (file.size > LIMITS.bytes) return new Error(TOO_LARGE);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (buffer) return new Uint8Array(buffer);
  return new Error('this is a folder, or a file that cannot be read. Choose the files themselves');
}

/** A file that was picked by itself counts whatever it is called. Of a folder, only the sorts that a map can use do. */
export async function readLoose(all: readonly File[]): Promise<LooseFiles> {
  const isWanted = (path: string) => !isLitter(path) && (isOfUse(path) || !path.includes('/'));
  const wanted = all.filter((file) => isWanted(pathOf(file)));
  const files = wanted.length > 0 ? wanted : all.slice(0, 1);
  const size = files.reduce((sum, { size }) => sum + (size > LIMITS.bytes ? 0 : size), 0);
  if (size > PACK_LIMITS.unpackedBytes) throw new UnreadableFile(pathOf(files[0]).split('/')[0], FILES_TOO_LARGE);
  const contents = new Map<string, Uint8Array | Error>();
  for (const file of files) contents.set(pathOf(file), await bytesOf(file));
  return new LooseFiles([...contents.keys()], (path) => {
    const content = contents.get(path);
    if (content instanceof Error) throw content;
    return content;
  });
}

/** The level or map among files that were picked or dropped together, or in their zip, with a way to the others. */
export async function bring(files: readonly File[]): Promise<Brought> {
  const zipped = files.length === 1 && (await isZipFile(files[0])) ? await unzipLoose(files[0]) : undefined;
  return takeFrom(zipped ?? (await readLoose(files)));
}
