import { distance } from 'fastest-levenshtein';
import type { Point } from '../../content/vocabulary.ts';
import { isObject, type Json, type JsonObject } from './json.ts';

/** Longer than any name that a level allows. */
export const LONGEST_WORD = 256;
const MOST_REMEMBERED = 10_000;
const folded = new Map<string, string>();

/** Normalizes a keyword's letter case, spacing and British spelling, for comparing. */
export function fold(word: string): string {
  // A large file asks for the same few words a million times.
  const known = folded.get(word);
  if (known !== undefined) return known;
  const result = word
    .trim()
    .slice(0, LONGEST_WORD)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-\u2010-\u2015]+/g, '')
    .replace(/(arm|col)our/, '$1or')
    .replace('grey', 'gray');
  if (folded.size >= MOST_REMEMBERED) folded.clear();
  if (word.length <= LONGEST_WORD) folded.set(word, result);
  return result;
}

/** The value of a key, however that key is typed. */
export function field(object: Json | undefined, name: string): Json | undefined {
  if (!isObject(object)) return undefined;
  const key = keyFor(object, name);
  return key === undefined ? undefined : (object[key] ?? undefined);
}

export function keyFor(object: JsonObject, name: string): string | undefined {
  const wanted = fold(name);
  let last: string | undefined;
  for (const key in object) if (key === name || fold(key) === wanted) last = key;
  return last;
}

const LONGEST_QUOTE = 64;
const LONGEST_LIST = 12;
const MOST_CANDIDATES = 2000;
/** A word that scores under this was probably meant. */
const LIKELY = 0.5;
/** The score of one word inside another, as "rifle" in "rifleman": just under `LIKELY`. */
const CONTAINED = 0.45;

export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

export const showPoint = ([x, y]: Point): string => `[${x}, ${y}]`;

/** Names a value in a message. */
export function showValue(value: Json | undefined): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isObject(value) ? 'an object' : String(value);
}

export function listOf(words: readonly string[], joiner = 'or'): string {
  const shown = words.slice(0, LONGEST_LIST).map(quote);
  if (words.length > LONGEST_LIST) shown.push(`${words.length - LONGEST_LIST} more`);
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1)}` : shown.join('');
}

/** The most similar candidate. Its score runs from 0 for the same word to 1 for nothing alike. */
export function nearest(word: string, candidates: Iterable<string>) {
  const typed = fold(word.slice(0, LONGEST_QUOTE));
  let best: { word: string; score: number } | undefined;
  let tried = 0;
  for (const candidate of candidates) {
    if (++tried > MOST_CANDIDATES) break;
    const known = fold(candidate);
    const edits = distance(typed, known);
    const swapped = edits === 2 && [...typed].sort().join() === [...known].sort().join();
    const contained = Math.min(typed.length, known.length) > 2 && (typed.includes(known) || known.includes(typed));
    const score = Math.min((swapped ? 1 : edits) / Math.max(typed.length, known.length, 1), contained ? CONTAINED : 1);
    if (!best || score < best.score) best = { word: candidate, score };
  }
  return best && { ...best, likely: best.score < LIKELY };
}

/** The end of a message about an unknown word: the likely one, or else the choices. */
export function suggest(word: string, candidates: Iterable<string>): string {
  const choices = [...candidates];
  const best = nearest(word, choices);
  if (!best) return '';
  return best.likely ? `; did you mean ${quote(best.word)}?` : `; use ${listOf(choices)}`;
}
