// What zod keeps about a schema but has no plain getter for. The reader and the editor's forms both use it.
import * as z from 'zod';
import type { KindGroup } from '../../content/schema.ts';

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
