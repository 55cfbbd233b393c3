// Other programs' files are read loosely: a field of the wrong type counts as left out.
import { inside, isObject, type Json, type JsonObject, type Place } from '../text/json.ts';

const LONGEST_NAME = 200;

export const numberIn = (value: Json | undefined, fallback = 0): number =>
  typeof value === 'number' && Number.isFinite(value) ? value : fallback;

export const textIn = (value: Json | undefined): string => (typeof value === 'string' ? value : '');

export const nameIn = (value: Json | undefined): string => textIn(value).slice(0, LONGEST_NAME).trim();

export const listIn = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

export const objectIn = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});

export interface Placed {
  readonly json: JsonObject;
  readonly place: Place;
}

/** The objects in one of an object's lists. */
export const childrenOf = ({ json, place }: Placed, key: string): Placed[] =>
  listIn(json[key]).flatMap((item, index) =>
    isObject(item) ? { json: item, place: inside(inside(place, key), index) } : [],
  );
