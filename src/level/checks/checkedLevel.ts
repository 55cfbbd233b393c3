import { type Catalog, categoryOf, factionNamed } from '../../content/catalog.ts';
import { EXIT } from '../../content/grenades.ts';
import type { Side } from '../../content/vocabulary.ts';
import { actionsOf, effectsIn, placesOpenedBy, spawnedBy } from '../actions.ts';
import type { Report } from '../report.ts';
import type { EntityData, LevelDocument, Objective } from '../schema.ts';
import type { JsonObject } from '../text/json.ts';
import { quote } from '../text/words.ts';
import type { TileGrid } from '../tileGrid.ts';

/** A tidied level, as the checks of its meaning see it. */
export interface CheckedLevel {
  readonly file: LevelDocument;
  readonly catalog: Catalog;
  /** Undefined if the grid is unusable, which has been reported. */
  readonly map: TileGrid | undefined;
  /** `entities`, then those of the legend. */
  readonly placed: readonly EntityData[];
  readonly spawned: readonly EntityData[];
  /** Objects too broken to keep, which have been reported. */
  readonly dropped: readonly JsonObject[];
  readonly report: Report;
}

/** The cells of `map` that effects open. */
export const cellsOpenedIn = (file: LevelDocument, map: TileGrid): Set<number> =>
  new Set(placesOpenedBy(effectsIn(file)).flatMap((at) => map.cellAt(at) ?? []));

export const spawnedIn = (file: LevelDocument): EntityData[] => spawnedBy(actionsOf(file));

/** Undefined for whatever is not a unit. */
export function sideOf(catalog: Catalog, entity: Pick<EntityData, 'kind' | 'side' | 'faction'>): Side | undefined {
  const unit = catalog.units.byKind.get(entity.kind);
  return unit && factionNamed(catalog, entity.faction ?? entity.side ?? unit.faction).side;
}

/** Those that the file gives, or else the usual one. */
export function objectivesOf({ file, catalog, placed, spawned }: CheckedLevel): Objective[] {
  if (file.objectives) return file.objectives;
  if ([...placed, ...spawned].some(({ kind }) => kind === EXIT)) return [{ type: 'exit' }];
  return placed.some((entity) => sideOf(catalog, entity) === 'enemy') ? [{ type: 'eliminate' }] : [];
}

export function isPickup(catalog: Catalog, kind: string): boolean {
  const category = categoryOf(catalog, kind);
  return category === 'weapon' || category === 'grenade' || category === 'supply' || category === 'item';
}

/** What to call an entity in a message. */
export const labelOf = ({ kind, id }: Pick<EntityData, 'kind' | 'id'>): string =>
  id === undefined ? `the ${kind}` : `the ${kind} ${quote(id)}`;
