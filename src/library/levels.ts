import { formatProblem } from '../level/problems.ts';
import { readLevel } from '../level/readLevel.ts';
import { levelData } from './handles.ts';

declare const checked: unique symbol;

/** A checked level. Only `loadLevel` makes one, and any number of simulations can share it. */
export interface Level {
  readonly name: string;
  /** As `infight check` prints them. */
  readonly warnings: readonly string[];
  readonly [checked]: true;
}

export interface LoadOptions {
  /** The file's name, for messages. */
  name?: string;
  /** Reads a map, tileset, template, level or image that the file refers to, by its path from the file's folder. */
  readFile?: (relativePath: string) => Uint8Array | undefined;
  /** The layer of a Tiled or LDtk map that holds its walls. */
  walls?: string;
  /** The level of an LDtk project to take. */
  level?: string;
}

function contentsOf(source: string | object): string | Uint8Array {
  if (typeof source === 'string' && /^[^{<\n]+\.(json\w?|tm[jx]|ldtk)$/i.test(source)) {
    throw new Error(
      `loadLevel takes a file's contents, not its name: try loadLevel(readFileSync(${JSON.stringify(source)}))`,
    );
  }
  if (typeof source === 'string') return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return JSON.stringify(source ?? null);
}

/**
 * Checks a native level, a Tiled map or an LDtk project, given as text, bytes or a plain object.
 * Throws an Error that lists every problem, if any is an error.
 */
export function loadLevel(source: string | Uint8Array | object, options: LoadOptions = {}): Level {
  const { level, problems } = readLevel(contentsOf(source), options);
  const messages = problems.map(formatProblem);
  if (!level) throw new Error(messages.join('\n'));
  const handle = { name: level.name, warnings: messages } as Omit<Level, typeof checked> as Level;
  levelData.set(handle, level);
  return handle;
}
