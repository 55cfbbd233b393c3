import { closeSync, existsSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Failure } from './failure.ts';
import { readOrFail } from './files.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder; name a file in it',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOSPC: 'the disk is full',
};

/** Turns whatever goes wrong in a step of saving into words for the user. */
export function whileSaving<Result>(what: string, path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Failure(`${what} cannot be saved as ${path}: ${CAUSES[code] ?? message}`);
  }
}

/** A slip such as `--record level.json` must not cost the level. */
export function holdsOtherThan(path: string, isWanted: (bytes: Uint8Array) => boolean): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const bytes = readOrFail(path);
  return bytes.length > 0 && !isWanted(bytes);
}

/** Throws unless the path can be written. Leaves it as it was. */
export function checkWritable(path: string): void {
  const isNew = !existsSync(path);
  closeSync(openSync(path, 'a'));
  if (isNew) rmSync(realpathSync(path));
}

function isWritable(path: string): boolean {
  try {
    checkWritable(path);
    return true;
  } catch {
    return false;
  }
}

/** Writes beside the file and then renames, so that the path holds either all of the old bytes or all of the new. */
export function replaceFile(path: string, bytes: Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old?.isFile() ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  // A pipe, a device, or a file in a folder that takes no others can only be written in place.
  const isInPlace = (old && !old.isFile()) || !isWritable(draft);
  if (isInPlace) {
    writeFileSync(path, bytes);
    return;
  }
  try {
    writeFileSync(draft, bytes, { mode: old?.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
