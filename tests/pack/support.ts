import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { formatProblem } from '../../src/level/problems.ts';
import { readPack } from '../../src/pack/readPack.ts';
import { filesOf } from './twoRooms.ts';

export function read(files, options) {
  const { pack, problems } = readPack(files instanceof Uint8Array ? files : filesOf(files), options);
  return { pack, problems: problems.map(formatProblem), levels: pack?.missions.map(({ level }) => level) };
}

/** Writes the files into `heist/`, in a folder that goes when the test ends. */
export function onDisk(files) {
  const around = mkdtempSync(join(tmpdir(), 'infight-pack-'));
  onTestFinished(() => rmSync(around, { recursive: true, force: true }));
  const folder = join(around, 'heist');
  for (const [path, bytes] of filesOf(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return { around, folder };
}

/** As much of a PNG as the reader looks at. */
export function png(width, height, length = 100) {
  const bytes = Buffer.alloc(length);
  bytes.write('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  bytes.write('IEND', length - 8, 'latin1');
  return bytes;
}
