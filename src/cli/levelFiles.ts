// What a LEVEL on the command line may be: a level's file, a folder or zip with one map, a pack, or one of its missions.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { intoFolder, mapInZip } from '../disk/mapOnDisk.ts';
import { type PackOnDisk, packAround, packAt } from '../disk/packOnDisk.ts';
import { readLevel } from '../level/readLevel.ts';
import type { Level, LevelDocument } from '../level/schema.ts';
import { type Pack, readPack } from '../pack/readPack.ts';
import { MANIFEST } from '../pack/schema.ts';
import { Failure, UsageError } from './failure.ts';
import { type MapChoices, readBeside, readBytes } from './files.ts';
import { say, sayProblems } from './output.ts';

interface LevelFile {
  readonly level: Level;
  readonly document: LevelDocument;
}

/** With an option that is for a map, a mission's file is read as that alone. */
export function packFor(path: string, { walls, level }: MapChoices): PackOnDisk | undefined {
  if (mapInZip(path)) return undefined;
  const pack = packAt(path);
  if (pack && walls !== undefined) throw new UsageError('--walls is not for a pack; give "walls" in its pack.json');
  if (pack) return { ...pack, only: level };
  return (walls ?? level) === undefined ? packAround(path) : undefined;
}

/** Prints the pack's problems, and gives null if any is an error. */
export function readChosenPack(chosen: PackOnDisk, only: string | number | undefined = chosen.only): Pack | null {
  const { pack, problems } = readPack(chosen.input, { ...chosen, only });
  sayProblems(problems);
  return pack;
}

function readAlone(path: string, { walls, level }: MapChoices): LevelFile | null {
  const { name, bytes, readFile } = mapInZip(path) ?? {
    name: path,
    bytes: readBytes(path),
    readFile: (reference: string) => readBeside(path, reference),
  };
  const result =
    bytes instanceof Uint8Array
      ? readLevel(bytes, { name, readFile, walls, level })
      : { level: null, document: null, problems: [bytes] };
  sayProblems(result.problems);
  if (!result.level && bytes instanceof Uint8Array && existsSync(join(dirname(path), MANIFEST)))
    say(`${path} was read by itself, without the ${MANIFEST} beside it. To check the pack, name its folder.`);
  return result.level && result.document && { level: result.level, document: result.document };
}

/** Prints the problems of a level, or of all a pack's missions, and says whether none is an error. */
export function isSound(given: string, choices: MapChoices): boolean {
  const path = intoFolder(given);
  const chosen = packFor(path, choices);
  return (chosen ? readChosenPack(chosen) : readAlone(path, choices)) !== null;
}

/** Prints the level's problems, and gives null if any is an error. Of a pack it takes one mission. */
export function readLevelFile(given: string, choices: MapChoices): LevelFile | null {
  const path = intoFolder(given);
  const chosen = packFor(path, choices);
  if (!chosen) return readAlone(path, choices);
  const level = readChosenPack(chosen, chosen.only ?? 0)?.missions[0].level;
  return level ? { level, document: level } : null;
}

export function loadLevelFile(path: string, choices: MapChoices): Level {
  const file = readLevelFile(path, choices);
  if (!file) throw new Failure();
  return file.level;
}
