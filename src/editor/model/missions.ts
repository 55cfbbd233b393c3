// Edits to a pack's list of missions. Each takes the open mission, and returns the one that is open afterward.
import type { LevelDocument } from '../../level/schema.ts';
import { foldPath } from '../../pack/files.ts';
import { MANIFEST, PACK_VERSION } from '../../pack/schema.ts';
import { fileNameFor } from '../../ui/download.ts';
import { type MissionDraft, missionsOf, openedAt, PACK_DRAFT_VERSION, type PackDraft, packOf } from './pack.ts';
import { reordered } from './paths.ts';

type Paths = Pick<PackDraft, 'files' | 'missions' | 'contentFile'>;

/** Every path that a new file must keep clear of, folded. */
export const pathsTaken = ({ files, missions, contentFile = '' }: Paths): Set<string> =>
  new Set([MANIFEST, contentFile, ...Object.keys(files), ...missions.map(({ entry }) => entry.level)].map(foldPath));

/** Adds it to those taken. */
export function freePath(stem: string, ending: string, taken: Set<string>): string {
  let path = `${stem}.${ending}`;
  for (let count = 2; taken.has(foldPath(path)); count++) path = `${stem}-${count}.${ending}`;
  taken.add(foldPath(path));
  return path;
}

const missionFor = (level: LevelDocument, pack: Paths): MissionDraft => ({
  entry: { level: freePath(fileNameFor(level.name, 'mission'), 'json', pathsTaken(pack)) },
  level,
});

export function fileOfMission(level: LevelDocument): string | undefined {
  const pack = packOf(level);
  return pack?.missions[pack.open].entry.level;
}

export function startPack(level: LevelDocument): LevelDocument {
  const empty = { files: {}, missions: [] };
  const shared = { version: PACK_VERSION, name: 'My pack' };
  return openedAt({ ...empty, version: PACK_DRAFT_VERSION, shared, missions: [missionFor(level, empty)] }, 0);
}

/** `arrange` gives the new list, and the mission to open. Undefined, or one that cannot be opened, changes nothing. */
function rearranged(
  level: LevelDocument,
  arrange: (missions: MissionDraft[], pack: PackDraft) => [MissionDraft[], MissionDraft | undefined],
): LevelDocument {
  const pack = packOf(level);
  const [missions, open] = pack ? arrange(missionsOf(level), pack) : [];
  return pack && missions && open?.level ? openedAt({ ...pack, missions }, missions.indexOf(open)) : level;
}

export const switchMission = (level: LevelDocument, index: number) =>
  rearranged(level, (missions, { open }) => [missions, index === open ? undefined : missions[index]]);

export const addMission = (level: LevelDocument, added: LevelDocument) =>
  rearranged(level, (missions, pack) => {
    const mission = missionFor(added, pack);
    return [[...missions, mission], mission];
  });

export const moveMission = (level: LevelDocument, from: number, to: number) =>
  rearranged(level, (missions, { open }) => [reordered(missions, from, to), missions[open]]);

/** The last one that can be opened stays. */
export const removeMission = (level: LevelDocument, index: number) =>
  rearranged(level, (missions, { open }) => {
    const left = missions.toSpliced(index, 1);
    const nearest = [...left.slice(index), ...left.slice(0, index).reverse()].find((mission) => mission.level);
    return [left, index === open ? nearest : missions[open]];
  });
