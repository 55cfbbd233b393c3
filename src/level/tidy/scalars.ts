import type * as z from 'zod';
import type { KindGroup } from '../../content/fields.ts';
import { grouped } from '../limits.ts';
import type { Json, Place } from '../text/json.ts';
import { fold, listOf, nearest, quote, suggest } from '../text/words.ts';
import { type Context, mismatch, nameOf, type Tidier } from './context.ts';
import { spellKind } from './kindNames.ts';
import { groupOf } from './schemaFacts.ts';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export function toNumber(value: Json): number | undefined {
  if (typeof value === 'number') return value;
  const text = typeof value === 'string' ? value.trim().replace('\u2212', '-') : '';
  return DECIMAL.test(text) ? Number(text) : undefined;
}

export function numberTidier(schema: z.ZodNumber): Tidier {
  const min = schema.minValue ?? -Number.MAX_VALUE;
  const max = schema.maxValue ?? Number.MAX_VALUE;
  const whole = schema.format?.includes('int') ?? false;
  const sort = whole ? 'a whole number' : 'a number';
  const range = max >= Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${grouped(min)} to ${grouped(max)}`;
  return (value, place, context) => {
    const number = toNumber(value);
    if (number === undefined) return mismatch(value, place, context, sort);
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    const fitted = Math.min(max, Math.max(min, whole ? Math.round(number) : number)) + 0;
    if (fitted !== number) mismatch(number, place, context, `${sort} ${range}`);
    return fitted;
  };
}

const FLAGS = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);

export const tidyFlag: Tidier = (value, place, context) =>
  (typeof value === 'object' ? undefined : FLAGS.get(fold(String(value)))) ??
  mismatch(value, place, context, 'true or false');

/** For a key that says all by being there, as `checkpoint` does. */
export const tidyTrue: Tidier = (value, place, context) =>
  (typeof value !== 'object' && FLAGS.get(fold(String(value)))) || mismatch(value, place, context, 'true');

/** Also takes "#fda", and a color without its "#". */
export const tidyColor: Tidier = (value, place, context) => {
  const digits = typeof value === 'string' && /^#?((?:[\da-f]{3}){1,2})$/.exec(value.trim().toLowerCase())?.[1];
  if (!digits) return mismatch(value, place, context, 'a color such as "#ffd9a0"');
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
};

export function keywordTidier(words: readonly string[]): Tidier {
  const byFolded = new Map(words.map((word) => [fold(word), word]));
  return (value, place, context) => {
    const typed = typeof value === 'boolean' && byFolded.has('off') ? (value ? 'on' : 'off') : value;
    if (typeof typed !== 'string') return mismatch(value, place, context, listOf(words));
    const word = byFolded.get(fold(typed));
    if (!word) context.report.error(place, () => `${nameOf(place)} cannot be ${quote(typed)}${suggest(typed, words)}`);
    return word;
  };
}

const NOUNS: Readonly<Partial<Record<KindGroup, string>>> = {
  entities: 'kind',
  units: 'kind of unit',
  props: 'kind of prop',
  weapons: 'weapon',
  grenades: 'grenade',
  items: 'item',
  statuses: 'status',
  clouds: 'cloud',
  factions: 'faction',
  sounds: 'sound',
  furniture: 'furniture',
};

/** Where a level defines more of a group, for a name that is like none it has. */
const DEFINED_UNDER: Readonly<Partial<Record<KindGroup, string>>> = {
  entities: 'content',
  statuses: 'content',
  clouds: 'content',
  factions: 'factions',
  sounds: 'sounds',
};

/** An unknown kind is an error but is kept, for an editor to show. Where it is only a warning, it is left out. */
function resolveKind(typed: string, group: KindGroup, place: Place, context: Context): string | undefined {
  const { kinds, report } = context;
  const kind = kinds?.find(group, typed);
  if (kinds && kind === undefined) {
    report.error(place, () => {
      const unknown = `unknown ${NOUNS[group] ?? 'look'} ${quote(typed)}${suggest(typed, kinds.all(group))}`;
      const home = nearest(typed, kinds.all(group))?.likely ? undefined : DEFINED_UNDER[group];
      return home ? `${unknown}, or define it under "${home}"` : unknown;
    });
    if (context.isLenient) return undefined;
  }
  return kind ?? spellKind(typed);
}

export function textTidier(schema: z.ZodString): Tidier {
  const group = groupOf(schema);
  // Text that may not be empty is a name, where spaces at the ends are never meant.
  const isName = Boolean(schema.minLength);
  const max = schema.maxLength ?? Number.POSITIVE_INFINITY;
  return (value, place, context) => {
    if (typeof value !== 'string' && typeof value !== 'number') {
      return mismatch(value, place, context, `${isName ? 'a name' : 'text'} in double quotes`);
    }
    const text = isName ? String(value).trim() : String(value);
    if (isName && text === '') return mismatch(value, place, context, 'a name');
    if (text.length > max) {
      context.report.error(place, `${nameOf(place)} has ${grouped(text.length)} characters; the most is ${max}`);
      return group && context.isLenient ? undefined : text.slice(0, max);
    }
    return group ? resolveKind(text, group, place, context) : text;
  };
}
