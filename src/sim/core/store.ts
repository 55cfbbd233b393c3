import { type Component, GROWTH, LEAST_CAPACITY, type Registry } from './registry.ts';
import { ARRAY_TYPES, type Column, type ColumnType, EMPTY_LIST, type Saveable } from './saved.ts';

/** A field that names another entity; see `referenceTo`. */
export const REFERENCE = 'reference';
/** A field that holds a list of numbers of any length. To change it, replace it. */
export const LIST = 'list';

type Single = ColumnType | typeof REFERENCE;
/** One value for each entity; or several, named or counted, the `i`th of `n` at `eid * n + i`. */
type Field = Single | typeof LIST | readonly [Single, number | readonly string[]];
type List = readonly number[];
type ColumnOf<Type> = Type extends ColumnType ? Type['prototype'] : Type extends typeof LIST ? List[] : Int32Array;
type Columns<Fields> = {
  [Name in keyof Fields]: ColumnOf<Fields[Name] extends readonly [infer Type, unknown] ? Type : Fields[Name]>;
};

export interface FieldLayout {
  readonly name: string;
  readonly type: Single | typeof LIST;
  readonly width: number;
  readonly labels: readonly string[] | undefined;
}

interface Table {
  readonly columns: Record<string, Column | List[]>;
  readonly fields: readonly FieldLayout[];
}

type SavedStore = (Column | List[])[][];

/** What each array starts as. Making a typed array is slow enough to show in the time of a copy. */
const NO_ROOM = new Map<FieldLayout['type'], Column | List[]>([
  ...ARRAY_TYPES.map((type) => [type, new type(0)] as const),
  [REFERENCE, new Int32Array(0)],
]);

function layoutOf(name: string, field: Field): FieldLayout {
  const [type, shape] = typeof field === 'object' ? field : ([field, 1] as const);
  return typeof shape === 'number'
    ? { name, type, width: shape, labels: undefined }
    : { name, type, width: shape.length, labels: shape };
}

function resized({ type, width }: FieldLayout, capacity: number, old: Column | List[]): Column | List[] {
  if (type === LIST) return (old as List[]).concat(Array(capacity - old.length).fill(EMPTY_LIST));
  const column = new (type === REFERENCE ? Int32Array : type)(capacity * width);
  column.set(old as Column);
  return column;
}

/**
 * The values of every component: one array for each field, indexed by entity id. All are declared here, so that none
 * can be left out of clearing, growth or the state. Growth replaces arrays, so keep a component, not its array.
 * An array reaches only as far as the highest entity that has had the component: ask `has` before reading.
 */
export class Store implements Saveable<SavedStore> {
  private readonly tables: Table[] = [];

  constructor(private readonly registry: Registry) {}

  component<const Fields extends Record<string, Field>>(declared: Fields): Columns<Fields> & Component {
    const fields: FieldLayout[] = [];
    const columns: Table['columns'] = {};
    for (const name in declared) {
      const field = layoutOf(name, declared[name]);
      fields.push(field);
      columns[name] = NO_ROOM.get(field.type) ?? [];
    }
    this.tables.push({ columns, fields });
    return this.registry.register(columns as Columns<Fields>);
  }

  /** A component with no values: having it is all that it says. */
  tag(): Component {
    return this.component({});
  }

  tableOf(component: Component): Table {
    return this.tables[component.id - 1];
  }

  makeRoom(component: Component, eid: number): void {
    const { columns, fields } = this.tableOf(component);
    if (fields.length === 0 || eid * fields[0].width < columns[fields[0].name].length) return;
    const capacity = Math.ceil(eid * GROWTH) + LEAST_CAPACITY;
    for (const field of fields) columns[field.name] = resized(field, capacity, columns[field.name]);
  }

  clear(component: Component, eid: number): void {
    const { columns, fields } = this.tableOf(component);
    for (const { name, type, width } of fields) {
      const column = columns[name];
      if (type === LIST) column[eid] = EMPTY_LIST;
      else for (let index = eid * width; index < (eid + 1) * width; index++) column[index] = 0;
    }
  }

  save(): SavedStore {
    return this.tables.map(({ columns, fields }) => fields.map(({ name }) => columns[name]));
  }

  load(saved: SavedStore): void {
    for (const [table, { columns, fields }] of this.tables.entries())
      for (const [field, { name }] of fields.entries()) columns[name] = saved[table][field];
  }
}
