// Makes a level that passes every check out of whatever a map holds. Repairs never change walls.
import { type CatalogSource, compileCatalog } from '../../content/catalog.ts';
import { EXIT } from '../../content/grenades.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { labelOf, sideOf } from '../checks/checkedLevel.ts';
import { grouped, LIMITS, tooManyEntities } from '../limits.ts';
import type { EntityData, LevelDocument } from '../schema.ts';
import { ROOT } from '../text/json.ts';
import { fold, nearest, quote, showPoint } from '../text/words.ts';
import { type KindNames, kindNamesOf } from '../tidy/kindNames.ts';
import { isStandable } from '../tileGrid.ts';
import { nameIn } from './fields.ts';
import { freeTileFinder, openGround } from './freeTiles.ts';
import { namesPlayer, namesSpawn } from './names.ts';
import { type ImportContext, type MapObject, type Properties, type RawMap, rounded, Unplayable } from './rawMap.ts';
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
  const isStart = (label: string) => namesPlayer(label) || namesSpawn(label);
  return (
    candidates.find(({ object, kindProperty = '' }) => [kindProperty, ...object.labels].some(isStart)) ??
    candidates.find(({ object }) => object.isOnStartLayer)
  );
}

function reportSkipped(skipped: readonly Identified[], kinds: KindNames, { report }: ImportContext): void {
  const byName = new Map<string, { first: MapObject; count: number }>();
  for (const { object, kindProperty } of skipped) {
    if (object.isMarker) continue;
    const name = kindProperty ?? object.labels[0] ?? '';
    const { first = object, count = 0 } = byName.get(name) ?? {};
    byName.set(name, { first, count: count + 1 });
  }
  for (const [name, { first, count }] of byName) {
    const message = () => {
      const what = `${count > 1 ? `${count} objects` : 'an object'} ${name ? `named ${quote(name)}` : 'without a name'}`;
      const meant = nearest(name, kinds.all('entities'));
      const fix =
        meant && meant.score <= TYPO
          ? `did you mean ${quote(meant.word)}?`
          : 'a "kind" property makes an object an entity';
      return `skipped ${what}; ${fix}`;
    };
    report.warn(first.place, message, first.at);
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
  { report }: ImportContext,
): EntityData[] {
  const { map } = raw;
  const freeTileNear = freeTileFinder(raw);
  return chosen.map(({ object, kind }) => {
    const wanted: [number, number] = [rounded(object.at[0]), rounded(object.at[1])];
    const at = isStandable(map.tileAt(wanted)) ? wanted : freeTileNear(wanted);
    if (at !== wanted) {
      const where = map.cellAt(wanted) === undefined ? 'off the map' : 'in a wall';
      const message = `${labelOf({ kind })} at ${showPoint(wanted)} was ${where}, and is moved to ${showPoint(at)}`;
      report.warn(object.place, message, at);
    }
    return report.trace({ kind, at, ...stats.statsOf(object, kind) }, object.place);
  });
}

function playerInTheOpen(raw: RawMap, others: readonly EntityData[], { report }: ImportContext): EntityData {
  const taken = others.map((entity) => entity.at);
  const at = openGround(raw, taken);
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

export function repair(raw: RawMap, context: ImportContext, inherited: CatalogSource): LevelDocument {
  const { map, name } = raw;
  const catalog = compileCatalog(inherited);
  const kinds = kindNamesOf(inherited);
  const isSurvivor = (kind: string) => sideOf(catalog, { kind }) === 'squad';
  const all = raw.objects.map(kindFinder(kinds, isSurvivor));
  // A `kind` property shows that the map was made for this game.
  if (all.some(({ kindProperty }) => kindProperty)) applyDecoration(raw);
  if (!map.kinds.some(isStandable)) {
    throw new Unplayable(ROOT, 'every tile of this map is solid; choose another layer with --walls, or on the page');
  }

  const entities = placeEntities(
    chooseEntities(all, kinds, context),
    raw,
    new StatReader(context, catalog, kinds, map),
    context,
  );
  if (!entities.some(({ kind }) => isSurvivor(kind))) entities.unshift(playerInTheOpen(raw, entities, context));
  const starts = entities.filter(({ kind }) => isSurvivor(kind)).map(({ at }) => at);
  return { ...(name && { name }), grid: map.rows(), entities: withoutUnreachableExits(entities, starts, raw, context) };
}
