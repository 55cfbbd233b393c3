// Questions about the level's zod schemas, for the forms and for keeping unknown keys.
import * as z from 'zod';
import type { Schema } from '../../level/tidy/schemaFacts.ts';
import { fieldOf } from './paths.ts';

export const required = (schema: Schema): Schema =>
  schema instanceof z.ZodOptional || schema instanceof z.ZodLazy ? required(schema.unwrap()) : schema;

export const descriptionOf = (schema: Schema): string | undefined =>
  z.globalRegistry.get(schema)?.description ?? z.globalRegistry.get(required(schema))?.description;

export const formsOf = (union: z.ZodUnion): z.ZodObject[] =>
  union.options.filter((option) => option instanceof z.ZodObject);

/** A union of objects, such as a condition or an effect. */
export const hasForms = (schema: Schema): schema is z.ZodUnion =>
  schema instanceof z.ZodUnion && formsOf(schema).length > 0;

/** An objective is told by its `type`, and a condition or an action by its first key. */
export function nameOfForm({ shape }: z.ZodObject): string {
  const [[key, first]] = Object.entries(shape);
  return first instanceof z.ZodLiteral && typeof first.value === 'string' ? first.value : key;
}

export function formOf(union: z.ZodUnion, value: unknown): z.ZodObject {
  const forms = formsOf(union);
  const fits = ({ shape }: z.ZodObject) => {
    const [key] = Object.keys(shape);
    const first = shape[key];
    return first instanceof z.ZodLiteral ? first.value === fieldOf(value, key) : fieldOf(value, key) !== undefined;
  };
  return forms.find(fits) ?? forms[0];
}

/** The one schema that a value follows, of those that its field allows. */
export function schemaOf(field: Schema, value: unknown): Schema {
  const schema = required(field);
  if (!(schema instanceof z.ZodUnion)) return schema;
  if (typeof value === 'object' && hasForms(schema)) return formOf(schema, value);
  return schema.options.find((option) => option instanceof z.ZodString === (typeof value === 'string')) ?? schema;
}

/** An object with its keys in the schema's order, after any `$schema` and before any unknown ones. */
export function inOrderOf<Value extends object>({ shape }: z.ZodObject, value: Value): Value {
  const order = ['$schema', ...Object.keys(shape)];
  const rank = (key: string) => (order.includes(key) ? order.indexOf(key) : order.length);
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => rank(a) - rank(b))) as Value;
}
