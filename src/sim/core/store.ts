import type { Hasher } from './hash.ts';

type ColumnType = Float64ArrayConstructor | Int32ArrayConstructor | Uint16ArrayConstructor | Uint8ArrayConstructor;
type Column = Float64Array | Int32Array | Uint16Array | Uint8Array;

/** One value for each entity, or `[type, n]` for `n` of them, at `eid * n + i`. */
type Field = ColumnType | readonly [ColumnType, number];
type Columns<Fields> = {
  [Name in keyof Fields]: Fields[Name] extends readonly [infer Type extends ColumnType, number]
    ? Type['prototype']
    : Fields[Name] extends ColumnType
      ? Fields[Name]['prototype']
      : never;
};

interface Declared {
  readonly owner: Record<string, Column>;
  readonly name: string;
  readonly type: ColumnType;
  readonly width: number;
}

/**
 * Declares every component array, so that none can be left out of clearing, growth or the hash.
 * Growth replaces the arrays: keep hold of a component, never of one of its arrays.
 */
export class Store {
  private capacity = 256;
  private highest = 0;
  private readonly declared = new Map<object, Declared[]>();

  component<const Fields extends Record<string, Field>>(fields: Fields): Columns<Fields> {
    const layout = Object.entries(fields).map(([name, field]) => {
      const [type, width] = typeof field === 'function' ? [field, 1] : field;
      return { name, type, width };
    });
    const owner = Object.fromEntries(layout.map(({ name, type, width }) => [name, new type(this.capacity * width)]));
    this.declared.set(
      owner,
      layout.map((column) => ({ ...column, owner })),
    );
    return owner as Columns<Fields>;
  }

  makeRoomFor(eid: number): void {
    this.highest = Math.max(this.highest, eid);
    if (eid < this.capacity) return;
    while (this.capacity <= eid) this.capacity *= 2;
    for (const { owner, name, type, width } of [...this.declared.values()].flat()) {
      const grown = new type(this.capacity * width);
      grown.set(owner[name]);
      owner[name] = grown;
    }
  }

  clear(component: object, eid: number): void {
    for (const { owner, name, width } of this.declared.get(component) ?? []) {
      const column = owner[name];
      for (let index = eid * width; index < (eid + 1) * width; index++) column[index] = 0;
    }
  }

  hashInto(hasher: Hasher): void {
    for (const { owner, name, width } of [...this.declared.values()].flat())
      hasher.array(owner[name].subarray(0, (this.highest + 1) * width));
  }
}
