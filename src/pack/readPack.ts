import type { CatalogSource } from '../content/catalog.ts';
import { fileProblem, type Problem } from '../level/problems.ts';
import { type ReadResult, readLevel } from '../level/readLevel.ts';
import type { Level } from '../level/schema.ts';
import { fold, quote, suggest } from '../level/text/words.ts';
import { assetLoader } from './assets.ts';
import { baseNameOf, folderOf, type PackFiles, PackReader, type PackSource, sourceOf } from './files.ts';
import { inheritanceOf } from './inherit.ts';
import { type Mission, readManifest } from './manifest.ts';
import { MANIFEST, type PackDocument } from './schema.ts';
import { openZip } from './zip.ts';

/** A zip's bytes, files by their paths, or a way to read them. */
export type PackInput = Uint8Array | PackFiles | PackSource;

/** A pack whose `pack.json` has been read, and whose missions have not. */
export interface OpenPack {
  readonly name: string;
  readonly document: PackDocument;
  readonly missions: readonly Mission[];
  /** The tidied kinds, factions, looks and sounds that every mission inherits. */
  readonly shared: CatalogSource;
  /** All that has been read so far, under the paths that the pack gives. */
  readonly files: PackFiles;
  /** Reads a mission's file, or `contents` in its place, as one whole level. Its problems may lie in shared files. */
  read(mission: Omit<Mission, 'id'>, contents?: Uint8Array | string): ReadResult;
}

/** A pack with no errors. */
export interface Pack {
  readonly name: string;
  readonly description?: string;
  readonly missions: readonly (Mission & { readonly level: Level })[];
  /** The id of the mission after the last of `missions`, if `only` left one out. */
  readonly following?: string;
  readonly shared: CatalogSource;
  /** All that it is made of. */
  readonly files: PackFiles;
}

export interface PackOptions {
  /** The path of its folder or zip, which problems put before the path of a file in it. */
  readonly name?: string;
  /** What a pack without a name is called. Left out, it is `name`. */
  readonly title?: string;
}

export interface ReadPackOptions extends PackOptions {
  /** Leaves out all missions but the one with this name or index. */
  readonly only?: string | number;
}

export interface PackReading {
  /** Null if any problem is an error. */
  readonly pack: Pack | null;
  readonly problems: Problem[];
}

const noManifest = (input: PackInput) =>
  `this ${input instanceof Uint8Array ? 'zip' : 'folder'} has no ${MANIFEST}; give a level's own file, or add a ${MANIFEST} like { "missions": ["first.json"] }`;

const isError = ({ severity }: Problem) => severity === 'error';

const sourceFor = (input: PackInput): PackSource =>
  input instanceof Uint8Array ? openZip(input) : 'read' in input ? input : sourceOf(input);

interface Opening {
  readonly pack: OpenPack | null;
  readonly problems: Problem[];
  /** What problems call the files that all missions share. Undefined if the shared kinds could not be read. */
  readonly sharedFiles?: readonly string[];
}

function open(input: PackInput, { name = '', title = name }: PackOptions): Opening {
  const refusal = (why: string) => ({ pack: null, problems: [fileProblem(name || 'pack', why)] });
  let reader: PackReader;
  try {
    reader = new PackReader(sourceFor(input));
  } catch (error) {
    return refusal((error as Error).message);
  }
  const bytes = reader.open(MANIFEST);
  if (!(bytes instanceof Uint8Array))
    return refusal(bytes.isMissing ? noManifest(input) : `its ${MANIFEST} ${bytes.why()}`);

  const nameOf = (path: string) => (name === '' || /[\\/]$/.test(name) ? name + path : `${name}/${path}`);
  const { reports, manifest, lacksKinds } = readManifest(bytes, reader, nameOf);
  const inheritance = manifest && inheritanceOf(manifest.shared, reports, assetLoader(reader));
  if (reader.refusal) return refusal(reader.refusal);
  const problems = reports.flatMap((report) => report.problems());
  if (!manifest) return { pack: null, problems };

  const read: OpenPack['read'] = ({ path, walls, ldtkLevel }, contents = reader.files.get(path) ?? '') => {
    const readFile = (reference: string) => {
      const part = reader.open(folderOf(path) + reference);
      return part instanceof Uint8Array ? part : undefined;
    };
    const result = readLevel(contents, { name: nameOf(path), readFile, walls, level: ldtkLevel }, inheritance);
    return reader.refusal ? { ...result, level: null, problems: [fileProblem(nameOf(path), reader.refusal)] } : result;
  };
  const packName = manifest.document.name?.trim() || title.replace(/\.zip$/i, '') || 'Untitled';
  const pack: OpenPack = { ...manifest, name: packName, files: reader.files, read };
  return { pack, problems, sharedFiles: lacksKinds ? undefined : reports.map(({ fileName }) => fileName) };
}

