// Finds one level in an LDtk project.
import { childrenOf, type Located, nameIn, textIn } from '../maps/fields.ts';
import { chosen, type ImportContext, Unplayable } from '../maps/rawMap.ts';
import { resolveReference } from '../maps/references.ts';
import { inside, ROOT } from '../text/json.ts';
import { quote } from '../text/words.ts';

export interface LdtkLevel extends Located {
  readonly name: string;
}

function levelsOf(project: Located) {
  // A level's own file can be loaded alone, though the names of its values stay behind in the project.
  const own = Array.isArray(project.json.layerInstances) ? [project] : childrenOf(project, 'levels');
  const worlds = childrenOf(project, 'worlds');
  const named = (level: Located, world = '') => {
    const name = nameIn(level.json.identifier);
    const path = `${world}/${name}`;
    return { ...level, name, names: worlds.length > 1 && world ? [path, name] : [name, path] };
  };
  return [
    ...own.map((level) => named(level)),
    ...worlds.flatMap((world) =>
      childrenOf(world, 'levels').map((level) => named(level, nameIn(world.json.identifier))),
    ),
  ];
}

export function levelIn(project: Located, context: ImportContext): LdtkLevel {
  const levels = levelsOf(project);
  context.choices.levels = [...new Set(levels.map(({ names }) => names[0]))];
  if (levels.length === 0) throw new Unplayable(ROOT, 'this LDtk project has no level');
  const [level] = context.level === undefined ? levels : chosen(levels, ({ names }) => names, context.level, 'level');
  if (levels.length > 1 && context.level === undefined) {
    const message = `took ${quote(level.name)}, the first of ${levels.length} levels; choose another with --level, or on the page`;
    context.report.warn(level.place, message);
  }
  const reference = textIn(level.json.externalRelPath);
  if (Array.isArray(level.json.layerInstances) || !reference) return level;

  const path = resolveReference(reference);
  const place = inside(level.place, 'externalRelPath');
  const json = context.references.open(path, 'level');
  if (typeof json === 'string') throw new Unplayable(place, `the level ${quote(path)} ${json}`);
  return { json, place, name: level.name };
}
