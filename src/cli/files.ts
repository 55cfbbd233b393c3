import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { LIMITS } from '../level/limits.ts';
import { fileProblem, type Problem } from '../level/problems.ts';
import { type ReadOptions, readLevel } from '../level/readLevel.ts';
import type { Level, LevelDocument } from '../level/schema.ts';
import { Failure } from './failure.ts';
import { sayProblems } from './output.ts';

export type MapChoices = Pick<ReadOptions, 'walls' | 'level'>;

interface LevelFile {
  readonly level: Level;
  readonly document: LevelDocument;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder; name a file in it',
  EACCES: 'permission to read this file is denied',
  EPERM: 'permission to read this file is denied',
};

const CHUNK_BYTES = 256 * 1024;

/** Stops just past the size limit, which is enough for a reader to refuse the file. */
function readUpToLimit(path: string): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const chunks: Uint8Array[] = [];
    for (let size = 0; size <= LIMITS.bytes; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
      size += length;
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

/** A file's bytes, or why there are none. */
export function readBytes(path: string): Uint8Array | Problem {
  try {
    return readUpToLimit(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return fileProblem(path, CAUSES[code] ?? `the file could not be read: ${message}`);
  }
}

export const pathBeside = (map: string, reference: string): string => resolve(dirname(map), reference);

/** Only a regular file: a map could name a pipe or a device, which never ends. */
export function readBeside(map: string, reference: string): Uint8Array | undefined {
  try {
    const path = pathBeside(map, reference);
    return statSync(path).isFile() ? readUpToLimit(path) : undefined;
  } catch {
    return undefined;
  }
}

export function readOrFail(path: string): Uint8Array {
  const bytes = readBytes(path);
  if (bytes instanceof Uint8Array) return bytes;
  sayProblems([bytes]);
  throw new Failure();
}

/** Prints the level's problems, and gives null if any is an error. */
export function readLevelFile(path: string, { walls, level }: MapChoices): LevelFile | null {
  const bytes = readBytes(path);
  const readFile = (reference: string) => readBeside(path, reference);
  const result =
    bytes instanceof Uint8Array
      ? readLevel(bytes, { name: path, readFile, walls, level })
      : { level: null, document: null, problems: [bytes] };
  sayProblems(result.problems);
  return result.level && result.document && { level: result.level, document: result.document };
}

export function loadLevelFile(path: string, choices: MapChoices): Level {
  const file = readLevelFile(path, choices);
  if (!file) throw new Failure();
  return file.level;
}
