// The form in which state is hashed, copied and sent: JSON data with typed arrays in it.
import { strFromU8, strToU8 } from 'fflate';

export const ARRAY_TYPES = [Float64Array, Int32Array, Uint8Array] as const;
export type ColumnType = (typeof ARRAY_TYPES)[number];
export type Column = ColumnType['prototype'];

export type Saved = number | string | boolean | null | Column | readonly Saved[] | { readonly [key: string]: Saved };

/** A part of the state that is more than plain data. */
export interface Saveable<Form extends Saved = Saved> {
  /** May share arrays with the part itself. */
  save(): Form;
  /** Takes the arrays of `saved` as its own. */
  load(saved: Form): void;
}

/** Shared by all that have nothing in a list, and by their copies. */
export const EMPTY_LIST: readonly number[] = [];

export const isColumn = (value: unknown): value is Column => ArrayBuffer.isView(value);

const ALIGNMENT = Float64Array.BYTES_PER_ELEMENT;
const roomFor = ({ byteLength }: Column) => Math.ceil(byteLength / ALIGNMENT) * ALIGNMENT;

function bytesIn(value: Saved): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (isColumn(value)) return roomFor(value);
  let bytes = 0;
  for (const part of Array.isArray(value) ? value : Object.values(value))
    if (part !== EMPTY_LIST) bytes += bytesIn(part);
  return bytes;
}

/** All the typed arrays of the copy lie in one buffer, since making a buffer takes longer than filling it. */
export function clone<Form extends Saved>(saved: Form): Form {
  const buffer = new ArrayBuffer(bytesIn(saved));
  let used = 0;
  const copyOf = (value: Saved): Saved => {
    if (typeof value !== 'object' || value === null || value === EMPTY_LIST) return value;
    if (isColumn(value)) {
      if (value.length === 0) return value;
      const column = new (value.constructor as Float64ArrayConstructor)(buffer, used, value.length);
      column.set(value);
      used += roomFor(value);
      return column;
    }
    if (Array.isArray(value)) return value.map(copyOf);
    const copy: Record<string, Saved> = { ...(value as Record<string, Saved>) };
    for (const key in copy) copy[key] = copyOf(copy[key]);
    return copy;
  };
  return copyOf(saved) as Form;
}

const LENGTH_BYTES = 4;

/** The length of a JSON text, the text, and then the typed arrays that it stands in for. */
export function toBytes(saved: Saved): Uint8Array {
  const columns: Uint8Array[] = [];
  let size = 0;
  const json = JSON.stringify(saved, (_, value) => {
    if (!isColumn(value)) return value;
    const from = size;
    size += value.byteLength;
    columns.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return { columnType: ARRAY_TYPES.findIndex((type) => value instanceof type), from, to: size };
  });
  const text = strToU8(json);
  const bytes = new Uint8Array(LENGTH_BYTES + text.length + size);
  new DataView(bytes.buffer).setUint32(0, text.length, true);
  let at = LENGTH_BYTES;
  for (const part of [text, ...columns]) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** For bytes that `toBytes` made in the same build. */
export function fromBytes(bytes: Uint8Array): Saved {
  const start = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  return JSON.parse(strFromU8(bytes.subarray(LENGTH_BYTES, start)), (_, value) =>
    value?.columnType === undefined
      ? value
      : new ARRAY_TYPES[value.columnType](new Uint8Array(bytes.subarray(start + value.from, start + value.to)).buffer),
  );
}
