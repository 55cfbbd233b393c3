import { importMap, type MapOptions } from './maps/importMap.ts';
import { readMapSource } from './maps/references.ts';
import { fileProblem, type Problem } from './problems.ts';
import { type Inheritance, type NativeResult, readNative } from './readNative.ts';
import { Report } from './report.ts';
import { type Level, type LevelDocument, LONGEST_TITLE } from './schema.ts';
import { type Json, ROOT } from './text/json.ts';

export interface ReadOptions extends MapOptions {
  /** The file's name, for problems and as the title of a level without one. */
  name?: string;
}

export interface ReadResult {
  /** Null if any problem is an error. */
  level: Level | null;
  problems: Problem[];
  /** As much of the file as could be read, even with errors, for an editor to open. Nothing inherited is in it. */
  document: LevelDocument | null;
  /** For a Tiled or LDtk map, or a level that names one, what `walls` and `level` can be. */
  imported: { wallLayers: string[]; levels: string[] } | null;
}

/** The result for a file of which nothing could be read. */
export const unreadable = (file: string, why: string): ReadResult => ({
  level: null,
  problems: [fileProblem(file, why)],
  document: null,
  imported: null,
});

const titleOf = (name = '') =>
  name
    .slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
    .replace(/\.\w+$/, '')
    .slice(0, LONGEST_TITLE) || 'Untitled';

function read(input: Uint8Array | string, file: string, options: ReadOptions, inheritance?: Inheritance): ReadResult {
  const source = readMapSource(input, file);
  const report = new Report(source, inheritance?.reports);
  const map = source.value === undefined ? undefined : importMap(source.value, options, report, inheritance?.kinds);
  const typed = map ? (map.document as Json | undefined) : source.value;
  const result: NativeResult =
    typed === undefined
      ? { level: null, document: null }
      : readNative(typed, titleOf(options.name), report, inheritance, options);
  const { level, document, choices = map?.choices } = result;
  if (!choices && options.walls !== undefined) report.warn(ROOT, '--walls is ignored: it is for Tiled and LDtk maps');
  if (!choices?.levels.length && options.level !== undefined)
    report.warn(ROOT, '--level is ignored: it is for LDtk projects');
  return { level, document, imported: choices ?? null, problems: report.problems() };
}

/** Reads a native level, a Tiled map or an LDtk project. Never throws. */
export function readLevel(
  source: Uint8Array | string,
  options: ReadOptions = {},
  inheritance?: Inheritance,
): ReadResult {
  const file = options.name ?? 'level';
  try {
    return read(source, file, options, inheritance);
  } catch (error) {
    return unreadable(file, `the reader failed on this file, which is a fault in Infight: ${error}`);
  }
}

/** Checks a native level that is already parsed, so that the limits on a file's text do not apply. */
export function readParsedLevel(value: Json, name: string): Pick<ReadResult, 'level' | 'problems'> {
  const report = new Report({ name, text: '', json: '', value, problems: [] });
  return { level: readNative(value, titleOf(name), report).level, problems: report.problems() };
}
