// The files of an edited pack. One whose content has not changed stays as it was, byte for byte.
import { fromBase64 } from '../../level/decompress.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { cleanPath, foldPath } from '../../pack/files.ts';
import { MANIFEST } from '../../pack/schema.ts';
import { textOf } from './check.ts';
import { freePath, pathsTaken } from './missions.ts';
import { type MissionDraft, missionsOf, type PackDraft, packOf, sourceOfFiles } from './pack.ts';
import { draftOfFiles } from './packOpening.ts';
import { withSharedWritten } from './packText.ts';

const pathOf = ({ entry }: MissionDraft) => cleanPath(entry.level) ?? entry.level;

export function filesOfPack(level: LevelDocument): Map<string, string | Uint8Array> {
  const pack = packOf(level) as PackDraft;
  const original = draftOfFiles(pack.files).draft;
  // By folded path, since `pack.json` may spell one in another case than the zip did.
  const files = new Map<string, readonly [string, string | Uint8Array]>(
    Object.entries(pack.files).map(([path, data]) => [foldPath(path), [path, fromBase64(data)]]),
  );
  const spellings = new Map([...files].map(([folded, [path]]) => [folded, path]));
  const put = (path: string, data: string | Uint8Array) =>
    files.set(foldPath(path), [spellings.get(foldPath(path)) ?? path, data]);
  for (const mission of original?.missions ?? []) if (!mission.isMap) files.delete(foldPath(pathOf(mission)));

  const taken = pathsTaken(pack);
  const missions = missionsOf(level).map((mission): MissionDraft => {
    const before = original?.missions[mission.origin ?? -1];
    const text = mission.level && textOf(mission.level);
    const isChanged = text && !(before?.level && textOf(before.level) === text);
    if (isChanged && mission.isMap) {
      const { walls: _walls, ldtkLevel, ...entry } = mission.entry;
      const path = freePath(cleanPath(ldtkLevel ?? '') ?? pathOf(mission).replace(/\.\w+$/, ''), 'json', taken);
      put(path, text);
      return { entry: { ...entry, level: path } };
    }
    const data = isChanged ? text : before && sourceOfFiles(pack.files).read(pathOf(before));
    if (data) put(pathOf(mission), data);
    return mission;
  });

  const { written, kindsPath } = withSharedWritten({ ...pack, missions });
  const unedited = original && withSharedWritten(original).written;
  const isSame = (path: string) => written.get(path) === unedited?.get(path);
  const assetsOf = (shared?: PackDraft['shared']) => JSON.stringify([shared?.looks, shared?.sounds]);
  const isManifestKept = isSame(MANIFEST) && assetsOf(pack.shared) === assetsOf(original?.shared);
  for (const [path, data] of written) if (path === kindsPath ? !isSame(path) : !isManifestKept) put(path, data);
  return new Map(files.values());
}
