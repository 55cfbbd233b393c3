import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { checkObjectCount, type Located, objectIn } from '../maps/fields.ts';
import { namesSpawn, startRankOf, tileNamed } from '../maps/names.ts';
import { blankRawMap, type ImportContext, markStart, type RawMap, reportWalls, Unplayable } from '../maps/rawMap.ts';
import { inside, type JsonObject } from '../text/json.ts';
import { quote } from '../text/words.ts';
import { painterOf } from './art.ts';
import { entityReader, fieldsOf } from './entities.ts';
import { checkLayer, definitionsOf, type Layer, layersOf, visitTiles, visitValues } from './layers.ts';
import { levelIn } from './project.ts';
import { findWalls } from './walls.ts';

export const isLdtk = (json: JsonObject): boolean =>
  objectIn(json.__header__).app === 'LDtk' || ['jsonVersion', 'defs', 'layerInstances'].some((key) => key in json);

/** For `ImportContext.spend`. */
const CELLS_PER_STEP = 8;

/** Lays layers of any cell size over the grid of one of them. */
function cellFinder(grid: Layer, { map }: RawMap, context: ImportContext) {
  const { width, height, cellSize, offset } = grid;
  const toLevel = ([x, y]: Point): Point => [(x - offset[0]) / cellSize - 0.5, (y - offset[1]) / cellSize - 0.5];
  /** Visits the cells that a layer's cell, centered at these pixels, covers. */
  const cover = (layer: Layer, x: number, y: number, visit: (cell: number) => void) => {
    const [column, row] = toLevel([x, y]);
    const half = Math.max(1, layer.cellSize / cellSize) / 2;
    const [left, right] = [Math.max(0, Math.ceil(column - half)), Math.min(width, Math.ceil(column + half))];
    const [top, bottom] = [Math.max(0, Math.ceil(row - half)), Math.min(height, Math.ceil(row + half))];
    if (!(left < right && top < bottom)) return;
    context.spend(((right - left) * (bottom - top)) / CELLS_PER_STEP);
    for (let down = top; down < bottom; down++)
      for (let across = left; across < right; across++) visit(map.indexOf(across, down));
  };
  return { toLevel, cover };
}

export function readLdtk(project: Located, context: ImportContext): RawMap {
  const level = levelIn(project, context);
  const layers = layersOf(level, project.json);
  const ground = layers.filter(({ type }) => type !== 'entities');
  context.choices.wallLayers = [...new Set(ground.map(({ name }) => name))];
  if (ground.length === 0) {
    throw new Unplayable(
      level.place,
      `the level ${quote(level.name)} has no tile layer or IntGrid, so it has no ground to play on`,
    );
  }
  checkObjectCount(layers, 'entityInstances');
  const walls = findWalls(ground, context.walls);
  const grid = walls?.layers[0].layer ?? ground.find(({ type }) => type === 'values') ?? ground[0];
  checkLayer(grid);
  reportWalls(context, grid.place, walls?.source);

  const raw = { ...blankRawMap(grid.width, grid.height), name: level.name };
  const { toLevel, cover } = cellFinder(grid, raw, context);
  const makeWall = (cell: number) => {
    raw.map.kinds[cell] = TILE.wall;
  };
  for (const { layer, values, tiles } of walls?.layers ?? []) {
    if (values) visitValues(layer, (x, y, value) => values.has(value) && cover(layer, x, y, makeWall));
    else visitTiles(layer, (x, y, id) => (tiles?.has(id) ?? true) && cover(layer, x, y, makeWall));
  }

  const entitiesOf = entityReader(layers, definitionsOf(project.json, 'entities'), toLevel);
  for (const layer of layers) {
    const layerTile = tileNamed(layer.name);
    const valueTiles = new Map<number, number | undefined>();
    let first = Number.POSITIVE_INFINITY;
    const paint = (x: number, y: number, tile: number | undefined) =>
      cover(layer, x, y, (cell) => {
        raw.painted[cell] = 1;
        first = Math.min(first, cell);
        // The upper layer wins, and it comes first.
        if (tile !== undefined && raw.decoration[cell] === TILE.floor) raw.decoration[cell] = tile;
      });
    visitTiles(layer, (x, y) => paint(x, y, layer.type === 'tiles' ? layerTile : undefined));
    if (layer.type === 'values') {
      visitValues(layer, (x, y, value) => {
        if (!valueTiles.has(value))
          valueTiles.set(value, layer.valueNames.get(value)?.map(tileNamed).find(Boolean) ?? layerTile);
        paint(x, y, valueTiles.get(value));
      });
    }
    if (Number.isFinite(first) && namesSpawn(layer.name) && startRankOf(layer.name)) markStart(raw, first, layer.place);
    for (const entity of entitiesOf(layer)) raw.objects.push(entity);
  }
  const wallLayers = (walls?.layers ?? []).flatMap(({ layer, values, tiles }) => (values || tiles ? [] : layer));
  // A level's own file is in a folder beside its project, from which its images are named.
  const from = level.json === project.json ? '../project' : '';
  return {
    ...raw,
    properties: { values: fieldsOf(level.json), place: inside(level.place, 'fieldInstances') },
    painter: painterOf(level, layers, grid, wallLayers, from),
  };
}
