// Makes a level that passes every check out of whatever a map holds. Repairs never change walls.

import { type Catalog, type CatalogSource, compileCatalog } from '../../content/catalog.ts';
import { EXIT } from '../../content/grenades.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { labelOf, sideOf } from '../checks/checkedLevel.ts';
import { grouped, LIMITS, tooManyEntities } from '../limits.ts';
import { IN_A_THEME, SceneryBuilder, TooMuchArt } from '../scenery/builder.ts';
import { SCENERY_LIMITS } from '../scenery/schema.ts';
import type { EntityData, LevelDocument } from '../schema.ts';
import { type Place, ROOT } from '../text/json.ts';
import { fold, nearest, quote, showPoint, suggest } from '../text/words.ts';
import { type KindNames, kindNamesOf } from '../tidy/kindNames.ts';
import { isStandable } from '../tileGrid.ts';
import { nameIn } from './fields.ts';
import { freeTileFinder, openGround } from './freeTiles.ts';
import { headingOf } from './heading.ts';
import { namesSpawn, startRankOf } from './names.ts';
import { nameEntities } from './naming.ts';
import { type ImportContext, type MapObject, type Properties, type RawMap, rounded, Unplayable } from './rawMap.ts';
import { makeStartSafe } from './safeStart.ts';
import { StatReader } from './stats.ts';

const PLAYER = 'player';
const PLAIN_ENEMY = 'rifleman';
/** Most unknown names belong to another game, so only a very similar one counts as a typo. */
const TYPO = 0.25;

interface Identified {
  readonly object: MapObject;
  readonly kindProperty: string | undefined;
  readonly kind: string | undefined;
  /** Whether its first label names a kind that is not a survivor. */
  readonly cannotBeStart: boolean;
}

function kindFinder(kinds: KindNames, isSurvivor: (kind: string) => boolean) {
  const kindsIn = new Map<Properties, string>();
  const kindIn = (properties: Properties) => {
    const kind = kindsIn.get(properties) ?? nameIn([...properties].findLast(([name]) => fold(name) === 'kind')?.[1]);
    if (properties.size > 0) kindsIn.set(properties, kind);
    return kind;
  };
  const kindAmong = (labels: readonly string[]) =>
    labels.map((label) => kinds.find('entities', label)).find(Boolean) ??
    (labels.some((label) => fold(label) === 'enemy') ? PLAIN_ENEMY : undefined);
  return (object: MapObject): Identified => {
    const kindProperty = object.properties.map(kindIn).findLast(Boolean);
    const labels = kindProperty ? [kindProperty] : object.labels;
    const first = kindAmong(labels.slice(0, 1));
    return {
      object,
      kindProperty,
      kind: kindAmong(labels),
      cannotBeStart: first !== undefined && !isSurvivor(first),
    };
  };
}

function findStart(all: readonly Identified[]): Identified | undefined {
  const candidates = all.filter(({ cannotBeStart }) => !cannotBeStart);
  const rankOf = ({ object, kindProperty = '' }: Identified) => {
    const names = [kindProperty, ...object.labels];
    const rank = Math.max(...names.map(startRankOf));
    // One that is named as somebody else's spawn is not the start, on any layer.
    return rank > 0 ? rank * 2 : Number(object.isOnStartLayer && !names.some(namesSpawn));
  };
  const ranks = candidates.map(rankOf);
  const best = ranks.reduce((most, rank) => Math.max(most, rank), 0);
  return best > 0 ? candidates[ranks.indexOf(best)] : undefined;
}

function reportSkipped(skipped: readonly Identified[], kinds: KindNames, { report }: ImportContext): void {
  const byName = new Map<string, { first: Identified; count: number }>();
  for (const each of skipped) {
    if (each.object.isMarker) continue;
    const name = each.kindProperty ?? each.object.labels[0] ?? '';
    const { first = each, count = 0 } = byName.get(name) ?? {};
    byName.set(name, { first, count: count + 1 });
  }
  for (const [name, { first, count }] of byName) {
    const message = () => {
      const what = count > 1 ? `${count} objects` : 'an object';
      if (first.kindProperty)
        return `skipped ${what} of the unknown kind ${quote(name)}${suggest(name, kinds.all('entities'))}`;
      const meant = nearest(name, kinds.all('entities'));
      const fix =
        meant && meant.score <= TYPO
          ? `did you mean ${quote(meant.word)}?`
          : 'a "kind" property makes an object an entity';
      return `skipped ${what} ${name ? `named ${quote(name)}` : 'without a name'}; ${fix}`;
    };
    report.warn(first.object.place, message, first.object.at);
  }
}

/** Turns layers named for doors, crates and so on into those tiles. In maps for other games they are only pictures. */
function applyDecoration({ map, decoration }: RawMap): void {
  map.kinds.forEach((tile, cell) => {
    if (tile !== TILE.wall) map.kinds[cell] = decoration[cell];
  });
}

interface EntityObject {
  readonly object: MapObject;
  readonly kind: string;
}

/** The objects that become entities, with the start first. */
function chooseEntities(all: readonly Identified[], kinds: KindNames, context: ImportContext): EntityObject[] {
  const start = findStart(all);
  const others = all.filter((each) => each !== start);
  const chosen = others.flatMap(({ object, kind }) => (kind ? { object, kind } : []));
  if (start) {
    const named = kinds.find('units', start.kindProperty ?? start.object.labels[0] ?? '');
    chosen.unshift({ object: start.object, kind: named ?? PLAYER });
  }
  if (chosen.length > LIMITS.entities) throw new Unplayable(ROOT, tooManyEntities(grouped(chosen.length)));
  const skipped = others.filter(({ kind }) => !kind);
  reportSkipped(skipped, kinds, context);
  return chosen;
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
