// How a field of a view is stored in a track, and read back.
import * as z from 'zod';
import type { Catalog } from '../../content/catalog.ts';

/** What it takes to make sense of stored values. */
export interface ReadContext {
  readonly catalog: Catalog;
  readonly tick: number;
}

/** The value of each curve at one tick, by its name in the file. */
export type Stored = Record<string, unknown>;

interface Conversion<Shown> {
  readonly curves: z.ZodRawShape;
  store(shown: Shown, tick: number): Stored;
  show(stored: Stored, context: ReadContext): Shown;
}

/** A schema alone stores the field as it is, under its own name. Every schema must have a default. */
type Column<Shown> = z.ZodType<Shown> | Conversion<Shown>;

/** A field that is stored in another form, in one curve or several. */
export const storedAs = <Shown, Curves extends z.ZodRawShape>(
  curves: Curves,
  store: (shown: Shown, tick: number) => z.output<z.ZodObject<Curves>>,
  show: (stored: z.output<z.ZodObject<Curves>>, context: ReadContext) => Shown,
): Conversion<Shown> => ({ curves, store, show });

/** Numbers to two decimals, all the way down. */
export function rounded<Value>(value: Value): Value {
  if (typeof value === 'number') return (Math.round(value * 100) / 100) as Value;
  if (Array.isArray(value)) return value.map(rounded) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const copy = { ...value };
  for (const key in copy) copy[key] = rounded(copy[key]);
  return copy;
}

/** A column for every field of a view. */
export class Columns<View> {
  readonly curves: Record<string, z.core.$ZodType> = {};
  /** Most curves of most things never leave their default, and so are not stored. */
  readonly defaults: Stored;
  readonly #fields: (readonly [keyof View & string, Conversion<unknown> | null])[];
  /** Copying this gives every view one shape, which V8 reads quickly. */
  readonly #empty: Stored;

  constructor(columns: { readonly [Field in keyof View]-?: Column<View[Field]> }) {
    this.#fields = Object.entries<Column<unknown>>(columns).map(([field, column]) => {
      const conversion = column instanceof z.ZodType ? null : column;
      Object.assign(this.curves, conversion?.curves ?? { [field]: column });
      return [field as keyof View & string, conversion];
    });
    this.defaults = z.object(this.curves).parse({});
    this.#empty = Object.fromEntries(this.#fields.map(([field]) => [field, null]));
  }

  /** Gives `keep` the value of each curve, for the fields that the view has. */
  store(view: Partial<View>, tick: number, keep: (curve: string, value: unknown) => void): void {
    for (const [field, conversion] of this.#fields) {
      const shown = view[field];
      if (shown === undefined) continue;
      const stored = conversion?.store(shown, tick);
      if (stored) for (const curve in stored) keep(curve, rounded(stored[curve]));
      else keep(field, rounded(shown));
    }
  }

  show(stored: Stored, context: ReadContext): View {
    const view = { ...this.#empty };
    for (const [field, conversion] of this.#fields)
      view[field] = conversion ? conversion.show(stored, context) : stored[field];
    return view as View;
  }
}
