import { closeSync, existsSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';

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
