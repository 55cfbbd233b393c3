import { inside, isObject, type Json, type JsonObject, keyPlace } from '../text/json.ts';
import { field, fold, listOf, quote, suggest } from '../text/words.ts';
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

interface KeyedForm {
  readonly key: string;
  readonly isAdded: boolean;
  readonly tidy: Tidier;
}

/** Forms told apart by which key they have, as a trigger's conditions and actions are. */
export function keyedTidier(forms: readonly KeyedForm[]): Tidier {
  const keys = forms.map(({ key }) => key);
  const byKey = new Map(forms.map((form) => [fold(form.key), form]));
  return (value, place, context) => {
    if (!isObject(value)) return mismatch(value, place, context, `an object with ${listOf(keys)}`);
    const given = new Set(
      Object.keys(value).flatMap((key) => (value[key] === null ? [] : (byKey.get(fold(key)) ?? []))),
    );
    // Beside a key of the first release, a newer one was always an unknown key, and so only a warning.
    const released = [...given].filter(({ isAdded }) => !isAdded);
    const chosen = released.length === 1 && !context.isLenient ? released : [...given];
    const present = chosen.map(({ key }) => key);
    if (chosen.length === 1) {
      const isOwn = ([key, item]: [string, Json | undefined]) => {
        const form = byKey.get(fold(key)) ?? chosen[0];
        // A null for another form's key is a field left out, not an unknown one.
        if (form !== chosen[0] && item !== null)
          context.report.warn(
            keyPlace(place, key),
            `${quote(key)} is ignored beside ${quote(present[0])}; give each its own { }`,
          );
        return form === chosen[0];
      };
      return chosen[0].tidy(Object.fromEntries(Object.entries(value).filter(isOwn)), place, context);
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

/** `true` for anyone, or a name. */
export const trueOrNameTidier =
  (tidyName: Tidier): Tidier =>
  (value, place, context) => {
    if (value === true || (typeof value === 'string' && fold(value) === 'true')) return true;
    return typeof value === 'boolean'
      ? mismatch(value, place, context, 'true, or an id')
      : tidyName(value, place, context);
  };
