import { listIn, nameIn, objectIn } from '../maps/fields.ts';
import type { Properties } from '../maps/rawMap.ts';
import { isObject, type Json } from '../text/json.ts';

const NONE: Properties = new Map();

/** Each item of a list property is a value with its type. */
const withoutTypes = (value: Json): Json =>
  Array.isArray(value)
    ? value.map((item) => (isObject(item) && 'value' in item ? withoutTypes(item.value ?? null) : item))
    : value;

/** Custom properties: a list, or before Tiled 1.2 an object. An empty one counts as not set. */
export function propertiesIn(json: Json | undefined): Properties {
  const entries = isObject(json)
    ? Object.entries(json)
    : listIn(json).map((property) => [objectIn(property).name, objectIn(property).value] as const);
  if (entries.length === 0) return NONE;
  return new Map(
    entries.flatMap(([name, value = null]) =>
      value === null || value === '' ? [] : [[nameIn(name), withoutTypes(value)]],
    ),
  );
}

/** Old versions of Tiled had only text properties. */
const isTrue = (value: Json) => value === true || (typeof value === 'string' && value.trim().toLowerCase() === 'true');

export const hasTrue = (properties: Properties, isNamed: (name: string) => boolean): boolean =>
  [...properties].some(([name, value]) => isTrue(value) && isNamed(name));
