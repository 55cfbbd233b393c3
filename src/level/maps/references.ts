// The files that a map refers to. A map is untrusted, so it can open only these types, and no message quotes them.
import { LIMITS, TOO_LARGE } from '../limits.ts';
import { isObject, type JsonObject } from '../text/json.ts';
import { readSource } from '../text/source.ts';

export type FileType = 'tileset' | 'template' | 'level';
export type ReadFile = (relativePath: string) => Uint8Array | undefined;

const MOST_FILES = 1000;
const MOST_BYTES = 4 * LIMITS.bytes;

const FILE_TYPES: Readonly<Record<FileType, { name: RegExp; fits(json: JsonObject): boolean }>> = {
  tileset: {
    name: /\.(tsj|json)$/i,
    fits: (json) => json.type === 'tileset' || ('tilewidth' in json && !('layers' in json)),
  },
  template: { name: /\.(tj|json)$/i, fits: (json) => json.type === 'template' && isObject(json.object) },
  level: { name: /\.(ldtkl|json)$/i, fits: (json) => Array.isArray(json.layerInstances) },
};

export function isMapPart(bytes: Uint8Array): boolean {
  const { value } = readSource(bytes, '');
  return isObject(value) && Object.values(FILE_TYPES).some(({ fits }) => fits(value));
}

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

  private read(path: string, type: FileType): JsonObject | string {
    if (/\.(tsx|tx|xml)$/i.test(path))
      return `is XML; in Tiled, ${type === 'tileset' ? 'embed it' : 'detach it'} or export as JSON`;
    if (!FILE_TYPES[type].name.test(path) || path.includes('\0')) return `is not a ${type} file`;
    if (this.opened.size >= MOST_FILES || this.bytes > MOST_BYTES) return 'is more than one map may refer to';
    let bytes: Uint8Array | undefined;
    try {
      bytes = this.readFile(path);
    } catch {
      // A caller's reader may throw for a missing file, as Node's does.
    }
    if (!bytes) return 'was not found; keep it where the map expects it, or drop it together with the map';
    if (bytes.length > LIMITS.bytes) return `cannot be read: ${TOO_LARGE}`;
    this.bytes += bytes.length;
    const { value } = readSource(bytes, path);
    return isObject(value) && FILE_TYPES[type].fits(value) ? value : `is not a JSON ${type} file`;
  }
}
