// The pieces that every schema is made of. Their descriptions become the level reference and the editor's tooltips.
import * as z from 'zod';

export const amount = (min: number, max: number, description: string) =>
  z.number().min(min).max(max).describe(description);
export const count = (min: number, max: number, description: string) => z.int().min(min).max(max).describe(description);
export const text = (max: number, description: string) => z.string().max(max).describe(description);
export const flag = (description: string) => z.boolean().describe(description);
export const seconds = (description: string) => amount(0, 1_000_000, description);

export const hexColor = (description: string) =>
  z
    .string()
    .regex(/^#[0-9a-fA-F]{6}$/)
    .meta({ description, isColor: true });

export const coordinate = z.number().min(-100_000).max(100_000);
export const point = (description: string) => z.tuple([coordinate, coordinate]).describe(description);

/** What a level makes up names for. */
export type Named = 'unit' | 'pickup' | 'objective' | 'variable';

/** A name of the level's own making. With `names`, it refers to one that is given elsewhere in the level. */
export const id = (description: string, names?: Named) =>
  z
    .string()
    .min(1)
    .max(120)
    .meta({ description, ...(names && { names }) });

/** The groups whose kinds can be placed in a level. They share one set of names. */
export const ENTITY_GROUPS = ['units', 'props', 'weapons', 'grenades', 'items'] as const;
export const CONTENT_GROUPS = [...ENTITY_GROUPS, 'statuses', 'clouds'] as const;
export type EntityGroup = (typeof ENTITY_GROUPS)[number];
export type ContentGroup = (typeof CONTENT_GROUPS)[number];
export type KindGroup = ContentGroup | `${ContentGroup} looks` | 'entities' | 'factions' | 'sounds' | 'furniture';

/** The name of a kind. `refersTo` tells a reader which kinds it must be among. */
export const kindName = (refersTo: KindGroup, description: string) =>
  z.string().min(1).max(64).meta({ description, refersTo });

/** Things by the names that a level gives them. */
export const byName = <Value extends z.ZodType>(value: Value, description: string) =>
  z.record(z.string().min(1).max(64), value).describe(description);

/**
 * Marks a field or a form that the first release did not know. A file with a faulty one loaded then, with a warning
 * about an unknown key. So its faults stay warnings, and the faulty part is left out.
 */
export const added = <Schema extends z.ZodType>(schema: Schema): Schema =>
  schema.meta({ ...schema.meta(), isAdded: true });
