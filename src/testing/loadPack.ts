import { fileURLToPath } from 'node:url';
import type { CatalogSource } from '../content/catalog.ts';
import { packAt } from '../disk/packOnDisk.ts';
import { formatProblem } from '../level/problems.ts';
import { levelData } from '../library/handles.ts';
import type { Level } from '../library/levels.ts';
import { missionNamed, noSuchMission, readPack } from '../pack/readPack.ts';
import type { LevelFields } from './drawing.ts';

/** A checked pack. */
export interface Pack {
  readonly name: string;
  /** As `infight check` prints them. */
  readonly warnings: readonly string[];
  /** In order. Each is a whole level, for `scene` or a `Simulation`. */
  readonly missions: readonly Level[];
  /** What its missions share, as the level fields of a drawn `scene`. Pictures and sounds are only named. */
  readonly shared: LevelFields;
  /** The mission in the file of this name, as `--level` finds it. */
  mission(name: string): Level;
}

function fieldsOf({ content = {}, factions = {}, looks = {}, sounds = {} }: CatalogSource): LevelFields {
  const named = (assets: object, blank: unknown) =>
    Object.fromEntries(Object.keys(assets).map((name) => [name, blank]));
  return { content, factions, looks: named(looks, { image: '' }), sounds: named(sounds, '') };
}

/** Checks a pack's folder, its `pack.json` or its zip. Throws an Error that lists every problem, if any is an error. */
export function loadPack(path: string | { readonly href: string }): Pack {
  const given = typeof path === 'string' ? path : fileURLToPath(path.href);
  const found = packAt(given);
  if (!found) throw new Error(`${given} is not a pack; name a folder with a pack.json in it, or a zip of one`);
  const { pack, problems } = readPack(found.input, found);
  const warnings = problems.map(formatProblem);
  if (!pack) throw new Error(warnings.join('\n'));
  const missions = pack.missions.map((mission) => {
    const own = problems.filter(({ file }) => file.endsWith(`/${mission.path}`)).map(formatProblem);
    const handle = { name: mission.level.name, warnings: own } as unknown as Level;
    levelData.set(handle, mission.level);
    return { ...mission, handle };
  });
  return {
    name: pack.name,
    warnings,
    shared: fieldsOf(pack.shared),
    missions: missions.map(({ handle }) => handle),
    mission(name) {
      const mission = missionNamed(missions, name);
      if (!mission) throw new Error(noSuchMission(missions, name));
      return mission.handle;
    },
  };
}
