// One sort of thing through one chapter. Each row is a thing for as long as it stayed in sight, with a curve a field.
import * as z from 'zod';
import { type Curve, type CurveWriter, GlideWriter, readGlide, readSteps, StepWriter } from './curves.ts';
import { GLIDING, type RecordOf, TABLES, type TableName } from './records.ts';

const curves = z.custom<Record<string, unknown>>((value) => typeof value === 'object' && value !== null);
/** Its id, its first tick and how many it lasts, and its curves. Ticks count from the chapter's start. */
export const storedRowSchema = z.tuple([z.string(), z.number(), z.number(), curves]);
export type StoredRow = z.infer<typeof storedRowSchema>;

/** Most fields of most things never leave their default, and so are not stored. */
const defaultsOf = (name: TableName): Record<string, unknown> => TABLES[name].parse({});

export class TableWriter<Name extends TableName> {
  readonly #open = new Map<string, { from: number; curves: Map<string, CurveWriter> }>();
  readonly #rows: StoredRow[] = [];
  readonly #blanks: Map<string, string>;

  constructor(
    name: Name,
    private readonly start: number,
  ) {
    this.#blanks = new Map(Object.entries(defaultsOf(name)).map(([field, value]) => [field, JSON.stringify(value)]));
  }

  has(id: string): boolean {
    return this.#open.has(id);
  }

  /** Fields that are left out stay as they were. */
  note(tick: number, id: string, record: Partial<RecordOf<Name>>): void {
    const row = this.#open.get(id) ?? { from: tick, curves: new Map() };
    this.#open.set(id, row);
    for (const field in record) {
      let curve = row.curves.get(field);
      if (!curve) {
        curve = GLIDING.has(field) ? new GlideWriter(row.from) : new StepWriter(row.from);
        row.curves.set(field, curve);
      }
      curve.add(tick, record[field]);
    }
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
  list<Item>(
    tick: number,
    items: readonly Item[],
    idOf: (item: Item) => string,
    recordOf: (item: Item) => RecordOf<Name>,
  ) {
    for (const item of items) this.note(tick, idOf(item), recordOf(item));
    this.keepOnly(tick, new Set(items.map(idOf)));
  }

  finish(end: number): StoredRow[] {
    this.keepOnly(end + 1, new Set());
    return this.#rows;
  }
}

/** Most fields hold still for a whole chapter, and are worked out once. */
interface Plan<Fields> {
  readonly constant: Fields;
  readonly changing: [field: keyof Fields, curve: Curve][];
}

/** A row's curves are read only once they are asked for, since most rows are never on screen. */
export class Row<Name extends TableName> {
  readonly id: string;
  readonly from: number;
  readonly #until: number;
  readonly #stored: StoredRow[3];
  readonly #curves = new Map<string, Curve>();
  #plan: Plan<RecordOf<Name>> | undefined;

  constructor(
    private readonly table: Table<Name>,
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

  field<Field extends keyof RecordOf<Name> & string>(field: Field, tick: number): RecordOf<Name>[Field] {
    let curve = this.#curves.get(field);
    if (!curve) {
      curve = this.#read(field);
      this.#curves.set(field, curve);
    }
    return curve(tick) as RecordOf<Name>[Field];
  }

  at(tick: number): RecordOf<Name> {
    this.#plan ??= this.#makePlan();
    const record = { ...this.#plan.constant };
    for (const [field, curve] of this.#plan.changing) record[field] = curve(tick) as never;
    return record;
  }

  #makePlan(): Plan<RecordOf<Name>> {
    const plan: Plan<RecordOf<Name>> = { constant: { ...this.table.blank }, changing: [] };
    for (const field in plan.constant) {
      const pairs = this.#stored[field];
      if (!Array.isArray(pairs)) continue;
      plan.constant[field] = this.field(field, this.from);
      if (pairs.length > 2) plan.changing.push([field, this.#curves.get(field) as Curve]);
    }
    return plan;
  }

  #read(field: keyof RecordOf<Name> & string): Curve {
    const pairs = this.#stored[field];
    if (!Array.isArray(pairs) || pairs.length < 2) return () => this.table.blank[field];
    if (GLIDING.has(field)) return readGlide(pairs, this.from);
    const schema = (TABLES[this.table.name].shape as Record<string, z.ZodType>)[field];
    return readSteps(pairs, this.from, (value) => schema.parse(value));
  }
}

export class Table<Name extends TableName> {
  /** A record of defaults. */
  readonly blank: RecordOf<Name>;
  readonly #rows: Row<Name>[];
  readonly #byId = new Map<string, Row<Name>[]>();

  constructor(
    readonly name: Name,
    stored: readonly StoredRow[],
    start: number,
  ) {
    this.blank = defaultsOf(name) as RecordOf<Name>;
    this.#rows = stored.map((row) => new Row(this, row, start));
    for (const row of this.#rows) {
      const rows = this.#byId.get(row.id) ?? [];
      rows.push(row);
      this.#byId.set(row.id, rows);
    }
  }

  rowsAt(tick: number): Row<Name>[] {
    return this.#rows.filter((row) => row.existsAt(tick));
  }

  row(id: string, tick: number): Row<Name> | undefined {
    return this.#byId.get(id)?.find((row) => row.existsAt(tick));
  }

  /** The defaults, if there is no such thing at that tick. */
  record(id: string, tick: number): RecordOf<Name> {
    return this.row(id, tick)?.at(tick) ?? this.blank;
  }
}
