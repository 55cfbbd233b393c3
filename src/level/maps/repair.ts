// Makes a level that passes every check out of whatever a map holds. Repairs never change walls.

import { type Catalog, type CatalogSource, compileCatalog } from '../../content/catalog.ts';
import { EXIT } from '../../content/grenades.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { labelOf, sideOf } from '../checks/checkedLevel.ts';
import { IN_A_THEME, SceneryBuilder, TooMuchArt } from '../scenery/builder.ts';
import { SCENERY_LIMITS } from '../scenery/schema.ts';
import type { EntityData, LevelDocument } from '../schema.ts';
import { type Place, ROOT } from '../text/json.ts';
import { showPoint } from '../text/words.ts';
import { kindNamesOf } from '../tidy/kindNames.ts';
import { isStandable } from '../tileGrid.ts';
import { chooseEntities, type EntityObject, kindFinder, PLAYER } from './casting.ts';
import { freeTileFinder, openGround } from './freeTiles.ts';
import { headingOf } from './heading.ts';
import { nameEntities } from './naming.ts';
import { type ImportContext, type RawMap, rounded, Unplayable } from './rawMap.ts';
import { makeStartSafe } from './safeStart.ts';
import { StatReader } from './stats.ts';

/** Turns layers named for doors, crates and so on into those tiles. In maps for other games they are only pictures. */
function applyDecoration({ map, decoration }: RawMap): void {
  map.kinds.forEach((tile, cell) => {
    if (tile !== TILE.wall) map.kinds[cell] = decoration[cell];
  });
}

/** Puts each entity where its object is, or else on the nearest free tile. */
function placeEntities(
  chosen: readonly EntityObject[],
  raw: RawMap,
  stats: StatReader,
  { report, script }: ImportContext,
): EntityData[] {
  const { map } = raw;
  const freeTileNear = freeTileFinder(raw);
  const entities = chosen.map(({ object, kind }) => {
    const wanted: [number, number] = [rounded(object.at[0]), rounded(object.at[1])];
    const at = isStandable(map.tileAt(wanted)) ? wanted : freeTileNear(wanted);
    if (at !== wanted) {
      const where = map.cellAt(wanted) === undefined ? 'off the map' : 'in a wall';
      const message = `${labelOf({ kind })} at ${showPoint(wanted)} was ${where}, and is moved to ${showPoint(at)}`;
      report.warn(object.place, message, at);
    }
    return report.trace({ kind, at, ...stats.statsOf(object, kind) }, object.place);
  });
  nameEntities(
    entities,
    chosen.map(({ object }) => object),
    stats,
    script !== undefined,
  );
  return entities;
}

function playerInTheOpen(
  raw: RawMap,
  others: readonly EntityData[],
  catalog: Catalog,
  { report }: ImportContext,
): EntityData {
  const enemies = others.filter((entity) => sideOf(catalog, entity) === 'enemy');
  const at = openGround(
    raw,
    others.map((entity) => entity.at),
    enemies.map((entity) => entity.at),
  );
  const message = `the map has no start, so the player starts at ${showPoint(at)}; name an object "player" to choose`;
  report.warn(ROOT, message, at);
  return { kind: PLAYER, at };
}

function withoutUnreachableExits(
  entities: EntityData[],
  starts: readonly Point[],
  { map }: RawMap,
  { report }: ImportContext,
) {
  if (!entities.some(({ kind }) => kind === EXIT)) return entities;
  const reached = map.reachableFrom(starts);
  return entities.filter((entity) => {
    const { kind, at } = entity;
    if (kind !== EXIT || reached[map.cellAt(at) ?? 0]) return true;
    report.warn(report.placeOf(entity), `the exit at ${showPoint(at)} cannot be reached, and is dropped`, at);
    return false;
  });
}

function sceneryOf(
  { map, painter }: RawMap,
  entities: ReadonlySet<Place>,
  starts: readonly Point[],
  { references, report }: ImportContext,
) {
  if (!painter || painter.tileSize.some((side) => side > SCENERY_LIMITS.imageSide)) return undefined;
  const builder = new SceneryBuilder(map, painter.tileSize, references);
  try {
    painter.paint(builder, entities);
    return builder.finish(starts, report);
  } catch (error) {
    if (!(error instanceof TooMuchArt)) throw error;
    return void report.warn(ROOT, `${IN_A_THEME}: ${error.message}`);
  }
}

export function repair(raw: RawMap, context: ImportContext, inherited: CatalogSource): LevelDocument {
  const { map } = raw;
  const { report, script } = context;
  const catalog = compileCatalog(inherited);
  const kinds = kindNamesOf(inherited);
  const isSurvivor = (kind: string) => sideOf(catalog, { kind }) === 'squad';
  const all = raw.objects.map(kindFinder(kinds, isSurvivor));
  // A script or a `kind` property shows that the map was made for this game.
  if (script || all.some(({ kindProperty }) => kindProperty)) applyDecoration(raw);
  if (!map.kinds.some(isStandable)) {
    throw new Unplayable(ROOT, 'every tile of this map is solid; choose another layer with --walls, or on the page');
  }

  const chosen = chooseEntities(all, kinds, context);
  const entities = placeEntities(chosen, raw, new StatReader(context, catalog, kinds, map), context);
  if (!script?.hasSurvivor && !entities.some(({ kind }) => isSurvivor(kind)))
    entities.unshift(playerInTheOpen(raw, entities, catalog, context));
  makeStartSafe(entities, map, catalog, report);
  const starts = entities.filter(({ kind }) => isSurvivor(kind)).map(({ at }) => at);
  const scenery = sceneryOf(raw, new Set(chosen.map(({ object }) => object.place)), starts, context);
  return {
    ...headingOf(raw, report),
    grid: map.rows(),
    entities: script ? entities : withoutUnreachableExits(entities, starts, raw, context),
    ...(scenery && { scenery }),
  };
}
