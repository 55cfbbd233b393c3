import type { Point } from '../../content/vocabulary.ts';
import { childrenOf, listIn, nameIn, numberIn, objectIn } from '../maps/fields.ts';
import { startRankOf } from '../maps/names.ts';
import type { MapObject, Properties } from '../maps/rawMap.ts';
import { isObject, type Json, type JsonObject } from '../text/json.ts';
import type { Layer } from './layers.ts';

const MOST_TAGS = 8;

/** Custom fields, of an entity or a level. An empty one counts as not set. */
export function fieldsOf({ fieldInstances }: JsonObject, convert = (value: Json) => value): Properties {
  return new Map(
    listIn(fieldInstances)
      .map((each) => [nameIn(objectIn(each).__identifier), convert(objectIn(each).__value ?? null)] as const)
      .filter(([, value]) => value !== null && value !== '' && !(Array.isArray(value) && value.length === 0)),
  );
}

/** In the level's pixels. Before LDtk 0.8, an entity's size and pivot were only in its definition. */
function centerOf(json: JsonObject, definition: JsonObject, { offset, cellSize }: Layer): Point {
  const center = (axis: 0 | 1, size: string, pivot: string) =>
    numberIn(listIn(json.px)[axis]) +
    offset[axis] +
    (0.5 - numberIn(listIn(json.__pivot)[axis], numberIn(definition[pivot]))) *
      numberIn(json[size], numberIn(definition[size], cellSize));
  return [center(0, 'width', 'pivotX'), center(1, 'height', 'pivotY')];
}

/** For each layer, its entities. `toLevel` turns the level's pixels into a position. */
export function entityReader(
  layers: readonly Layer[],
  definitions: ReadonlyMap<number, JsonObject>,
  toLevel: (pixels: Point) => Point,
): (layer: Layer) => MapObject[] {
  const definitionOf = (json: JsonObject) => definitions.get(numberIn(json.defUid)) ?? {};
  const positionOf = (json: JsonObject, layer: Layer) => toLevel(centerOf(json, definitionOf(json), layer));
  const byIid = new Map(
    layers.flatMap((layer) =>
      listIn(layer.json.entityInstances).map((each) => [objectIn(each).iid, { json: objectIn(each), layer }] as const),
    ),
  );
  return (layer) => {
    const { cellSize, offset } = layer;
    const isOnStartLayer = startRankOf(layer.name) > 0;
    // A point field is a cell of the entities' own grid, which need not be the walls' grid.
    const withPositions = (value: Json): Json => {
      if (Array.isArray(value)) return value.map(withPositions);
      if (!isObject(value)) return value;
      const other = typeof value.entityIid === 'string' && byIid.get(value.entityIid);
      if (other) return [...positionOf(other.json, other.layer)];
      if (value.cx === undefined) return value;
      const [x, y] = [value.cx, value.cy].map((cell, axis) => (numberIn(cell) + 0.5) * cellSize + offset[axis]);
      return [...toLevel([x, y])];
    };
    return childrenOf(layer, 'entityInstances').flatMap(({ json, place }) => {
      const at = positionOf(json, layer);
      const tags = listIn(json.__tags).slice(0, MOST_TAGS).map(nameIn);
      const labels = [nameIn(json.__identifier) || nameIn(definitionOf(json).identifier), ...tags].filter(Boolean);
      const properties = [fieldsOf(json, withPositions)];
      return at.every(Number.isFinite) ? { place, at, labels, properties, isOnStartLayer } : [];
    });
  };
}
