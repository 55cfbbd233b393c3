// Questions about the level's zod schemas, for the forms and for keeping unknown keys.
import * as z from 'zod';
import type { Schema } from '../../level/tidy/schemaFacts.ts';
import { fieldOf } from './paths.ts';

export const required = (schema: Schema): Schema =>
  schema instanceof z.ZodOptional ? required(schema.unwrap()) : schema;

export const descriptionOf = (schema: Schema): string | undefined =>
  z.globalRegistry.get(schema)?.description ?? z.globalRegistry.get(required(schema))?.description;

export const formsOf = (union: z.ZodUnion): z.ZodObject[] =>
  union.options.filter((option) => option instanceof z.ZodObject);

/** An objective is told by its `type`, and a condition or an action by its first key. */
export function nameOfForm({ shape }: z.ZodObject): string {
  const [[key, first]] = Object.entries(shape);
  return first instanceof z.ZodLiteral && typeof first.value === 'string' ? first.value : key;
}

export function formOf(union: z.ZodUnion, value: unknown): z.ZodObject {
  const forms = formsOf(union);
  const fits = ({ shape }: z.ZodObject) => {
    const [[key, first]] = Object.entries(shape);
    return first instanceof z.ZodLiteral ? first.value === fieldOf(value, key) : fieldOf(value, key) !== undefined;
  };
  return forms.find(fits) ?? forms[0];
}
