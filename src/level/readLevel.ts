import { importMap, type MapOptions } from './maps/importMap.ts';
import { fileProblem, type Problem } from './problems.ts';
import { type Inheritance, readNative } from './readNative.ts';
import { Report } from './report.ts';
import { type Level, type LevelDocument, LONGEST_TITLE } from './schema.ts';
import { type Json, ROOT } from './text/json.ts';
import { readSource } from './text/source.ts';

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
  /** For a Tiled or LDtk map, what `walls` and `level` can be. */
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
  const source = readSource(input, file);
  const report = new Report(source, inheritance?.reports);
  const map = source.value === undefined ? undefined : importMap(source.value, options, report, inheritance?.kinds);
  const typed = map ? (map.document as Json | undefined) : source.value;
  const result =
    typed === undefined
      ? { level: null, document: null }
      : readNative(typed, titleOf(options.name), report, inheritance);
  if (!map && options.walls !== undefined) report.warn(ROOT, '--walls is ignored: it is for Tiled and LDtk maps');
  if (!map?.choices.levels.length && options.level !== undefined)
    report.warn(ROOT, '--level is ignored: it is for LDtk projects');
  return { ...result, imported: map?.choices ?? null, problems: report.problems() };
}

/** Reads a native level, a Tiled JSON map or an LDtk project. Never throws. */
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
