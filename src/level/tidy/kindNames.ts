import { EXIT, GRENADES, PROPS, SUPPLIES } from '../../content/grenades.ts';
import type { KindGroup } from '../../content/schema.ts';
import { UNITS } from '../../content/units.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { fold, LONGEST_WORD } from '../text/words.ts';

export const BUILT_IN = { units: UNITS, props: PROPS, weapons: WEAPONS, grenades: GRENADES } as const;
export type ContentGroup = keyof typeof BUILT_IN;
export const CONTENT_GROUPS = Object.keys(BUILT_IN) as ContentGroup[];

/** The one spelling of a kind's name. */
export const spellKind = (typed: string): string =>
  typed.trim().slice(0, LONGEST_WORD).toLowerCase().replace(/\s+/g, ' ');

/** The kinds that a level can name, found however they are typed. */
export class KindNames {
  private readonly groups = new Map<KindGroup, { exact: Set<string>; folded: Map<string, string> }>();

  constructor(declaredIn: (group: ContentGroup) => readonly string[] = () => []) {
    for (const group of CONTENT_GROUPS) this.add(group, Object.keys(BUILT_IN[group]));
    this.add('entities', [EXIT, ...SUPPLIES]);
    for (const group of CONTENT_GROUPS) this.add(group, declaredIn(group).map(spellKind));
  }

  private add(group: KindGroup, names: readonly string[]): void {
    const known = this.groups.get(group) ?? { exact: new Set(), folded: new Map() };
    this.groups.set(group, known);
    for (const name of names) {
      known.exact.add(name);
      if (!known.folded.has(fold(name))) known.folded.set(fold(name), name);
    }
    if (group !== 'entities') this.add('entities', names);
  }

  find(group: KindGroup, typed: string): string | undefined {
    const known = this.groups.get(group);
    if (known?.exact.has(typed)) return typed;
    return known?.exact.has(spellKind(typed)) ? spellKind(typed) : known?.folded.get(fold(typed));
  }

  all(group: KindGroup): Iterable<string> {
    return this.groups.get(group)?.exact ?? [];
  }
}
