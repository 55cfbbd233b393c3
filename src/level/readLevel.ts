import { fileProblem, type Problem } from './problems.ts';
import { readNative } from './readNative.ts';
import { Report } from './report.ts';
import type { Level, LevelDocument } from './schema.ts';
import { readSource } from './text/source.ts';

export interface ReadOptions {
  /** The file's name, for problems and as the title of a level without one. */
  name?: string;
  /** Reads a file that a map refers to, by its path from the map's folder. */
  readFile?: (relativePath: string) => Uint8Array | undefined;
  /** The layer of a Tiled or LDtk map that holds its walls. */
  walls?: string;
  /** Which level of an LDtk project to take. */
  level?: string;
}

export interface ReadResult {
  /** Null if any problem is an error. */
  level: Level | null;
  problems: Problem[];
  /** As much of the file as could be read, even with errors, for an editor to open. */
  document: LevelDocument | null;
  /** For a Tiled or LDtk map, what `walls` and `level` can be. */
  imported: { wallLayers: string[]; levels: string[] } | null;
}

const titleOf = (name = '') =>
  name
    .slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
    .replace(/\.\w+$/, '')
    .slice(0, 200) || 'Untitled';

function read(input: Uint8Array | string, file: string, options: ReadOptions): ReadResult {
  const source = readSource(input, file);
  const report = new Report(source);
  if (source.value === undefined) return { level: null, document: null, imported: null, problems: report.problems() };
  const result = readNative(source.value, titleOf(options.name), report);
  return { ...result, imported: null, problems: report.problems() };
}

/** Reads a native level, a Tiled JSON map or an LDtk project. Never throws. */
export function readLevel(source: Uint8Array | string, options: ReadOptions = {}): ReadResult {
  const file = options.name ?? 'level';
  try {
    return read(source, file, options);
  } catch (error) {
    const problem = fileProblem(file, `the reader failed on this file, which is a fault in Infight: ${error}`);
    return { level: null, problems: [problem], document: null, imported: null };
  }
}
