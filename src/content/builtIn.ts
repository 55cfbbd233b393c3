import { CLOUDS } from './clouds.ts';
import { type ContentGroup, ENTITY_GROUPS } from './fields.ts';
import { GRENADES, ITEMS, PROPS } from './grenades.ts';
import type { Content, Kinds } from './schema.ts';
import { STATUSES } from './statuses.ts';
import { UNITS } from './units.ts';
import { UNARMED, WEAPONS } from './weapons.ts';

export const BUILT_IN: { readonly [Group in ContentGroup]: Kinds<Group> } = {
  units: UNITS,
  props: PROPS,
  weapons: WEAPONS,
  grenades: GRENADES,
  items: ITEMS,
  statuses: STATUSES,
  clouds: CLOUDS,
};

/** Kinds that the first release lacked. Levels were free to use these names, so a level's own kind wins over them. */
export const NEWER_KINDS: ReadonlySet<string> = new Set([
  'smoke',
  'fire',
  'dart-gun',
  UNARMED,
  'civilian',
  'field-medic',
  'officer',
  'shield-bearer',
  'listener',
  'key',
  'loot',
]);

/** The game's own kinds in a group, less those whose name a level has taken. One that extends itself takes no name. */
export function builtInBeside<Group extends ContentGroup>(content: Content, group: Group): Kinds<Group> {
  if (group === 'statuses' || group === 'clouds') return BUILT_IN[group];
  const isTaken = (kind: string) =>
    ENTITY_GROUPS.some((other) => {
      const own = content[other]?.[kind];
      if (!own) return false;
      // Being unarmed clashes with no other group, and no released level has items to keep working.
      return other === group ? group !== 'items' && own.extends !== kind : kind !== UNARMED;
    });
  return Object.fromEntries(
    Object.entries(BUILT_IN[group]).filter(([kind]) => !NEWER_KINDS.has(kind) || !isTaken(kind)),
  );
}
