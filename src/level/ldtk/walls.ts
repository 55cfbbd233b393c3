import { listIn, nameIn, numberIn, objectIn } from '../maps/fields.ts';
import { namesCollisions, namesOpenGround, namesSpawn, namesWalls, namesWallValue, tileNamed } from '../maps/names.ts';
import { chosen, theNamed } from '../maps/rawMap.ts';
import type { JsonObject } from '../text/json.ts';
import { quote } from '../text/words.ts';
import { type Layer, tilesOf, visitTiles, visitValues } from './layers.ts';

export interface WallLayer {
  readonly layer: Layer;
  /** The IntGrid values, or else the ids of the picture tiles, that count. With neither, all its pictures do. */
  readonly values?: ReadonlySet<number>;
  readonly tiles?: ReadonlySet<number>;
}

/** The first of the layers gives the level its grid. */
export interface Walls {
  readonly layers: readonly WallLayer[];
  readonly source: string;
}

function valuesIn(layer: Layer): Set<number> {
  const values = new Set<number>();
  visitValues(layer, (_x, _y, value) => values.add(value));
  return values;
}

const lowest = (values: Iterable<number>) => [...values].reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
const layerNames = (layers: readonly WallLayer[]) =>
  theNamed(
    'layer',
    layers.map(({ layer }) => layer.name),
  );

function byValueName(grids: readonly Layer[]): Walls | undefined {
  const layers = grids
    .map((layer) => ({
      layer,
      values: new Set([...valuesIn(layer)].filter((value) => layer.valueNames.get(value)?.some(namesWallValue))),
    }))
    .filter(({ values }) => values.size > 0);
  const names = layers.flatMap(({ layer, values }) =>
    [...values].map((value) => layer.valueNames.get(value)?.find(Boolean) ?? ''),
  );
  return layers.length > 0
    ? { layers, source: `${theNamed('IntGrid value', names)} on ${layerNames(layers)}` }
    : undefined;
}

const isNamedForWalls = ({ name }: Layer) => namesCollisions(name) || namesWalls(name);

const isSomethingElse = (name: string) => namesOpenGround(name) || namesSpawn(name) || tileNamed(name) !== undefined;

/** All the values of layers that are meant for walls, but for those with names such as "ladder" or "water". */
function byLayer(grids: readonly Layer[]): Walls | undefined {
  const layers = grids
    .map((layer) => ({
      layer,
      values: new Set([...valuesIn(layer)].filter((value) => !layer.valueNames.get(value)?.some(isSomethingElse))),
    }))
    .filter(({ values }) => values.size > 0);
  const values = [...new Set(layers.flatMap((each) => [...each.values]))].sort((a, b) => a - b);
  const source = `${theNamed('IntGrid value', values.map(String))} on ${layerNames(layers)}`;
  return layers.length > 0 ? { layers, source } : undefined;
}

function byLowestValue(grids: readonly Layer[]): Walls | undefined {
  for (const layer of grids) {
    const value = lowest(valuesIn(layer));
    if (!Number.isFinite(value)) continue;
    const source = `the lowest IntGrid value, ${value}, on the layer ${quote(layer.name)}`;
    return { layers: [{ layer, values: new Set([value]) }], source };
  }
  return undefined;
}

function byTag(candidates: readonly Layer[]): Walls | undefined {
  const tagged = new Map<JsonObject, Set<number>>();
  const layers = candidates.flatMap((layer) => {
    const tags = listIn(layer.tileset.enumTags).map(objectIn);
    const isWall = ({ enumValueId }: JsonObject) =>
      [namesWallValue, namesCollisions].some((test) => test(nameIn(enumValueId)));
    const tiles =
      tagged.get(layer.tileset) ??
      new Set(tags.filter(isWall).flatMap(({ tileIds }) => listIn(tileIds).map((id) => numberIn(id))));
    tagged.set(layer.tileset, tiles);
    return tiles.size > 0 && tilesOf(layer).some(({ t }) => tiles.has(numberIn(t, -1))) ? { layer, tiles } : [];
  });
  return layers.length > 0 ? { layers, source: `tiles tagged as walls on ${layerNames(layers)}` } : undefined;
}

function byTiles(candidates: readonly Layer[]): Walls | undefined {
  const drawn = new Set<Layer>();
  for (const layer of candidates) visitTiles(layer, () => drawn.add(layer));
  const layers = [...drawn].map((layer) => ({ layer }));
  return layers.length > 0 ? { layers, source: `all tiles on ${layerNames(layers)}` } : undefined;
}

export function findWalls(all: readonly Layer[], choice: string | undefined): Walls | undefined {
  const layers = choice === undefined ? all : chosen(all, ({ name }) => [name], choice, 'tile or IntGrid layer');
  const grids = layers.filter(({ type }) => type === 'values');
  const pictures = layers.filter((layer) => layer.type === 'tiles' && (choice !== undefined || isNamedForWalls(layer)));
  const names = [...new Set(grids.map(({ valueNames }) => valueNames))].flatMap((each) => [...each.values()].flat());
  // Where a project has a value for walls and this level uses none, its other values are not walls either.
  if (names.some(namesWallValue)) return byValueName(grids) ?? byTag(layers) ?? byTiles(pictures);
  const meant = choice === undefined ? grids.filter(isNamedForWalls) : grids;
  return byLayer(meant) ?? byTag(layers) ?? byLowestValue([...meant, ...grids]) ?? byTiles(pictures);
}
