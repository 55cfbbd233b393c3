// The files that a map refers to. A map is untrusted, so it can open only these types, and no message quotes them.

import { LIMITS, TOO_LARGE } from '../limits.ts';
import { IMAGE_NAME, imageTypeOf } from '../scenery/images.ts';
import { isObject, type JsonObject } from '../text/json.ts';
import { linesAndColumns } from '../text/locate.ts';
import { readSource, type Source } from '../text/source.ts';
import { parseTiledXml } from '../tiled/fromXml.ts';

export type FileType = 'tileset' | 'template' | 'level';
export type ReadFile = (relativePath: string) => Uint8Array | undefined;

/** What a level's `map` can be called. */
export const MAP_NAME = /\.(tmx|tmj|ldtkl?|json)$/i;

const MOST_FILES = 1000;
const MOST_BYTES = 4 * LIMITS.bytes;
const TOO_MANY = 'is more than one map may refer to';
const NOT_AN_IMAGE = 'is not a PNG, JPEG, GIF, WebP or BMP image';

const FILE_TYPES: Readonly<Record<FileType, { name: RegExp; fits(json: JsonObject): boolean }>> = {
  tileset: {
    name: /\.(tsx|tsj|json|xml)$/i,
    fits: (json) => json.type === 'tileset' || ('tilewidth' in json && !('layers' in json)),
  },
  template: { name: /\.(tx|tj|json|xml)$/i, fits: (json) => json.type === 'template' && isObject(json.object) },
  level: { name: /\.(ldtkl|json)$/i, fits: (json) => Array.isArray(json.layerInstances) },
};

/** Reads a level, a map or a part of one, in JSON or in Tiled's XML. */
export const readMapSource = (input: Uint8Array | string, name: string): Source =>
  readSource(input, name, parseTiledXml);

/** Whether the bytes are something that a map can refer to. */
export function isMapPart(bytes: Uint8Array): boolean {
  if (imageTypeOf(bytes)) return true;
  const { value } = readMapSource(bytes, '');
  return isObject(value) && Object.values(FILE_TYPES).some(({ fits }) => fits(value));
}

export const NOT_FOUND = 'was not found; keep it where the map expects it, or drop it together with the map';

/** A reference as a clean path from the map's folder. `from` is the file that holds it, if that is not the map. */
export function resolveReference(reference: string, from = ''): string {
  const path = reference.replaceAll('\\', '/');
  // An absolute path is from its author's computer, and a URL is never fetched. The file may be beside the map.
  if (/^(\/|[a-z][a-z\d+.-]*:)/i.test(path))
    return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf(':')) + 1);
  const steps = from.split('/').slice(0, -1);
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

export class References {
  private readonly opened = new Map<string, JsonObject | string>();
  private readonly readFile: ReadFile;
  private bytes = 0;
  private images = 0;

  constructor(readFile: ReadFile = () => undefined) {
    this.readFile = readFile;
  }

  /** The file at a resolved path, or why it cannot be used, as the end of a sentence. */
  open(path: string, type: FileType): JsonObject | string {
    const key = `${type} ${path}`;
    const result = this.opened.get(key) ?? this.read(path, type);
    this.opened.set(key, result);
    return result;
  }

  /** An image's bytes, or why there are none. Images have a count of their own, so that they never crowd out a tileset. */
  openImage(path: string): Uint8Array | string {
    if (!IMAGE_NAME.test(path)) return NOT_AN_IMAGE;
    const bytes = ++this.images > MOST_FILES ? TOO_MANY : this.bytesAt(path);
    return typeof bytes === 'string' || imageTypeOf(bytes) ? bytes : NOT_AN_IMAGE;
  }

  /** A file's bytes, or why there are none. */
  bytesAt(path: string): Uint8Array | string {
    if (this.bytes > MOST_BYTES) return TOO_MANY;
    let bytes: Uint8Array | undefined;
    try {
      bytes = path.includes('\0') ? undefined : this.readFile(path);
    } catch {
      // A caller's reader may throw for a missing file, as Node's does.
    }
    if (!bytes) return NOT_FOUND;
    if (bytes.length > LIMITS.bytes) return `cannot be read: ${TOO_LARGE}`;
    this.bytes += bytes.length;
    return bytes;
  }

  private read(path: string, type: FileType): JsonObject | string {
    if (!FILE_TYPES[type].name.test(path) || path.includes('\0')) return `is not a ${type} file`;
    const bytes = this.opened.size >= MOST_FILES ? TOO_MANY : this.bytesAt(path);
    if (typeof bytes === 'string') return bytes;
    const { value, text, problems } = readMapSource(bytes, path);
    if (isObject(value) && FILE_TYPES[type].fits(value)) return value;
    if (value !== undefined || text === '') return `is not a ${type} file`;
    const [{ line, column }] = linesAndColumns(text, [problems[0]?.offset ?? 0]);
    return `is not a ${type} file, or is broken at line ${line}, column ${column}`;
  }
}
