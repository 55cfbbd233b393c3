// A pack that is being edited rides on its open mission, under one key. So every tool sees a plain level, while undo
// and drafts hold the whole pack.
import type { CatalogSource } from '../../content/catalog.ts';
import { fromBase64 } from '../../level/decompress.ts';
import { Report } from '../../level/report.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { assetLoader } from '../../pack/assets.ts';
import { indexPack, PackReader, type PackSource } from '../../pack/files.ts';
import { inheritanceOf } from '../../pack/inherit.ts';
import type { MissionEntry, PackDocument } from '../../pack/schema.ts';
import { fieldOf, type Path, setIn } from './paths.ts';
import { remembered } from './remembered.ts';

export const PACK = 'infight.pack';
export const PACK_DRAFT_VERSION = 1;
export const SHARED: Path = [PACK, 'shared'];

export interface MissionDraft {
  readonly entry: MissionEntry;
  /** Left out of the open mission, which is the level itself. Null if its file could not be read. */
  readonly level?: LevelDocument | null;
  /** Its place in the list of the pack as that was opened. */
  readonly origin?: number;
  /** Whether its file is a Tiled or LDtk map. */
  readonly isMap?: boolean;
}

export interface PackDraft {
  readonly version: typeof PACK_DRAFT_VERSION;
  /** `pack.json` without its missions, and with the kinds themselves even if they have a file of their own. */
  readonly shared: Omit<PackDocument, 'missions' | 'content'> & CatalogSource;
  /** What it is called if it has no name: that of its zip or folder. */
  readonly title?: string;
  readonly contentFile?: string;
  readonly missions: readonly MissionDraft[];
  readonly open: number;
  /** Every file of the pack as it was opened, in base64. */
  readonly files: Readonly<Record<string, string>>;
}

export const packOf = (level: LevelDocument) => fieldOf(level, PACK) as PackDraft | undefined;
export const nameOfPack = ({ shared, title }: PackDraft): string => shared.name || title || 'Untitled';
export const isShared = (path: Path): boolean => path[0] === PACK;
export const withoutPack = (level: LevelDocument): LevelDocument => setIn(level, [PACK], undefined);

/** Every mission with its level, the open one too. */
export function missionsOf(level: LevelDocument): MissionDraft[] {
  const { missions = [], open } = packOf(level) ?? {};
  return missions.map((mission, index) => (index === open ? { ...mission, level: withoutPack(level) } : mission));
}

/** The reverse of `missionsOf`: the mission at `open`, with the rest of the pack on it. */
export function openedAt(pack: Omit<PackDraft, 'open'>, open: number): LevelDocument {
  const { level, ...mission } = pack.missions[open];
  return setIn(level as LevelDocument, [PACK], { ...pack, missions: pack.missions.with(open, mission), open });
}

export const sourceOfFiles = remembered((files: PackDraft['files']): PackSource => {
  const { find, near } = indexPack(Object.entries(files));
  const read = (path: string) => {
    const text = find(path);
    return text === undefined ? undefined : fromBase64(text);
  };
  return { read, near };
});

const loaderFor = remembered((files: PackDraft['files']) => assetLoader(new PackReader(sourceOfFiles(files))));

/** Lays a mission's own over what is shared. Unlike a mission in play, it has all pictures, since forms offer them. */
function layered(shared: CatalogSource, files: PackDraft['files'], own: CatalogSource): CatalogSource {
  const load = loaderFor(files);
  const report = new Report({ name: '', text: '', json: '', value: null, problems: [] });
  const kindsOf = ({ content, factions }: CatalogSource) => ({ content, factions });
  const { content, factions } = inheritanceOf(kindsOf(shared), [report], load).merge(
    { grid: [], ...kindsOf(own) },
    report,
  );
  const looks = Object.entries({ ...shared.looks, ...own.looks });
  const sounds = Object.entries({ ...shared.sounds, ...own.sounds });
  return {
    content,
    factions,
    looks: Object.fromEntries(
      looks.map(([name, look]) => [name, { ...look, image: load(look.image, 'picture').url() }]),
    ),
    sounds: Object.fromEntries(sounds.map(([name, sound]) => [name, load(sound, 'sound').url()])),
  };
}

const declaredInShared = remembered(({ shared, files }: PackDraft) => layered(shared, files, {}));
const declaredInMission = remembered(
  (shared: CatalogSource | undefined, files: PackDraft['files'] | undefined, ...parts: unknown[]): CatalogSource => {
    const [content, factions, looks, sounds] = parts;
    const own = { content, factions, looks, sounds } as CatalogSource;
    return shared && files ? layered(shared, files, own) : own;
  },
);

/** The kinds, factions, pictures and sounds that the field at a path can use. */
export function declaredFor(level: LevelDocument, path: Path): CatalogSource {
  const pack = packOf(level);
  if (pack && isShared(path)) return declaredInShared(pack);
  return declaredInMission(pack?.shared, pack?.files, level.content, level.factions, level.looks, level.sounds);
}

/** Makes one change in every mission, and in what they share. `change` is told what each can use. */
export function everywhere(
  level: LevelDocument,
  change: <Part extends object>(part: Part, declared: CatalogSource) => Part,
): LevelDocument {
  const pack = packOf(level) as PackDraft;
  const missions = missionsOf(level).map((mission) =>
    mission.level
      ? { ...mission, level: change(mission.level, layered(pack.shared, pack.files, mission.level)) }
      : mission,
  );
  return openedAt({ ...pack, missions, shared: change(pack.shared, declaredInShared(pack)) }, pack.open);
}
