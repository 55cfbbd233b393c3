import { grouped, LIMITS } from '../limits.ts';
import { inside, isObject, type Json, type JsonObject, keyPlace } from '../text/json.ts';
import { givenTwice } from '../text/parse.ts';
import { fold, keyFor, nearest, quote } from '../text/words.ts';
import { mismatch, nameOf, type Tidier } from './context.ts';
import type { Bounds } from './schemaFacts.ts';

export interface Field {
  readonly name: string;
  readonly required: boolean;
  readonly description: string | undefined;
  readonly tidy: Tidier;
}

/** Other games' words for a field, which no spelling would lead to. */
const SYNONYMS = new Map(
  Object.entries({
    ...{ health: ['hp'], hitpoints: ['hp'], speed: ['move', 'moveFactor', 'bulletSpeed'], team: ['faction'] },
    ...{ duration: ['seconds', 'within'], time: ['seconds', 'within'], delay: ['seconds', 'fuseSeconds'] },
    ...{
      position: ['at'],
      target: ['on'],
      speaker: ['by'],
      probability: ['chance'],
      sprite: ['look'],
      image: ['look'],
    },
  }),
);

const lowerFirst = (text: string) => text.charAt(0).toLowerCase() + text.slice(1).replace(/\.$/, '');

/** Fields come out in the schema's order, so that two typings of one level give the very same data. */
export function objectTidier(fields: readonly Field[]): Tidier {
  const names = fields.map(({ name }) => name);
  const indexes = new Map(names.flatMap((name, index) => [[name, index] as const, [fold(name), index] as const]));
  const example = `an object, like { ${quote((fields.find(({ required }) => required) ?? fields[0]).name)}: … }`;
  return (value, place, context) => {
    if (!isObject(value)) return mismatch(value, place, context, example);
    const { report } = context;
    const typedKeys: (string | undefined)[] = [];
    for (const key in value) {
      const index = indexes.get(key) ?? indexes.get(fold(key));
      if (index !== undefined) {
        if (typedKeys[index] !== undefined) report.warn(keyPlace(place, key), givenTwice(names[index]));
        typedKeys[index] = key;
      } else if (fold(key) !== '$schema') {
        report.warn(keyPlace(place, key), () => {
          const synonym = SYNONYMS.get(fold(key))?.find((name) => names.includes(name));
          const { word, likely } = synonym ? { word: synonym, likely: true } : (nearest(key, names) ?? { word: '' });
          const hint = likely ? `did you mean ${quote(word)}?` : `the nearest known one is ${quote(word)}`;
          return `unknown key ${quote(key)} is ignored; ${hint}`;
        });
      }
    }
    const result: JsonObject = {};
    let complete = true;
    fields.forEach(({ name, required, description, tidy }, index) => {
      const key = typedKeys[index];
      const typed = key === undefined ? null : (value[key] ?? null);
      const tidied = typed === null ? undefined : tidy(typed, inside(place, key ?? name), context);
      if (tidied !== undefined) result[name] = tidied;
      else if (required) complete = false;
      if (typed === null && required) {
        report.error(
          place,
          () => `${nameOf(place)} needs ${quote(name)}${description ? `: ${lowerFirst(description)}` : ''}`,
        );
      }
    });
    if (complete) return report.trace(result, place);
    if (context.dropped.length < LIMITS.entities) context.dropped.push(result);
    return undefined;
  };
}

export function listTidier(tidyItem: Tidier, { minimum: min, maximum: max }: Bounds): Tidier {
  return (value, place, context) => {
    // One item needs no brackets.
    const items = Array.isArray(value) ? value : [value];
    if (items.length < min || items.length > max) {
      const bound = items.length < min ? `the least is ${min}` : `the most is ${grouped(max)}`;
      context.report.error(place, `${nameOf(place)} has ${grouped(items.length)} entries; ${bound}`);
    }
    const result: Json[] = [];
    for (let index = 0; index < Math.min(items.length, max) && !context.report.hasGivenUp; index++) {
      const tidied = tidyItem(items[index], items === value ? inside(place, index) : place, context);
      if (tidied !== undefined) result.push(tidied);
    }
    return result.length < min ? undefined : context.report.trace(result, place);
  };
}

const AXES = [
  ['x', 'column', 'col'],
  ['y', 'row'],
  ['width', 'w'],
  ['height', 'h'],
];

/** A position or a rectangle: a list of numbers, or an object that names them. */
export function tupleTidier(items: readonly Tidier[]): Tidier {
  const form = items.length === 2 ? '[column, row]' : '[column, row, width, height]';
  return (value, place, context) => {
    const keys = items.map((_, index) =>
      isObject(value) ? AXES[index].map((axis) => keyFor(value, axis)).find((key) => key !== undefined) : index,
    );
    const fits = isObject(value) ? !keys.includes(undefined) : Array.isArray(value) && value.length === items.length;
    if (!fits) return mismatch(value, place, context, form);
    const parts = value as Record<string | number, Json>;
    const result = keys.map((key = 0, index) => items[index](parts[key], inside(place, key), context));
    return result.includes(undefined) ? undefined : context.report.trace(result as Json[], place);
  };
}

export function recordTidier(tidyKey: Tidier, tidyValue: Tidier): Tidier {
  return (value, place, context) => {
    if (!isObject(value)) return mismatch(value, place, context, 'an object, like { "name": … }');
    const entries = new Map<string, Json>();
    for (const typedKey in value) {
      const typed = value[typedKey] ?? null;
      if (typed === null) continue;
      const key = tidyKey(typedKey, keyPlace(place, typedKey), context);
      const tidied = tidyValue(typed, inside(place, typedKey), context);
      if (typeof key !== 'string' || tidied === undefined) continue;
      if (entries.has(key)) context.report.warn(keyPlace(place, typedKey), givenTwice(key));
      entries.set(key, tidied);
    }
    // Unlike assignment, this makes "__proto__" an ordinary key.
    return context.report.trace(Object.fromEntries(entries), place);
  };
}
