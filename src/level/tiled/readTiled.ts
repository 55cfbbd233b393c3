import type { Point } from '../../content/vocabulary.ts';
import { checkObjectCount, childrenOf, type Located, nameIn, numberIn } from '../maps/fields.ts';
import { namesPlayer, namesSpawn, tileNamed } from '../maps/names.ts';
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
import { isObjectLayer, isTileLayer, type Layer, layersOf } from './layers.ts';
import { objectReader, type TiledObject } from './objects.ts';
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

function readMap(file: Located, context: ImportContext): TiledMap {
  refuseOtherFiles(file.json);
  const layers = layersOf(file);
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
  const tile = tileNamed(layer.name);
  let first = painted.length;
  data.forEach(layer, (column, row) => {
    const cell = map.indexOf(column, row);
    painted[cell] = 1;
    if (tile !== undefined) decoration[cell] = tile;
    first = Math.min(first, cell);
  });
  if (first < painted.length && namesSpawn(layer.name)) markStart(raw, first, layer.place);
}

/** Where a `patrol` property refers to a polyline or polygon, puts that shape's corners in its place. */
function resolvePatrols({ objects, toLevel }: TiledMap, context: ImportContext): Set<TiledObject> {
  const all = [...objects.values()].flat();
  const byId = new Map(all.map((object) => [object.id, object]));
  const routes = new Set<TiledObject>();
  for (const { properties } of all) {
    const [name, id] = [...properties[properties.length - 1]].find(([key]) => fold(key) === 'patrol') ?? [];
    const route = typeof id === 'number' && id > 0 ? byId.get(id) : undefined;
    if (name === undefined || !route) continue;
    routes.add(route);
    context.spend(route.shape.corners.length);
    const stops = route.shape.corners.map((corner) => toLevel(onMap(route.shape, corner)).map(rounded));
    properties.push(new Map([[name, stops]]));
  }
  return routes;
}

export function readTiled(file: Located, context: ImportContext): RawMap {
  const tiled = readMap(file, context);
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
    const isOnStartLayer = namesSpawn(layer.name) || namesPlayer(layer.name);
    for (const object of tiled.objects.get(layer) ?? []) {
      const { place, shape, labels, properties } = object;
      if (shape.form !== 'point' && (walls?.layers.has(layer) || routes.has(object))) continue;
      const at = tiled.toLevel(centerOf(shape));
      if (at.every(Number.isFinite)) raw.objects.push({ place, at, labels, properties, isOnStartLayer });
    }
  }
  return raw;
}
