import type { Report } from '../report.ts';
import type { Json, JsonObject, Place } from '../text/json.ts';
import { quote, showValue } from '../text/words.ts';
import type { KindNames } from './kindNames.ts';

export interface Context {
  readonly report: Pick<Report, 'error' | 'warn' | 'trace' | 'hasGivenUp'>;
  /** Without these, any kind's name passes. */
  readonly kinds?: KindNames;
  /** What could be read of objects that lack a required field, so that later checks don't report them missing. */
  readonly dropped: JsonObject[];
}

/** Turns a value as typed into its clean form. Undefined means that nothing could be made of it, and it was reported. */
export type Tidier = (value: Json, place: Place, context: Context) => Json | undefined;

/** What to call the value at a place. */
export function nameOf({ parent, key }: Place): string {
  if (!parent || key === undefined) return 'the file';
  return typeof key === 'string' ? quote(key.trim()) : `an entry of ${nameOf(parent).replace(/^an entry of /, '')}`;
}

export function mismatch(value: Json, place: Place, context: Context, wanted: string): undefined {
  context.report.error(place, () => `${nameOf(place)} must be ${wanted}, not ${showValue(value)}`);
}
