import type { Point } from '../content/vocabulary.ts';
import { grouped } from './limits.ts';
import type { Problem } from './problems.ts';
import { inside, type Place, ROOT } from './text/json.ts';
import { linesAndColumns, offsetOf } from './text/locate.ts';
import type { Source } from './text/source.ts';

type Severity = Problem['severity'];

/** A function is called only if the problem is listed, which spares the search for a suggestion. */
export type Message = string | (() => string);

const MOST_LISTED: Readonly<Record<Severity, number>> = { error: 500, warning: 200 };
const MOST_COUNTED = 100_000;

/** Collects the problems of one file. */
export class Report {
  private readonly found: { severity: Severity; place: Place; message: string; at?: Point }[] = [];
  private readonly counts = { error: 0, warning: 0 };
  private readonly origins = new Map<object, Place>();
  private readonly source: Source;
  private isRefused = false;

  constructor(source: Source) {
    this.source = source;
  }

  get failed(): boolean {
    return this.counts.error > 0 || this.source.problems.some(({ severity }) => severity === 'error');
  }

  /** Whether the file is refused, or has so many errors that reading on would only waste time. */
  get hasGivenUp(): boolean {
    return this.isRefused || this.counts.error > MOST_COUNTED;
  }

  /** An error after which nothing more is read. */
  refuse(place: Place, message: string): void {
    this.error(place, message);
    this.isRefused = true;
  }

  error(place: Place, message: Message, at?: Point): void {
    this.add('error', place, message, at);
  }

  warn(place: Place, message: Message, at?: Point): void {
    this.add('warning', place, message, at);
  }

  add(severity: Severity, place: Place, message: Message, at?: Point): void {
    if (++this.counts[severity] > MOST_LISTED[severity]) return;
    this.found.push({ severity, place, message: typeof message === 'string' ? message : message(), at });
  }

  /** Notes where in the file a tidied object or list came from. */
  trace<Value extends object>(value: Value, place: Place): Value {
    this.origins.set(value, place);
    return value;
  }

  /** Where a traced value, or one of its fields, is in the file. */
  placeOf(value: object, key?: string | number): Place {
    const place = this.origins.get(value) ?? ROOT;
    return key === undefined ? place : inside(place, key);
  }

  /** In the order of the file. */
  problems(): Problem[] {
    const { name: file, text, json, outline } = this.source;
    const seen = new Set<string>();
    const all: { severity: Severity; offset: number; message: string; at?: Point }[] = [
      ...this.source.problems,
      ...this.found.map((problem) => ({ ...problem, offset: outline ? offsetOf(problem.place, outline, json) : 0 })),
    ]
      .sort((a, b) => a.offset - b.offset)
      // One entry of the legend can be at fault in many places.
      .filter(({ offset, message }) => !seen.has(`${offset} ${message}`) && seen.add(`${offset} ${message}`));
    const positions = linesAndColumns(
      text,
      all.map(({ offset }) => offset),
    );
    const problems = all.map(
      ({ severity, message, at }, index): Problem => ({
        severity,
        file,
        ...positions[index],
        message,
        ...(at && { at }),
      }),
    );
    for (const severity of ['warning', 'error'] as const) {
      const more = this.counts[severity] - MOST_LISTED[severity];
      const message = `${this.hasGivenUp ? 'at least ' : ''}${grouped(more)} more ${severity}s are not listed`;
      if (more > 0) problems.push({ severity, file, ...positions[positions.length - 1], message });
    }
    return problems;
  }
}
