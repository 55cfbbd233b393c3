import type { Point } from '../../content/vocabulary.ts';
import { childrenOf, listIn, nameIn, numberIn, objectIn } from '../maps/fields.ts';
import { namesPlayer, namesSpawn } from '../maps/names.ts';
import type { MapObject } from '../maps/rawMap.ts';
import { isObject, type Json, type JsonObject } from '../text/json.ts';
import type { Layer } from './layers.ts';

/** `toLevel` turns the level's pixels into a position. */
export function entitiesOf(
  layer: Layer,
  definitions: ReadonlyMap<number, JsonObject>,
  toLevel: (pixels: Point) => Point,
): MapObject[] {
  const { cellSize, offset } = layer;
  const isOnStartLayer = namesSpawn(layer.name) || namesPlayer(layer.name);
  // A point field is a cell of the entities' own grid, which need not be the walls' grid.
  const withPositions = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(withPositions);
    if (!isObject(value) || value.cx === undefined) return value;
    return [
      ...toLevel([
        (numberIn(value.cx) + 0.5) * cellSize + offset[0],
        (numberIn(value.cy) + 0.5) * cellSize + offset[1],
      ]),
    ];
  };

  return childrenOf(layer, 'entityInstances').flatMap(({ json, place }) => {
    // Before LDtk 0.8, an entity's size and pivot were only in its definition.
    const definition = definitions.get(numberIn(json.defUid)) ?? {};
    const center = (axis: 0 | 1, size: string, pivot: string) =>
      numberIn(listIn(json.px)[axis]) +
      offset[axis] +
      (0.5 - numberIn(listIn(json.__pivot)[axis], numberIn(definition[pivot]))) *
        numberIn(json[size], numberIn(definition[size], cellSize));
    const at = toLevel([center(0, 'width', 'pivotX'), center(1, 'height', 'pivotY')]);
    const fields = listIn(json.fieldInstances)
      .map((each) => [nameIn(objectIn(each).__identifier), withPositions(objectIn(each).__value ?? null)] as const)
      .filter(([, value]) => value !== null && value !== '' && !(Array.isArray(value) && value.length === 0));
    const labels = [nameIn(json.__identifier) || nameIn(definition.identifier)].filter(Boolean);
    return at.every(Number.isFinite) ? { place, at, labels, properties: [new Map(fields)], isOnStartLayer } : [];
  });
}