/** For an editor: the pack is there even with errors, if anything could be made of `pack.json`. Never throws. */
export function openPack(input: PackInput, options: PackOptions = {}): { pack: OpenPack | null; problems: Problem[] } {
  const { pack, problems } = open(input, options);
  return { pack, problems };
}

/**
 * A fault in a shared file is listed once. A warning there is left out unless every mission has it, since a shared kind
 * may well name a unit or an objective that only one of them has.
 */
function mergeProblems(lists: readonly (readonly Problem[])[], isShared: (problem: Problem) => boolean): Problem[] {
  const placeOf = ({ file, line, column, severity }: Problem) => `${file}:${line}:${column}:${severity}`;
  const places = lists.map((list) => new Set(list.filter(isShared).map(placeOf)));
  return lists.flatMap((list, index) =>
    list.filter((problem) => {
      if (!isShared(problem)) return true;
      const hasIt = (other: Set<string>) => other.has(placeOf(problem));
      return places.findIndex(hasIt) === index && (isError(problem) || places.every(hasIt));
    }),
  );
}

/** The mission that a name means: its path or its file's name, with or without the ending. */
export function missionNamed<Named extends Mission>(missions: readonly Named[], name: string): Named | undefined {
  const wanted = fold(name.replaceAll('\\', '/'));
  const by = (spell: (text: string) => string) =>
    missions.find(({ id, path }) => [id, path].some((text) => fold(spell(text)) === wanted));
  return by((text) => text) ?? by(baseNameOf);
}

export const noSuchMission = (missions: readonly Mission[], name: string): string =>
  `the pack has no mission ${quote(name)}${suggest(
    name,
    missions.map(({ id }) => id),
  )}`;

/** Reads a pack and its missions. Never throws. */
export function readPack(input: PackInput, { only, ...options }: ReadPackOptions = {}): PackReading {
  const { pack, problems, sharedFiles } = open(input, options);
  if (!pack || !sharedFiles) return { pack: null, problems };
  const picked = typeof only === 'string' ? missionNamed(pack.missions, only) : pack.missions[only ?? 0];
  if (!picked) {
    const unknown = problems.some(isError)
      ? []
      : [fileProblem(options.name ?? 'pack', noSuchMission(pack.missions, `${only}`))];
    return { pack: null, problems: [...problems, ...unknown] };
  }
  const results = (only === undefined ? pack.missions : [picked]).map((mission) => ({
    mission,
    ...pack.read(mission),
  }));
  const isShared = ({ file }: Problem) => sharedFiles.includes(file);
  const all = [
    ...problems,
    ...mergeProblems(
      results.map((result) => result.problems),
      isShared,
    ),
  ];
  if (all.some(isError)) return { pack: null, problems: all };
  const missions = results.map(({ mission, level }) => ({ ...mission, level: level as Level }));
  const following = only === undefined ? undefined : pack.missions[pack.missions.indexOf(picked) + 1]?.id;
  const { name, document, shared, files } = pack;
  return { pack: { name, description: document.description, missions, following, shared, files }, problems: all };
}
