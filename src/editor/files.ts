import { LIMITS, TOO_LARGE } from '../level/limits.ts';
import { isMapPart } from '../level/maps/references.ts';
import type { ReadOptions } from '../level/readLevel.ts';
import type { LevelDocument } from '../level/schema.ts';
import { textOf } from './model/check.ts';

const PICTURE_OR_XML_PART = /\.(png|jpe?g|gif|bmp|webp|aseprite|ase|tsx|tx)$/i;
const KEEP_URL_MS = 60_000;

export interface Brought extends Required<Pick<ReadOptions, 'name' | 'readFile'>> {
  readonly content: Uint8Array | string;
}

/** The level or map among some files, with a way to the others. Rejects with a message for the author. */
export async function bring(files: readonly File[]): Promise<Brought> {
  const useful = files.filter(({ name }) => !PICTURE_OR_XML_PART.test(name));
  const contents = new Map<string, Uint8Array>();
  for (const file of useful.length > 0 ? useful : files) {
    if (file.size > LIMITS.bytes) throw new Error(`${file.name}: ${TOO_LARGE}`);
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) throw new Error(`${file.name} is a folder, or cannot be read. Choose the files themselves.`);
    contents.set(file.name, new Uint8Array(buffer));
  }
  const all = [...contents];
  const [name, content] =
    all.find(([file]) => /\.(ldtk|tmj)$/i.test(file)) ??
    all.find(([file, bytes]) => all.length > 1 && /\.json$/i.test(file) && !isMapPart(bytes)) ??
    all[0];
  // Picked files have no folders, so a reference is matched by its last part.
  const readFile = (path: string) =>
    all.find(([file]) => `/${path}`.toLowerCase().endsWith(`/${file.toLowerCase()}`))?.[1];
  return { name, content, readFile };
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

export function exportLevel(level: LevelDocument): void {
  const words = level.name?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  download(`${words.join('-').slice(0, 60)}.json`, textOf(level));
}

export function chooseFiles(onChosen: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => input.files?.length && onChosen([...input.files]));
  input.click();
}
