// Reads a pack for editing, and finds out beforehand what changing its files would lose.
import { strFromU8 } from 'fflate';
import { contentSchema } from '../../content/schema.ts';
import { formatProblem, type Problem } from '../../level/problems.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { readSource } from '../../level/text/source.ts';
import { cleanPath, type PackSource } from '../../pack/files.ts';
import { missionOf } from '../../pack/manifest.ts';
import { type OpenPack, openPack } from '../../pack/readPack.ts';
import { MANIFEST, type MissionEntry, packSchema } from '../../pack/schema.ts';
import { hasComments, mended, readForEditing } from './opening.ts';
import { type MissionDraft, openedAt, PACK_DRAFT_VERSION, type PackDraft, sourceOfFiles } from './pack.ts';
import { withSharedWritten } from './packText.ts';
import { tidyWhole } from './unknownKeys.ts';

export interface PackOpening {
  /** Its first mission that can be read, with the pack on it. Null if there is none, and then `notes` say why. */
  readonly level: LevelDocument | null;
  /** What would be dropped from a file once that is changed, and which missions cannot be opened. */
  readonly notes: readonly string[];
}

const errorsIn = (problems: readonly Problem[]) =>
  problems.filter(({ severity }) => severity === 'error').map(formatProblem);
const commentsNote = (path: string) => `${path}: its comments are dropped if you change it`;

function readMission(pack: OpenPack, entry: MissionEntry, origin: number, notes: string[]): MissionDraft {
  const mission = missionOf(entry);
  const bytes = pack.files.get(mission.path);
  const read = (contents: Uint8Array | string) => pack.read(mission, contents);
  const opening = bytes && readForEditing(bytes, { name: mission.path }, { shared: pack.shared, read });
  if (!opening?.level)
    notes.push(`${mission.path} cannot be opened, and stays as it is`, ...errorsIn(opening?.problems ?? []));
  else if (opening.imported)
    notes.push(`${mission.path} is a map: if you change it, a level takes its place in the list`);
  else notes.push(...(opening.hasComments ? [commentsNote(mission.path)] : []), ...opening.problems.map(formatProblem));
  return { entry, level: opening?.level ?? null, origin, ...(opening?.imported && { isMap: true }) };
}

/** The pack that some files hold, as it is before any edit. */
export function draftOfFiles(files: PackDraft['files'], title = '') {
  const source = sourceOfFiles(files);
  const { pack, problems } = openPack(source, { title });
  const sourceAt = (path: string) => readSource(pack?.files.get(cleanPath(path) ?? '') ?? '', path);
  const manifest = sourceAt(MANIFEST);
  const whole = pack && tidyWhole(packSchema, manifest.value ?? null, [pack.shared]);
  if (!pack || !whole) return { notes: errorsIn(problems) };
  const { missions: entries, content: named, ...rest } = whole;
  const kinds = typeof named === 'string' ? sourceAt(named) : undefined;
  const content = typeof named === 'string' ? tidyWhole(contentSchema, kinds?.value ?? null, [pack.shared]) : named;
  // Saving would put an empty file in place of one that only has a slip in it.
  if (kinds && !content) return { notes: errorsIn(problems) };
  const notes = [manifest, kinds].flatMap((file) => (file && hasComments(file) ? commentsNote(file.name) : []));
  const draft: Omit<PackDraft, 'open'> = {
    version: PACK_DRAFT_VERSION,
    shared: { ...rest, ...(content && { content }) },
    ...(kinds && { contentFile: kinds.name }),
    missions: entries.map((entry, origin) =>
      readMission(pack, typeof entry === 'string' ? { level: entry } : entry, origin, notes),
    ),
    files,
  };
  const lost = mended(problems, () => openPack(withSharedWritten(draft).source).problems);
  return { draft, name: pack.name, notes: [...lost.map(formatProblem), ...notes] };
}

/** Takes in every file, whether `pack.json` names it or not. Throws an error that says why, if one cannot be read. */
export function readPackForEditing(source: PackSource, title: string): PackOpening {
  const entries = [...(source.near?.('') ?? [])].map((path) => {
    try {
      return [path, btoa(strFromU8(source.read(path) as Uint8Array, true))];
    } catch (error) {
      throw new Error(`${title}: ${path} cannot be read: ${(error as Error).message}`);
    }
  });
  const { draft, name, notes } = draftOfFiles(Object.fromEntries(entries), title);
  const first = draft?.missions.findIndex(({ level }) => level) ?? -1;
  if (!draft || first < 0) return { level: null, notes };
  return { level: openedAt({ ...draft, title: name }, first), notes };
}
