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

/** A place that may lie in another file than the one being read. */
interface Origin extends Place {
  readonly source?: Source;
  /** For an object that was merged from two: where the keys are that came from the other. */
  readonly inherited?: { readonly keys: ReadonlySet<unknown>; readonly place: Origin };
}

interface Found {
  readonly severity: Severity;
  readonly place: Origin;
  readonly message: string;
  readonly at?: Point;
}

/** The same place, by its way from the root of the file that it is in. */
function settled(place: Origin): Origin {
  if (place.source || !place.parent) return place;
  const around = settled(place.parent);
  const parent = around.inherited?.keys.has(place.key) ? settled(around.inherited.place) : around;
  return { ...place, parent, source: parent.source };
}

/** In the order of the file. */
function located({ name: file, text, json, outline }: Source, found: readonly Found[], own: Source['problems']) {
  const seen = new Set<string>();
  const all: { severity: Severity; offset: number; message: string; at?: Point }[] = [
    ...own,
    ...found.map((problem) => ({ ...problem, offset: outline ? offsetOf(problem.place, outline, json) : 0 })),
  ]
    .sort((a, b) => a.offset - b.offset)
    // One entry of the legend can be at fault in many places.
    .filter(({ offset, message }) => !seen.has(`${offset} ${message}`) && seen.add(`${offset} ${message}`));
  const positions = linesAndColumns(
    text,
    all.map(({ offset }) => offset),
  );
  return all.map(
    ({ severity, message, at }, index): Problem => ({
      severity,
      file,
      ...positions[index],
      message,
      ...(at && { at }),
    }),
  );
}

/** Collects the problems of one file. `others` are the reports of the files from which it inherits values. */
export class Report {
  private readonly found: Found[] = [];
  private readonly counts = { error: 0, warning: 0 };
  private readonly origins = new Map<object, Origin>();
  private readonly source: Source;
  private readonly others: Report[];
  private readonly included: Report[] = [];
  private isRefused = false;

  constructor(source: Source, others: readonly Report[] = []) {
    this.source = source;
    this.others = [...others];
  }

  get fileName(): string {
    return this.source.name;
  }

  get failed(): boolean {
    const isBroken = this.source.problems.some(({ severity }) => severity === 'error');
    return this.counts.error > 0 || isBroken || this.included.some(({ failed }) => failed);
  }

  /** Whether the file is refused, or has so many errors that reading on would only waste time. */
  get hasGivenUp(): boolean {
    return this.isRefused || this.counts.error > MOST_COUNTED;
  }

  /** Takes in the report of a file that this one names, with its problems. */
  include(other: Report): void {
    this.others.push(other);
    this.included.push(other);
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

  /** Notes that a value holds the fields of `own`, and for the rest those of `inherited`. */
  traceMerged<Value extends object>(value: Value, own: object, inherited: object): Value {
    const keys = new Set(Object.keys(value).filter((key) => !Object.hasOwn(own, key)));
    this.origins.set(value, { ...this.placeOf(own), inherited: { keys, place: this.placeOf(inherited) } });
    return value;
  }

  /** Where a traced value, or one of its fields, is in the file. */
  placeOf(value: object, key?: string | number): Place {
    const other = this.others.find(({ origins }) => origins.has(value));
    const place: Origin = other ? { ...other.placeOf(value), source: other.source } : (this.origins.get(value) ?? ROOT);
    return key === undefined ? place : inside(place, key);
  }

  /** Those in the file itself, and then those in what it inherits. */
  problems(): Problem[] {
    const found = this.found.map((problem) => ({ ...problem, place: settled(problem.place) }));
    const foundIn = (source?: Source) => found.filter(({ place }) => place.source === source);
    const problems = located(this.source, foundIn(), this.source.problems);
    const { line = 1, column = 1 } = problems.at(-1) ?? {};
    for (const severity of ['warning', 'error'] as const) {
      const more = this.counts[severity] - MOST_LISTED[severity];
      const message = `${this.hasGivenUp ? 'at least ' : ''}${grouped(more)} more ${severity}s are not listed`;
      if (more > 0) problems.push({ severity, file: this.fileName, line, column, message });
    }
    return [
      ...problems,
      ...this.included.flatMap((other) => other.problems()),
      ...this.others.flatMap(({ source }) => located(source, foundIn(source), [])),
    ];
  }
}
