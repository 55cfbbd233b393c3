export type Json = null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json | undefined;
}

export const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The way from a file's root to a value in it. It becomes a line and column only if a problem is found there. */
export interface Place {
  readonly parent?: Place;
  readonly key?: string | number;
  /** Points at the key instead of its value. */
  readonly onKey?: boolean;
  /** Points at this UTF-16 unit of a string. */
  readonly character?: number;
}

export const ROOT: Place = {};
export const inside = (parent: Place, key: string | number): Place => ({ parent, key });
export const keyPlace = (parent: Place, key: string): Place => ({ parent, key, onKey: true });
