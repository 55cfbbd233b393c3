// One sort of thing through one chapter. Each row is a thing for as long as it stayed in sight, with a curve a field.
import * as z from 'zod';
import type { Point } from '../../content/vocabulary.ts';
import type { Columns, ReadContext, Stored } from './columns.ts';
import { type Curve, type CurveWriter, GlideWriter, readGlide, readSteps, StepWriter } from './curves.ts';
import { GLIDING } from './shown.ts';

const curves = z.custom<Record<string, unknown>>((value) => typeof value === 'object' && value !== null);
/** Its id, its first tick and how many it lasts, and its curves. Ticks count from the chapter's start. */
export const storedRowSchema = z.tuple([z.string(), z.number(), z.number(), curves]);
export type StoredRow = z.infer<typeof storedRowSchema>;

export class TableWriter<View> {
  readonly #open = new Map<string, { from: number; curves: Map<string, CurveWriter> }>();
  readonly #rows: StoredRow[] = [];
  readonly #blanks: Map<string, string>;

  constructor(
    private readonly columns: Columns<View>,
    private readonly start: number,
  ) {
    this.#blanks = new Map(Object.entries(columns.defaults).map(([field, value]) => [field, JSON.stringify(value)]));
  }

  has(id: string): boolean {
    return this.#open.has(id);
  }

  /** Fields that are left out stay as they were. */
  note(tick: number, id: string, view: Partial<View>): void {
    const row = this.#open.get(id) ?? { from: tick, curves: new Map() };
    this.#open.set(id, row);
    this.columns.store(view, tick, (name, value) => {
      let curve = row.curves.get(name);
      if (!curve) {
        curve = GLIDING.has(name) ? new GlideWriter(row.from) : new StepWriter(row.from);
        row.curves.set(name, curve);
      }
      curve.add(tick, value);
    });
  }

  /** From this tick on, all other things are gone. */
  keepOnly(tick: number, ids: ReadonlySet<string>): void {
    for (const [id, { from, curves }] of this.#open) {
      if (ids.has(id)) continue;
      const fields = [...curves]
        .map(([field, curve]) => [field, curve.finish()] as const)
        .filter(([field, pairs]) => pairs.length > 2 || JSON.stringify(pairs[1]) !== this.#blanks.get(field));
      this.#rows.push([id, from - this.start, tick - from, Object.fromEntries(fields)]);
      this.#open.delete(id);
    }
  }

  /** Notes everything that there is of this sort. */
  list<Item extends View>(tick: number, items: readonly Item[], idOf: (item: Item) => string): void {
    for (const item of items) this.note(tick, idOf(item), item);
    this.keepOnly(tick, new Set(items.map(idOf)));
  }

  finish(end: number): StoredRow[] {
    this.keepOnly(end + 1, new Set());
    return this.#rows;
  }
}

/** A row's curves are read only once they are asked for, since most rows are never on screen. */
export class Row<View> {
  readonly id: string;
  readonly from: number;
  readonly #until: number;
  readonly #stored: StoredRow[3];
  readonly #curves = new Map<string, Curve>();
  /** Most curves hold still for a whole chapter, so `values` is filled once and only those that change are read again. */
  #latest: { readonly values: Stored; readonly changing: string[] } | undefined;

  constructor(
    private readonly columns: Columns<View>,
    [id, from, ticks, stored]: StoredRow,
    start: number,
  ) {
    this.id = id;
    this.from = start + from;
    this.#until = this.from + ticks;
    this.#stored = stored;
  }

  existsAt(tick: number): boolean {
    return tick >= this.from && tick < this.#until;
  }

  placeAt(tick: number): Point {
    return [this.#curve('x')(tick), this.#curve('y')(tick)] as [number, number];
  }

  show(context: ReadContext): View {
    const isFirst = !this.#latest;
    const { defaults } = this.columns;
    this.#latest ??= {
      values: { ...defaults },
      changing: Object.keys(defaults).filter((name) => this.#pairsOf(name).length > 2),
    };
    const { values, changing } = this.#latest;
    for (const name of isFirst ? Object.keys(defaults) : changing) values[name] = this.#curve(name)(context.tick);
    return this.columns.show(values, context);
  }

  #pairsOf(name: string): unknown[] {
    const pairs = this.#stored[name];
    return Array.isArray(pairs) ? pairs : [];
  }

  #curve(name: string): Curve {
    let curve = this.#curves.get(name);
    if (curve) return curve;
    const pairs = this.#pairsOf(name);
    if (pairs.length < 2) curve = () => this.columns.defaults[name];
    else if (GLIDING.has(name)) curve = readGlide(pairs, this.from);
    else curve = readSteps(pairs, this.from, (value) => z.parse(this.columns.curves[name], value));
    this.#curves.set(name, curve);
    return curve;
  }
}

export class Table<View> {
  readonly #rows: Row<View>[];
  readonly #byId = new Map<string, Row<View>[]>();

  constructor(
    private readonly columns: Columns<View>,
    stored: readonly StoredRow[],
    start: number,
  ) {
    this.#rows = stored.map((row) => new Row(columns, row, start));
    for (const row of this.#rows) {
      const rows = this.#byId.get(row.id) ?? [];
      rows.push(row);
      this.#byId.set(row.id, rows);
    }
  }

  rowsAt(tick: number): Row<View>[] {
    return this.#rows.filter((row) => row.existsAt(tick));
  }

  row(id: string, tick: number): Row<View> | undefined {
    return this.#byId.get(id)?.find((row) => row.existsAt(tick));
  }

  /** The defaults, if there is no such thing at that tick. */
  show(id: string, context: ReadContext): View {
    return this.row(id, context.tick)?.show(context) ?? this.columns.show(this.columns.defaults, context);
  }
}
