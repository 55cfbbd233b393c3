import { inside, isObject, type JsonObject } from '../text/json.ts';
import { field, keyFor, listOf, quote, suggest } from '../text/words.ts';
import { mismatch, nameOf, type Tidier } from './context.ts';
import { keywordTidier } from './scalars.ts';

/** Forms told apart by the value of one key, as objectives are by `type`. The value alone will do for the form. */
export function taggedTidier(tag: string, forms: ReadonlyMap<string, Tidier>): Tidier {
  const tags = [...forms.keys()];
  const tidyTag = keywordTidier(tags);
  return (value, place, context) => {
    const object: JsonObject = isObject(value) ? value : { [tag]: value };
    const typed = field(object, tag);
    if (typed === undefined)
      return void context.report.error(place, `${nameOf(place)} needs "${tag}": ${listOf(tags)}`);
    const chosen = tidyTag(typed, inside(place, tag), context);
    return typeof chosen === 'string' ? forms.get(chosen)?.(object, place, context) : undefined;
  };
}

/** Forms told apart by which key they have, as a trigger's conditions and actions are. */
export function keyedTidier(forms: ReadonlyMap<string, Tidier>): Tidier {
  const keys = [...forms.keys()];
  return (value, place, context) => {
    if (!isObject(value)) return mismatch(value, place, context, `an object with ${listOf(keys)}`);
    const present = keys.filter((key) => field(value, key) !== undefined);
    if (present.length === 1) {
      // A null for another form's key is a field left out, not an unknown one.
      const others = keys.filter((key) => key !== present[0]).map((key) => keyFor(value, key));
      const own = Object.fromEntries(Object.entries(value).filter(([key]) => !others.includes(key)));
      return forms.get(present[0])?.(own, place, context);
    }
    context.report.error(place, () => {
      const [first] = Object.keys(value);
      if (present.length > 1)
        return `${nameOf(place)} has both ${present.map(quote).join(' and ')}; give each its own { }`;
      if (first === undefined || value[first] === null) return `${nameOf(place)} needs ${listOf(keys)}`;
      return `${nameOf(place)} cannot be ${quote(first)}${suggest(first, keys)}`;
    });
    return undefined;
  };
}

/** A short form that is text, and a long form that is an object. */
export const shortOrLongTidier =
  (short: Tidier, long: Tidier): Tidier =>
  (value, place, context) =>
    (typeof value === 'string' ? short : long)(value, place, context);
