// Reads `pack.json`, and the file of kinds that it names.
import type { CatalogSource } from '../content/catalog.ts';
import { contentSchema } from '../content/schema.ts';
import { checkVersion, namesDeclared } from '../level/readNative.ts';
import { Report } from '../level/report.ts';
import { inside, isObject, type Json, type JsonObject, type Place, ROOT } from '../level/text/json.ts';
import { readSource } from '../level/text/source.ts';
import { field, quote, showValue } from '../level/text/words.ts';
import { KindNames } from '../level/tidy/kindNames.ts';
import { tidy } from '../level/tidy/tidy.ts';
import { cleanPath, foldPath, type PackReader } from './files.ts';
import { MANIFEST, type MissionEntry, PACK_VERSION, type PackDocument, packSchema } from './schema.ts';

export interface Mission extends Omit<MissionEntry, 'level'> {
  /** Names it in a player's progress: its path without the ending, or else its `ldtkLevel`. */
  readonly id: string;
  readonly path: string;
}

export interface Manifest {
  readonly document: PackDocument;
  /** Those whose files are there. */
  readonly missions: readonly Mission[];
  /** What every mission inherits. Pictures and sounds are still paths here. */
  readonly shared: CatalogSource;
}

export function missionOf(entry: string | MissionEntry): Mission {
  const { level, ...rest } = typeof entry === 'string' ? { level: entry } : entry;
  const path = cleanPath(level) ?? level;
  return { ...rest, path, id: ('ldtkLevel' in rest && rest.ldtkLevel) || path.replace(/\.\w+$/, '') };
}

function fileAt(path: string, place: Place, reader: PackReader, report: Report): Uint8Array | undefined {
  const bytes = reader.open(path);
  if (bytes instanceof Uint8Array) return bytes;
  report.error(place, () => `${quote(path)} ${bytes.why()}`);
  return undefined;
}

function listMissions(
  { missions }: PackDocument,
  typed: Json | undefined,
  reader: PackReader,
  report: Report,
): Mission[] {
  const typedEntries = [typed].flat();
  const ids = new Set<string>();
  let index = -1;
  return missions.flatMap((entry) => {
    // A path leaves no trace of where it was, and entries before it may have been dropped.
    if (typeof entry === 'string')
      index = typedEntries.findIndex((other, at) => at > index && typeof other === 'string' && other.trim() === entry);
    const place = typeof entry === 'string' ? report.placeOf(missions, index) : report.placeOf(entry, 'level');
    const mission = missionOf(entry);
    if (!fileAt(mission.path, place, reader, report)) return [];
    if (ids.size < ids.add(foldPath(mission.id)).size) return mission;
    report.error(
      place,
      `the mission ${quote(mission.id)} is listed twice; remove one, or copy its file under another name`,
    );
    return [];
  });
}

const isLevel = (value: Json | undefined) =>
  field(value, 'missions') === undefined &&
  ['grid', 'map', 'layers', 'defs'].some((key) => field(value, key) !== undefined);

/** A level may be called `pack.json` too. */
export const holdsLevel = (bytes: Uint8Array): boolean => isLevel(readSource(bytes, MANIFEST).value);

function whyNoManifest(value: Json): string | undefined {
  if (!isObject(value)) return `a pack is an object, like { "name": …, "missions": […] }, not ${showValue(value)}`;
  return isLevel(value)
    ? `this is a level; give it another name, and list that under "missions" in a ${MANIFEST}`
    : undefined;
}

/** `nameOf` gives what problems call a file. There is no manifest if nothing could be made of the file. */
export function readManifest(bytes: Uint8Array, reader: PackReader, nameOf: (path: string) => string) {
  const source = readSource(bytes, nameOf(MANIFEST));
  const report = new Report(source);
  const reports = [report];
  const reason = source.value === undefined ? undefined : whyNoManifest(source.value);
  if (reason) report.error(ROOT, reason);
  if (reason || !isObject(source.value)) return { reports };
  const typed = source.value;
  checkVersion(typed, 'pack', PACK_VERSION, report);
  if (report.hasGivenUp) return { reports };

  const named = field(typed, 'content');
  const kindsBytes = typeof named === 'string' ? fileAt(named, inside(ROOT, 'content'), reader, report) : undefined;
  const kindsFile = kindsBytes && readSource(kindsBytes, nameOf(cleanPath(named as string) as string));
  const declaring = (where: string): JsonObject =>
    kindsFile && !['factions', 'looks', 'sounds'].includes(where) ? { content: kindsFile.value } : typed;
  const kinds = new KindNames((where) => namesDeclared(declaring(where), where));
  const document = tidy(packSchema, typed, ROOT, { report, kinds, dropped: [] });

  let content = typeof document?.content === 'object' ? document.content : undefined;
  if (kindsFile) reports.push(new Report(kindsFile));
  if (kindsFile?.value !== undefined)
    content = tidy(contentSchema, kindsFile.value, ROOT, { report: reports[1], kinds, dropped: [] });
  if (!document) return { reports };
  const { factions, looks, sounds } = document;
  const missions = listMissions(document, field(typed, 'missions'), reader, report);
  const manifest: Manifest = { document, missions, shared: { content, factions, looks, sounds } };
  // Without its shared kinds, each mission would only report every use of one.
  return { reports, manifest, lacksKinds: named !== undefined && !content };
}
