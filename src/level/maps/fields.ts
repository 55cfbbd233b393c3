// Other programs' files are read loosely: a field of the wrong type counts as left out.
import { grouped, LIMITS } from '../limits.ts';
import { inside, isObject, type Json, type JsonObject, type Place } from '../text/json.ts';
import { quote } from '../text/words.ts';
import { toNumber } from '../tidy/scalars.ts';
import { Unplayable } from './rawMap.ts';

const LONGEST_NAME = 200;

export function numberIn(value: Json | undefined, fallback = 0): number {
  const number = toNumber(value ?? null);
  return number !== undefined && Number.isFinite(number) ? number : fallback;
}

/** From 0 to 1, and 1 if it is left out. */
export const shareIn = (value: Json | undefined): number => Math.min(1, Math.max(0, numberIn(value, 1)));

export const textIn = (value: Json | undefined): string => (typeof value === 'string' ? value : '');

export const nameIn = (value: Json | undefined): string => textIn(value).slice(0, LONGEST_NAME).trim();

export const listIn = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

export const objectIn = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});

export interface Located {
  readonly json: JsonObject;
  readonly place: Place;
}

/** The objects in one of an object's lists. */
export function childrenOf({ json, place }: Located, key: string): Located[] {
  const list = inside(place, key);
  return listIn(json[key]).flatMap((item, index) => (isObject(item) ? { json: item, place: inside(list, index) } : []));
}

/** Refuses a map whose layers hold too many objects under `key`, before any of them is read. */
export function checkObjectCount(layers: readonly (Located & { name: string })[], key: string): void {
  let count = 0;
  for (const { json, place, name } of layers) {
    count += listIn(json[key]).length;
    if (count <= LIMITS.mapObjects) continue;
    const limits = `${grouped(LIMITS.mapObjects)} objects, of which ${grouped(LIMITS.entities)} can be entities`;
    throw new Unplayable(place, `with the layer ${quote(name)}, the map is past the limit of ${limits}`);
  }
}
