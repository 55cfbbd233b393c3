// Makes a level that passes every check out of whatever a map holds. Repairs never change walls.
import { compileCatalog } from '../../content/catalog.ts';
import { EXIT } from '../../content/grenades.ts';
import { TILE } from '../../content/tiles.ts';
import { labelOf, sideOf } from '../checks/scene.ts';
import { LIMITS, tooManyEntities } from '../limits.ts';
import type { EntityData, LevelDocument } from '../schema.ts';
import { ROOT } from '../text/json.ts';
import { fold, nearest, quote, showPoint } from '../text/words.ts';
import { KindNames } from '../tidy/kindNames.ts';
import { isStandable } from '../tileMap.ts';
import { freeTileFinder, openGround } from './ground.ts';
import { nameIn } from './loose.ts';
import { namesPlayer, namesSpawn } from './names.ts';
import { type Job, type MapObject, type Properties, rounded, type Sketch, Unplayable } from './sketch.ts';
import { StatReader } from './stats.ts';

const PLAYER = 'player';
const PLAIN_ENEMY = 'rifleman';
/** Most unknown names are another game's own, so only a very near one counts as a slip. */
const TYPO = 0.25;

interface Identified {
  readonly object: MapObject;
  readonly kindProperty: string | undefined;
  readonly kind: string | undefined;
  /** Whether it calls itself something that cannot be the start. */
  readonly isSomethingElse: boolean;
}

function identifier(kinds: KindNames, isSurvivor: (kind: string) => boolean) {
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
      isSomethingElse: first !== undefined && !isSurvivor(first),
    };
  };
}

function findStart(all: readonly Identified[]): Identified | undefined {
  const candidates = all.filter(({ isSomethingElse }) => !isSomethingElse);
  const isStart = (label: string) => namesPlayer(label) || namesSpawn(label);
  return (
    candidates.find(({ object, kindProperty = '' }) => [kindProperty, ...object.labels].some(isStart)) ??
    candidates.find(({ object }) => object.isOnStartLayer)
  );
}

function reportSkipped(skipped: readonly Identified[], kinds: KindNames, { report }: Job): void {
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

/** Other games use the words for doors, crates and the rest as decoration. A `kind` shows a map made for this one. */
function applyDecoration({ map, decoration }: Sketch): void {
  map.tiles.forEach((tile, cell) => {
    if (tile !== TILE.wall) map.tiles[cell] = decoration[cell];
  });
}

export function repair(sketch: Sketch, job: Job): LevelDocument {
  const { map } = sketch;
  const { report } = job;
  const catalog = compileCatalog();
  const kinds = new KindNames();
  const isSurvivor = (kind: string) => sideOf(catalog, { kind }) === 'squad';
  const all = sketch.objects.map(identifier(kinds, isSurvivor));
  if (all.some(({ kindProperty }) => kindProperty)) applyDecoration(sketch);
  if (!map.tiles.some(isStandable)) {
    throw new Unplayable(ROOT, 'every tile of this map is solid; choose another layer with --walls, or on the page');
  }

  const start = findStart(all);
  const others = all.filter((each) => each !== start);
  const cast = others.flatMap(({ object, kind }) => (kind ? { object, kind } : []));
  if (start) {
    const named = kinds.find('units', start.kindProperty ?? start.object.labels[0] ?? '');
    cast.unshift({ object: start.object, kind: named ?? PLAYER });
  }
  if (cast.length > LIMITS.entities) throw new Unplayable(ROOT, tooManyEntities(cast.length));
  reportSkipped(
    others.filter(({ kind }) => !kind),
    kinds,
    job,
  );

  const stats = new StatReader(job, catalog, kinds, map);
  const freeTileNear = freeTileFinder(sketch);
  const entities = cast.map(({ object, kind }): EntityData => {
    const wanted: [number, number] = [rounded(object.at[0]), rounded(object.at[1])];
    const at = isStandable(map.tileAt(wanted)) ? wanted : freeTileNear(wanted);
    if (at !== wanted) {
      const where = map.cellAt(wanted) === undefined ? 'off the map' : 'in a wall';
      report.warn(
        object.place,
        `${labelOf({ kind })} at ${showPoint(wanted)} was ${where}, and is moved to ${showPoint(at)}`,
        at,
      );
    }
    return report.trace({ kind, at, ...stats.statsOf(object, kind) }, object.place);
  });

  if (!entities.some(({ kind }) => isSurvivor(kind))) {
    const at = openGround(
      sketch,
      entities.map((entity) => entity.at),
    );
    entities.unshift({ kind: PLAYER, at });
    report.warn(
      ROOT,
      `the map has no start, so the player starts at ${showPoint(at)}; name an object "player" to choose`,
      at,
    );
  }

  const starts = entities.filter(({ kind }) => isSurvivor(kind)).map(({ at }) => at);
  const reached = entities.some(({ kind }) => kind === EXIT) ? map.reachableFrom(starts) : undefined;
  const kept = entities.filter((entity) => {
    if (entity.kind !== EXIT || reached?.[map.cellAt(entity.at) ?? 0]) return true;
    report.warn(
      report.placeOf(entity),
      `the exit at ${showPoint(entity.at)} cannot be reached, and is dropped`,
      entity.at,
    );
    return false;
  });
  return { ...(sketch.name && { name: sketch.name }), grid: map.rows(), entities: kept };
}
