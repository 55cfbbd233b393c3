import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readUpTo } from '../disk/readUpTo.ts';
import { LIMITS } from '../level/limits.ts';
import { fileProblem, type Problem } from '../level/problems.ts';
import type { ReadOptions } from '../level/readLevel.ts';
import { Failure } from './failure.ts';
import { sayProblems } from './output.ts';

export type MapChoices = Pick<ReadOptions, 'walls' | 'level'>;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder; name a file in it',
  EACCES: 'permission to read this file is denied',
  EPERM: 'permission to read this file is denied',
};

/** A file's bytes, or why there are none. */
export function readBytes(path: string): Uint8Array | Problem {
  try {
    return readUpTo(path, LIMITS.bytes);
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
    return statSync(path).isFile() ? readUpTo(path, LIMITS.bytes) : undefined;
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
