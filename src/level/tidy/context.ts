import type { Report } from '../report.ts';
import type { Json, JsonObject, Place } from '../text/json.ts';
import { quote, showValue } from '../text/words.ts';
import type { KindNames } from './kindNames.ts';

export interface Context {
  readonly report: Pick<Report, 'error' | 'warn' | 'trace' | 'hasGivenUp'>;
  /** Without these, any kind's name passes. */
  readonly kinds?: KindNames;
  /** Set inside a field that the first release did not know, where a fault is only a warning; see `added`. */
  readonly isLenient?: boolean;
  /** What could be read of objects that lack a required field, so that later checks don't report them missing. */
  readonly dropped: JsonObject[];
}

/** Turns a value as typed into its clean form. Undefined means that nothing could be made of it, and it was reported. */
export type Tidier = (value: Json, place: Place, context: Context) => Json | undefined;

/** Makes a tidier's errors into warnings. */
export const lenient =
  (tidy: Tidier): Tidier =>
  (value, place, context) => {
    if (context.isLenient) return tidy(value, place, context);
    const { report } = context;
    const warn = report.warn.bind(report);
    const forgiving = { error: warn, warn, trace: report.trace.bind(report), hasGivenUp: report.hasGivenUp };
    return tidy(value, place, { ...context, report: forgiving, dropped: [], isLenient: true });
  };

/** What to call the value at a place. */
export function nameOf({ parent, key }: Place): string {
  if (!parent || key === undefined) return 'the file';
  return typeof key === 'string' ? quote(key.trim()) : `an entry of ${nameOf(parent).replace(/^an entry of /, '')}`;
}

export function mismatch(value: Json, place: Place, context: Context, wanted: string): undefined {
  context.report.error(place, () => `${nameOf(place)} must be ${wanted}, not ${showValue(value)}`);
}
