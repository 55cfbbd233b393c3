import type { Point } from '../../content/vocabulary.ts';
import { checkObjectCount, childrenOf, type Located, nameIn, numberIn } from '../maps/fields.ts';
import { namesSpawn, startRankOf, tileNamed } from '../maps/names.ts';
import {
  blankRawMap,
  type ImportContext,
  markStart,
  type RawMap,
  reportWalls,
  rounded,
  Unplayable,
} from '../maps/rawMap.ts';
import { inside, type JsonObject, ROOT } from '../text/json.ts';
import { fold, quote } from '../text/words.ts';
import { painterOf } from './art.ts';
import { byName, isObjectLayer, isTileLayer, type Layer, layersOf } from './layers.ts';
import { objectReader, type TiledObject } from './objects.ts';
import { propertiesIn } from './properties.ts';
import { centerOf, onMap } from './shapes.ts';
import { TileData } from './tileData.ts';
import { TilesetCache } from './tilesets.ts';
import { drawWalls, type TiledMap } from './walls.ts';

export const isTiled = (json: JsonObject): boolean =>
  ['map', 'tileset', 'template'].includes(nameIn(json.type)) ||
  ['tilewidth', 'tilesets', 'orientation'].some((key) => key in json);

function refuseOtherFiles({ type, orientation, layers, tilecount }: JsonObject): void {
  if (type === 'tileset' || type === 'template' || (layers === undefined && tilecount !== undefined)) {
    throw new Unplayable(
      ROOT,
      `this is a Tiled ${type === 'template' ? type : 'tileset'}, not a map; load the map that uses it`,
    );
  }
  if (nameIn(orientation) && fold(nameIn(orientation)) !== 'orthogonal') {
    const message = `the map's orientation is ${quote(nameIn(orientation))}; only orthogonal maps can be played`;
    throw new Unplayable(inside(ROOT, 'orientation'), message);
  }
}

function readMap(file: Located, layers: readonly Layer[], context: ImportContext): TiledMap {
  context.choices.wallLayers = [...new Set(layers.map(({ name }) => name))];
  if (!layers.some(isTileLayer))
    throw new Unplayable(inside(ROOT, 'layers'), 'the map has no tile layer, so it has no ground to play on');
  const tileSize: Point = [numberIn(file.json.tilewidth), numberIn(file.json.tileheight)];
  if (tileSize.some((side) => side < 1)) {
    throw new Unplayable(
      inside(ROOT, 'tilewidth'),
      'the map is corrupt: "tilewidth" and "tileheight" must be 1 or more',
    );
  }
  checkObjectCount(layers, 'objects');
  const data = new TileData(file, layers.filter(isTileLayer), tileSize);
  const tilesets = new TilesetCache(context.references);
  const tiles = tilesets.index(childrenOf(file, 'tilesets'));
  const objectsOf = objectReader(tiles, tilesets, tileSize, context);
  const { left, top } = data.bounds;
  return {
    layers,
    tileSize,
    data,
    tiles,
    tilesets,
    objects: new Map(layers.filter(isObjectLayer).map((layer) => [layer, objectsOf(layer)])),
    toLevel: ([x, y]) => [x / tileSize[0] - 0.5 - left, y / tileSize[1] - 0.5 - top],
    toPixels: ([x, y]) => [(x + 0.5 + left) * tileSize[0], (y + 0.5 + top) * tileSize[1]],
  };
}

function paint(layer: Layer, { data }: TiledMap, raw: RawMap): void {
  const { map, painted, decoration } = raw;
  const tile = byName(layer, tileNamed);
  let first = painted.length;
  data.forEach(layer, (column, row) => {
    const cell = map.indexOf(column, row);
    painted[cell] = 1;
    if (tile !== undefined) decoration[cell] = tile;
    first = Math.min(first, cell);
  });
  if (first < painted.length && layer.names.slice(0, 2).some((name) => namesSpawn(name) && startRankOf(name)))
    markStart(raw, first, layer.place);
}

/** Where a `patrol` property refers to a line, or to a list of objects, puts their corners or centers in its place. */
function resolvePatrols({ objects, toLevel }: TiledMap, context: ImportContext): Set<TiledObject> {
  const all = [...objects.values()].flat();
  const byId = new Map(all.map((object) => [object.id, object]));
  const routes = new Set<TiledObject>();
  for (const { properties } of all) {
    const [name, ids] = [...properties[properties.length - 1]].find(([key]) => fold(key) === 'patrol') ?? [];
    const listed = Array.isArray(ids) ? ids : [ids];
    const route = listed.flatMap((id) => (typeof id === 'number' && id > 0 ? (byId.get(id) ?? []) : []));
    if (name === undefined || route.length === 0 || route.length < listed.length) continue;
    const stops = route.flatMap((object) => {
      const { shape } = object;
      routes.add(object);
      context.spend(shape.corners.length);
      return Array.isArray(ids) && shape.form !== 'line'
        ? [centerOf(shape)]
        : shape.corners.map((corner) => onMap(shape, corner));
    });
    properties.push(new Map([[name, stops.map((stop) => toLevel(stop).map(rounded))]]));
  }
  return routes;
}

export function readTiled(file: Located, context: ImportContext): RawMap {
  refuseOtherFiles(file.json);
  const layers = layersOf(file);
  const tiled = readMap(
    file,
    layers.filter((layer) => isTileLayer(layer) || isObjectLayer(layer)),
    context,
  );
  const raw = blankRawMap(tiled.data.bounds.width, tiled.data.bounds.height);
  const walls = drawWalls(tiled, raw.map, context);
  // Without its tileset, a map may only seem to have no walls.
  const needsTileset = !walls && context.walls === undefined && tiled.tilesets.missing.size > 0;
  for (const [message, place] of tiled.tilesets.missing) {
    if (needsTileset)
      throw new Unplayable(place, `no walls were found, and ${message}; or choose a layer with --walls`);
    context.report.warn(place, message);
  }
  reportWalls(context, walls?.place ?? ROOT, walls?.source);

  const routes = resolvePatrols(tiled, context);
  for (const layer of tiled.layers) {
    if (isTileLayer(layer)) paint(layer, tiled, raw);
    const isOnStartLayer = layer.names.slice(0, 2).some(startRankOf);
    for (const object of tiled.objects.get(layer) ?? []) {
      const { place, shape, labels, name, properties } = object;
      const isOnlyRoute = routes.has(object) && (shape.form !== 'point' || labels.length === 0);
      const isOnlyPicture =
        object.picture && !isOnStartLayer && labels.length === 0 && properties.every(({ size }) => size === 0);
      if (isOnlyRoute || isOnlyPicture || (shape.form !== 'point' && walls?.layers.has(layer))) continue;
      const at = tiled.toLevel(centerOf(shape));
      if (at.every(Number.isFinite)) raw.objects.push({ place, at, labels, name, properties, isOnStartLayer });
    }
  }
  return {
    ...raw,
    properties: { values: propertiesIn(file.json.properties), place: inside(ROOT, 'properties') },
    painter: painterOf(file, layers, tiled, walls?.isWhole ? walls.layers : new Set()),
  };
}
