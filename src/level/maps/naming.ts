import { idGiver } from '../complete.ts';
import type { EntityData } from '../schema.ts';
import { fold } from '../text/words.ts';
import { startRankOf } from './names.ts';
import type { MapObject } from './rawMap.ts';
import type { StatReader } from './stats.ts';

/**
 * Makes objects' names the ids of their entities. In a map with no script, a name that several share, or that only says
 * what the object is, names nobody; and the others keep the numbers that they would have without any names.
 */
export function nameEntities(
  entities: EntityData[],
  objects: readonly MapObject[],
  stats: StatReader,
  hasScript: boolean,
): void {
  const counts = new Map<string | undefined, number>();
  for (const { name } of objects) counts.set(name, (counts.get(name) ?? 0) + 1);
  const isOwn = (name: string, kind: string) =>
    counts.get(name) === 1 && ![fold(kind), 'enemy'].includes(fold(name)) && startRankOf(name) === 0;
  const named = [...entities.keys()].filter((index) => {
    const { name } = objects[index];
    return name && (hasScript || isOwn(name, entities[index].kind));
  });
  const numbered = named.length > 0 && !hasScript ? entities.map(idGiver(entities)) : [];
  for (const index of named) stats.name(entities[index], objects[index]);
  const taken = new Set(entities.map(({ id }) => id));
  numbered.forEach(({ id }, index) => {
    if (!taken.has(id)) entities[index].id ??= id;
  });
}
