import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { namesCollisions, namesWallShapes, namesWalls, namesWallValue } from '../maps/names.ts';
import { chosen, type ImportContext, theNamed } from '../maps/rawMap.ts';
import type { TileGrid } from '../tileGrid.ts';
import { byName, isTileLayer, type Layer } from './layers.ts';
import type { TiledObject } from './objects.ts';
import { EPSILON, onMap, rangeOf, type Shape, spanFinder } from './shapes.ts';
import type { TileData } from './tileData.ts';
import type { Tile, TileIndex, TilesetCache } from './tilesets.ts';

/** A map's layers, tiles and objects, before its walls are chosen. */
export interface TiledMap {
  readonly layers: readonly Layer[];
  readonly tileSize: Point;
  readonly data: TileData;
  readonly tiles: TileIndex;
  readonly tilesets: TilesetCache;
  readonly objects: ReadonlyMap<Layer, readonly TiledObject[]>;
  /** From the map's pixels to a position in the level, and back. */
  toLevel(pixels: Point): Point;
  toPixels(at: Point): Point;
}

/** For `ImportContext.spend`. */
const STEPS_PER_ROW = 12;

/** Walls each tile whose center is strictly inside a shape, and says whether there was any. */
function fillShape(shape: Shape, { toLevel, toPixels }: TiledMap, map: TileGrid, context: ImportContext): boolean {
  const spansAt = spanFinder(shape);
  const [top, bottom] = rangeOf(
    shape.corners.map((corner) => toLevel(onMap(shape, corner))),
    1,
  );
  let found = false;
  for (let row = Math.max(0, Math.ceil(top)); row <= Math.min(map.height - 1, bottom); row++) {
    context.spend(STEPS_PER_ROW + shape.corners.length);
    for (const [from, to] of spansAt(toPixels([0, row])[1])) {
      const first = Math.max(0, Math.ceil(toLevel([from + EPSILON, 0])[0]));
      const last = Math.min(map.width - 1, Math.floor(toLevel([to - EPSILON, 0])[0]));
      if (!(first <= last)) continue;
      map.kinds.fill(TILE.wall, map.indexOf(first, row), map.indexOf(last + 1, row));
      found = true;
    }
  }
  return found;
}

interface Rule {
  readonly layers: readonly Layer[];
  /** Which of their tiles count, if not all. */
  readonly only?: { test: (tile: Tile) => boolean; tiles: string };
}

function rulesFor({ layers }: TiledMap, choice: string | undefined): Rule[] {
  if (choice !== undefined) return [{ layers: chosen(layers, ({ names }) => [...names], choice, 'layer') }];
  const tileLayers = layers.filter(isTileLayer);
  return [
    { layers: tileLayers.filter((layer) => byName(layer, namesCollisions) || layer.isSolid) },
    {
      layers: tileLayers,
      only: { test: (tile) => tile.collides, tiles: 'tiles with a "collides" or "solid" property' },
    },
    { layers: tileLayers.filter((layer) => byName(layer, namesWalls)) },
    { layers: tileLayers, only: { test: (tile) => tile.hasShapes, tiles: 'tiles with collision shapes' } },
    { layers: layers.filter((layer) => !isTileLayer(layer) && byName(layer, namesWallShapes)) },
    {
      layers: tileLayers,
      only: { test: (tile) => namesWallValue(tile.className), tiles: 'tiles of the class "wall" or "solid"' },
    },
  ];
}

/** Draws the walls of the first rule that finds any, and says where they came from. */
export function drawWalls(tiled: TiledMap, map: TileGrid, context: ImportContext) {
  const draw = (layer: Layer, { only }: Rule) => {
    let found = false;
    tiled.data.forEach(layer, (column, row, gid) => {
      const tile = only && tiled.tiles(gid)?.tile;
      if (only && !(tile && only.test(tile))) return;
      map.kinds[map.indexOf(column, row)] = TILE.wall;
      found = true;
    });
    for (const { shape } of tiled.objects.get(layer) ?? []) found = fillShape(shape, tiled, map, context) || found;
    return found;
  };
  for (const rule of rulesFor(tiled, context.walls)) {
    if (rule.only && !tiled.tilesets.has(rule.only.test)) continue;
    const used = rule.layers.filter((layer) => draw(layer, rule));
    if (used.length === 0) continue;
    const what = rule.only?.tiles ?? (isTileLayer(used[0]) ? 'all tiles' : 'the shapes');
    const names = used.map(({ name }) => name);
    return {
      layers: new Set(rule.layers),
      isWhole: !rule.only,
      place: used[0].place,
      source: `${what} on ${theNamed('layer', names)}`,
    };
  }
  return undefined;
}
