// The kinds, factions, pictures and sounds that a level or its pack gives names to.
import type { CatalogSource } from '../../content/catalog.ts';
import { ENTITY_GROUPS, type KindGroup } from '../../content/fields.ts';
import type { LevelDocument } from '../../level/schema.ts';
import { type Declaration, kindNamesOf } from '../../level/tidy/kindNames.ts';
import { groupOf } from '../../level/tidy/schemaFacts.ts';
import { EDITED, mapLeaves } from './leaves.ts';
import { declaredFor, everywhere, isShared, SHARED } from './pack.ts';
import { type Fields, getIn, type Path, setIn } from './paths.ts';
import { remembered } from './remembered.ts';

const namesIn = remembered(kindNamesOf);

/** What the field at a path can name. What a pack shares cannot name one mission's own. */
export const kindsIn = (level: LevelDocument, group: KindGroup, path: Path = []): string[] => [
  ...namesIn(declaredFor(level, path)).all(group),
];

/** Where the names of one sort are given, from the top of a level or of what a pack shares. */
export const pathOfDeclaration = (sort: Declaration): Path =>
  sort === 'factions' || sort === 'looks' || sort === 'sounds' ? [sort] : ['content', sort];

const refersTo = (group: KindGroup | undefined, sort: Declaration): group is KindGroup =>
  group === sort ||
  (group === 'entities' && ENTITY_GROUPS.some((placeable) => placeable === sort)) ||
  (sort === 'looks' && Boolean(group?.endsWith(' looks')));

/** A name like `wanted` that is not among those taken. */
export function freeName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${wanted}-${count}`;
  return name;
}

/**
 * Renames the kind at a path. What named it follows, in every mission if it is shared, unless the old name still
 * means something there, as that of one of the game's own kinds does.
 */
export function renameKind(level: LevelDocument, path: Path, name: string): LevelDocument {
  const [home, before] = [path.slice(0, -1), path.at(-1)];
  const sort = home.at(-1) as Declaration;
  const entries = Object.entries(getIn(level, home) as Fields);
  const renamed = setIn(
    level,
    home,
    Object.fromEntries(entries.map(([key, kind]) => [key === before ? name : key, kind])),
  );
  const follow = <Part extends object>(part: Part, declared: CatalogSource) =>
    mapLeaves(EDITED, part, ({ schema, value }) => {
      const group = value === before ? groupOf(schema) : undefined;
      return refersTo(group, sort) && namesIn(declared).find(group, `${value}`) !== value ? name : value;
    });
  return isShared(path) ? everywhere(renamed, follow) : follow(renamed, declaredFor(renamed, []));
}

/** What still names it is left for the checker to point out. A group that is emptied goes too. */
export function removeKind(level: LevelDocument, path: Path): LevelDocument {
  const [without, home] = [setIn(level, path, undefined), path.slice(0, -1)];
  const isEmptied =
    home.length > (isShared(path) ? SHARED.length : 0) && Object.keys(getIn(without, home) ?? {}).length === 0;
  return isEmptied ? removeKind(without, home) : without;
}
