import { namesCollisions, namesWalls, namesWallValue } from '../maps/names.ts';
import { chosen, theNamed } from '../maps/rawMap.ts';
import { quote } from '../text/words.ts';
import { type Layer, visitTiles, visitValues } from './layers.ts';

export interface WallLayer {
  readonly layer: Layer;
  /** Undefined for a layer of picture tiles, which all count. */
  readonly values?: ReadonlySet<number>;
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
      values: new Set([...valuesIn(layer)].filter((value) => namesWallValue(layer.valueNames.get(value) ?? ''))),
    }))
    .filter(({ values }) => values.size > 0);
  const names = layers.flatMap(({ layer, values }) => [...values].map((value) => layer.valueNames.get(value) ?? ''));
  return layers.length > 0
    ? { layers, source: `${theNamed('IntGrid value', names)} on ${layerNames(layers)}` }
    : undefined;
}

const isNamedForWalls = ({ name }: Layer) => namesCollisions(name) || namesWalls(name);

function byLowestValue(grids: readonly Layer[]): Walls | undefined {
  for (const layer of [...grids.filter(isNamedForWalls), ...grids]) {
    const value = lowest(valuesIn(layer));
    if (!Number.isFinite(value)) continue;
    const source = `the lowest IntGrid value, ${value}, on the layer ${quote(layer.name)}`;
    return { layers: [{ layer, values: new Set([value]) }], source };
  }
  return undefined;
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
  // Where a project has a value for walls and this level uses none, its other values are not walls either.
  const names = [...new Set(grids.map(({ valueNames }) => valueNames))].flatMap((each) => [...each.values()]);
  return (names.some(namesWallValue) ? byValueName(grids) : byLowestValue(grids)) ?? byTiles(pictures);
}
