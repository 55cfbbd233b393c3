// What zod keeps about a schema but has no plain getter for. The reader and the editor's forms both use it.
import * as z from 'zod';
import type { KindGroup, Named } from '../../content/fields.ts';

export type Schema = z.core.$ZodType;

export interface Bounds {
  readonly minimum: number;
  readonly maximum: number;
}

/** How long a list may be. */
export function boundsOf(list: z.ZodArray): Bounds {
  const checks = (list.def.checks ?? []).map((check) => check._zod.def);
  return Object.assign({ minimum: 0, maximum: Number.POSITIVE_INFINITY }, ...checks);
}

/** The group that a name must be a kind of, if it names one. */
export const groupOf = (schema: Schema): KindGroup | undefined =>
  z.globalRegistry.get(schema)?.refersTo as KindGroup | undefined;

/** What an id must be the id of, if it refers to something. */
export const namedBy = (schema: Schema): Named | undefined => z.globalRegistry.get(schema)?.names as Named | undefined;

/** Whether a text is a `hexColor`. */
export const isColor = (schema: Schema): boolean => z.globalRegistry.get(schema)?.isColor === true;

/** Whether a field or a form is marked as `added`. */
export const isAdded = (schema: Schema): boolean =>
  z.globalRegistry.get(schema)?.isAdded === true || (schema instanceof z.ZodOptional && isAdded(schema.unwrap()));
