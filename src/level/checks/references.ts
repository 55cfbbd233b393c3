import { categoryOf } from '../../content/catalog.ts';
import type { Problem } from '../problems.ts';
import type { EntityData } from '../schema.ts';
import type { Place } from '../text/json.ts';
import { quote, suggest } from '../text/words.ts';
import { type CheckedLevel, isPickup, labelOf, sideOf } from './checkedLevel.ts';

type Wanted = 'a unit' | 'an enemy' | 'a pickup';

/** Makes the check that an id names an entity of the right sort. */
export function referenceChecker({ file, catalog, placed, spawned, dropped, map, report }: CheckedLevel) {
  const byId = new Map([...placed, ...spawned].reverse().map((entity) => [entity.id, entity]));
  const ids = [...placed, ...spawned].flatMap(({ id }) => id ?? []);
  const brokenIds = new Set(dropped.map(({ id }) => id));
  const suits: Record<Wanted, (entity: EntityData) => boolean> = {
    'a unit': (entity) => sideOf(catalog, entity) !== undefined,
    'an enemy': (entity) => (sideOf(catalog, entity) ?? 'squad') !== 'squad',
    'a pickup': ({ kind }) => isPickup(catalog, kind),
  };
  return (id: string, place: Place, wanted: Wanted, severity: Problem['severity'] = 'error'): void => {
    const entity = byId.get(id);
    if (entity && categoryOf(catalog, entity.kind) && !suits[wanted](entity)) {
      report.add(severity, place, `${labelOf(entity)} is not ${wanted}, so this can never happen`, entity.at);
    } else if (!entity && !brokenIds.has(id) && (map || !file.legend)) {
      report.add(severity, place, () => `unknown id ${quote(id)}${suggest(id, ids) || '; give an entity that "id"'}`);
    }
  };
}
