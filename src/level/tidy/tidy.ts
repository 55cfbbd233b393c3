// Reads values as people type them, led by a zod schema: a new field in a schema needs no code here.
import * as z from 'zod';
import type { Json, Place } from '../text/json.ts';
import { listTidier, objectTidier, recordTidier, tupleTidier } from './containers.ts';
import { type Context, lenient, type Tidier } from './context.ts';
import { spellKind } from './kindNames.ts';
import { keywordTidier, numberTidier, textTidier, tidyColor, tidyFlag, tidyTrue } from './scalars.ts';
import { boundsOf, groupOf, isAdded, isColor, type Schema } from './schemaFacts.ts';
import { keyedTidier, shortOrLongTidier, taggedTidier, trueOrNameTidier } from './unions.ts';

const tidiers = new Map<Schema, Tidier>();

/** Built on first use, so that a small level pays only for the fields that it has. */
const tidierOf =
  (schema: Schema): Tidier =>
  (value, place, context) => {
    const tidier = tidiers.get(schema) ?? build(schema);
    tidiers.set(schema, tidier);
    return tidier(value, place, context);
  };

function fieldsOf({ shape }: z.ZodObject) {
  return Object.entries<z.ZodType>(shape).map(([name, schema]) => ({
    name,
    required: !(schema instanceof z.ZodOptional),
    description: schema.description,
    tidy: isAdded(schema) ? lenient(tidierOf(schema)) : tidierOf(schema),
  }));
}

function keyTidier(schema: Schema): Tidier {
  const tidy = tidierOf(schema);
  const declaresKind = schema instanceof z.ZodString && schema.minLength && !groupOf(schema);
  return declaresKind ? (key, place, context) => tidy(spellKind(String(key)), place, context) : tidy;
}

function unionTidier(schema: z.ZodUnion): Tidier {
  const objects = schema.options.filter((option) => option instanceof z.ZodObject);
  if (objects.length === 0) return trueOrNameTidier(tidierOf(schema.options[1]));
  if (objects.length < schema.options.length)
    return shortOrLongTidier(tidierOf(schema.options[0]), tidierOf(objects[0]));
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = schema.def.discriminator;
    return taggedTidier(tag, new Map(objects.map((form) => [form.shape[tag].value, tidierOf(form)])));
  }
  return keyedTidier(
    objects.map((form) => ({ key: Object.keys(form.shape)[0], isAdded: isAdded(form), tidy: tidierOf(form) })),
  );
}

function build(schema: Schema): Tidier {
  if (schema instanceof z.ZodOptional) return build(schema.unwrap());
  if (schema instanceof z.ZodLazy) return build(schema.unwrap());
  if (schema instanceof z.ZodNumber) return numberTidier(schema);
  if (isColor(schema)) return tidyColor;
  if (schema instanceof z.ZodString) return textTidier(schema);
  if (schema instanceof z.ZodBoolean) return tidyFlag;
  if (schema instanceof z.ZodEnum) return keywordTidier(schema.options.map(String));
  if (schema instanceof z.ZodLiteral) return schema.value === true ? tidyTrue : keywordTidier([String(schema.value)]);
  if (schema instanceof z.ZodObject) return objectTidier(fieldsOf(schema));
  if (schema instanceof z.ZodArray) return listTidier(tidierOf(schema.element), boundsOf(schema));
  if (schema instanceof z.ZodTuple) return tupleTidier(schema.def.items.map(tidierOf));
  if (schema instanceof z.ZodRecord) return recordTidier(keyTidier(schema.keyType), tidierOf(schema.valueType));
  if (schema instanceof z.ZodUnion) return unionTidier(schema);
  throw new Error(`no reader for a schema of type ${schema._zod.def.type}`);
}

/** As much of a value as fits the schema. Whatever was changed or left out, beyond its spelling, is reported. */
export function tidy<Type extends z.ZodType>(schema: Type, value: Json, place: Place, context: Context) {
  return tidierOf(schema)(value, place, context) as z.infer<Type> | undefined;
}
