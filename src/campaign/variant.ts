import { type Catalog, compileCatalog, withStats } from '../content/catalog.ts';
import type { UnitKind, UnitStats } from '../content/schema.ts';
import type { EntityData, Level } from '../level/schema.ts';

/** A difficulty or a loadout. The simulation knows of neither: it only runs the level that comes out. */
export interface Variant {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  apply(level: Level): Level;
}

/** Given a unit's stats as the level has them, returns those that change. */
export type Restat = (unit: UnitKind, entity: EntityData, catalog: Catalog) => UnitStats;

/** A copy of the level with new stats on its units, those that triggers bring included. */
export function restatUnits(level: Level, restat: Restat): Level {
  const catalog = compileCatalog(level);
  const change = <Entity extends EntityData>(entity: Entity): Entity => {
    const kind = catalog.units.byKind.get(entity.kind);
    return kind ? { ...entity, ...restat(withStats(kind, entity), entity, catalog) } : entity;
  };
  return {
    ...level,
    entities: level.entities.map(change),
    triggers: level.triggers.map((trigger) => ({
      ...trigger,
      do: trigger.do.map((action) => ('spawn' in action ? { ...action, spawn: change(action.spawn) } : action)),
    })),
  };
}
