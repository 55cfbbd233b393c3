import { BUILT_IN, NEWER_KINDS } from '../../content/builtIn.ts';
import type { CatalogSource } from '../../content/catalog.ts';
import { FACTIONS } from '../../content/factions.ts';
import { CONTENT_GROUPS, type ContentGroup, ENTITY_GROUPS, type KindGroup } from '../../content/fields.ts';
import { FURNITURE } from '../../content/furniture/index.ts';
import { EXIT, SUPPLIES } from '../../content/grenades.ts';
import { LOOKS, SOUNDS } from '../../content/looks.ts';
import { UNARMED } from '../../content/weapons.ts';
import { fold, LONGEST_WORD } from '../text/words.ts';

/** Where a level gives things names: in a group of its `content`, or in one of its own fields. */
export type Declaration = ContentGroup | 'factions' | 'looks' | 'sounds';

/** The one spelling of a kind's name. */
export const spellKind = (typed: string): string =>
  typed.trim().slice(0, LONGEST_WORD).toLowerCase().replace(/\s+/g, ' ');

/** The kinds that a level can name, found however they are typed. */
export class KindNames {
  private readonly groups = new Map<KindGroup, { exact: Set<string>; folded: Map<string, string> }>();

  constructor(declaredIn: (where: Declaration) => readonly string[] = () => []) {
    const own = (where: Declaration) => declaredIn(where).map(spellKind);
    const looks = own('looks');
    for (const group of CONTENT_GROUPS) {
      this.add(group, [...Object.keys(BUILT_IN[group]), ...own(group)]);
      this.add(`${group} looks`, [...LOOKS[group], ...looks]);
    }
    const placeable = ENTITY_GROUPS.flatMap((group) => Object.keys(BUILT_IN[group])).filter((kind) => kind !== UNARMED);
    this.add('entities', [...placeable, EXIT, ...SUPPLIES, ...ENTITY_GROUPS.flatMap(own)]);
    this.add('factions', [...Object.keys(FACTIONS), ...own('factions')]);
    this.add('sounds', [...SOUNDS, ...own('sounds')]);
    this.add('furniture', [...FURNITURE.keys()]);
    // A newer kind of the game's is gone from its group once a level has taken the name for another.
    for (const group of ENTITY_GROUPS)
      for (const kind of own(group).filter((name) => NEWER_KINDS.has(name) && name !== UNARMED))
        for (const other of ENTITY_GROUPS) if (!own(other).includes(kind)) this.remove(other, kind);
  }

  private add(group: KindGroup, names: readonly string[]): void {
    // Of two that fold alike, the first wins, unless that is one of the game's newer kinds.
    const folded = new Map<string, string>();
    for (const name of names) {
      const first = folded.get(fold(name));
      if (first === undefined || NEWER_KINDS.has(first)) folded.set(fold(name), name);
    }
    this.groups.set(group, { exact: new Set(names), folded });
  }

  private remove(group: KindGroup, name: string): void {
    this.groups.get(group)?.exact.delete(name);
    this.groups.get(group)?.folded.delete(fold(name));
  }

  find(group: KindGroup, typed: string): string | undefined {
    const known = this.groups.get(group);
    const spelled = known?.exact.has(typed) ? typed : spellKind(typed);
    return known?.exact.has(spelled) && !NEWER_KINDS.has(spelled) ? spelled : known?.folded.get(fold(typed));
  }

  all(group: KindGroup): Iterable<string> {
    return this.groups.get(group)?.exact ?? [];
  }
}

/** The names in a level that is already tidy. */
export const kindNamesOf = (level: CatalogSource): KindNames =>
  new KindNames((where) =>
    Object.keys(
      (where === 'factions' || where === 'looks' || where === 'sounds' ? level[where] : level.content?.[where]) ?? {},
    ),
  );
