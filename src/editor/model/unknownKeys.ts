// The reader passes over keys and names that it does not know. The editor keeps them.
import * as z from 'zod';
import type { CatalogSource } from '../../content/catalog.ts';
import type { KindGroup } from '../../content/fields.ts';
import { Report } from '../../level/report.ts';
import { type Json, type Place, ROOT } from '../../level/text/json.ts';
import { fold } from '../../level/text/words.ts';
import { type KindNames, kindNamesOf, spellKind } from '../../level/tidy/kindNames.ts';
import type { Schema } from '../../level/tidy/schemaFacts.ts';
import { tidy } from '../../level/tidy/tidy.ts';
import { PACK } from './pack.ts';
import { fieldOf } from './paths.ts';
import { schemaOf } from './schemas.ts';

/** Spells a name as the first of `declared` that knows it does, and lets any other pass. */
function anyName(declared: readonly CatalogSource[]): KindNames {
  const known = declared.map(kindNamesOf);
  const find = (group: KindGroup, typed: string) =>
    known.map((names) => names.find(group, typed)).find(Boolean) ?? spellKind(typed);
  return Object.assign(kindNamesOf({}), { find });
}

/** The clean form of a value, with each key that the reader passed over back in its place. */
export function tidyWhole<Type extends z.ZodType>(top: Type, value: Json, declared: readonly CatalogSource[]) {
  const report = new Report({ name: '', text: '', json: '', value, problems: [] });
  const typedAt = ({ parent, key }: Place): unknown =>
    parent && key !== undefined ? fieldOf(typedAt(parent), key) : value;

  function restore(field: Schema, clean: unknown): unknown {
    if (typeof clean !== 'object' || clean === null) return clean;
    const schema = schemaOf(field, clean);
    if (schema instanceof z.ZodArray) return (clean as unknown[]).map((item) => restore(schema.element, item));
    const entries = Object.entries(clean);
    if (schema instanceof z.ZodRecord) {
      return Object.fromEntries(entries.map(([key, part]) => [key, restore(schema.valueType, part)]));
    }
    if (!(schema instanceof z.ZodObject)) return clean;
    const typed = typedAt(report.placeOf(clean));
    const isKnown = (key: string) =>
      Object.hasOwn(schema.shape, key) || Object.keys(schema.shape).some((name) => fold(name) === fold(key));
    const unknown = Object.entries(typeof typed === 'object' ? (typed ?? {}) : {}).filter(
      ([key, part]) => part !== null && key !== PACK && !isKnown(key),
    );
    return Object.fromEntries([
      ...unknown.filter(([key]) => key === '$schema'),
      ...entries.map(([key, part]) => [key, restore(schema.shape[key], part)]),
      ...unknown,
    ]);
  }
  const clean = tidy(top, value, ROOT, { report, kinds: anyName(declared), dropped: [] });
  return restore(top, clean) as z.infer<Type> | undefined;
}
