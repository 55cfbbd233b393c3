// What the panels call the units, items and causes that events and objectives give by id or kind.
import { categoryOf, thingNamed } from '../content/catalog.ts';
import { spawnedIn } from '../level/checks/checkedLevel.ts';
import type { Level } from '../level/schema.ts';
import type { EffectCause } from '../sim/events.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { wholeLevel } from '../view/goals.ts';
import { capitalized } from './format.ts';

const namesByLevel = new WeakMap<Level, ReadonlyMap<string, string>>();

/** By id, the units and items of a level, present or not. A replay's level lists none, so there it is the items in view. */
export function castOf(frame: Frame): ReadonlyMap<string, string> {
  const { level, catalog } = frame;
  const known = namesByLevel.get(level);
  if (known) return known;
  const declared = [...level.entities, ...spawnedIn(level)].flatMap(({ id, kind, name }) => {
    const entry = (categoryOf(catalog, kind) === 'item' ? catalog.items : catalog.units).byKind.get(kind);
    return entry && id !== undefined ? { id, name: name ?? entry.name } : [];
  });
  const lying = frame.thingsIn(wholeLevel(frame)).filter(({ category }) => category === 'item');
  const names = new Map([...declared, ...lying].map(({ id, name }) => [id, name]));
  namesByLevel.set(level, names);
  return names;
}

/** Undefined for a pickup that is no item, such as a medkit. */
export const nameOf = (frame: Frame, id: string): string | undefined =>
  frame.unit(id)?.name ?? castOf(frame).get(id) ?? frame.items().find((item) => item.id === id)?.name;

export const nameOfPickup = (frame: Frame, { id, kind }: { id: string; kind: string }): string =>
  nameOf(frame, id) ?? thingNamed(frame.catalog, kind)?.name ?? capitalized(kind);

const SHELVES = { grenade: 'grenades', weapon: 'weapons', cloud: 'clouds', status: 'statuses', item: 'items' } as const;

/** Such as `Burning`. A trigger or a reflex has no name. */
export function nameOfCause({ catalog }: Frame, { source, kind }: EffectCause): string | undefined {
  if (source === 'trigger' || source === 'reflex') return undefined;
  return source === 'card' ? kind : catalog[SHELVES[source]].byKind.get(kind)?.name;
}

/** `the Brass key`, but `The Ledger` and `Anna's ring` as they are. */
export const withThe = (name: string): string => (/^(the|an?|\S+['’]s) /i.test(name) ? name : `the ${name}`);
