import type { Place } from './json.ts';
import { fold } from './words.ts';

/** Where a value starts in the text, and where the values inside it do. */
export interface Outline {
  readonly offset: number;
  /** Its key in an object, or its index in a list. */
  readonly key: string | number;
  readonly keyOffset: number;
  children?: Outline[];
}

const indexes = new WeakMap<Outline, Map<string, Outline>>();

/** A place names a key as the schema spells it, so another spelling matches where the exact one is absent. */
function childOf(parent: Outline, key: string | number): Outline | undefined {
  const { children = [] } = parent;
  if (typeof key === 'number') return children[key];
  const index =
    indexes.get(parent) ??
    new Map(children.flatMap((child) => [[`=${child.key}`, child] as const, [`~${fold(`${child.key}`)}`, child]]));
  indexes.set(parent, index);
  return index.get(`=${key}`) ?? index.get(`~${fold(key)}`);
}

/** The value at a place, or the nearest one around it that the text has. */
function find(root: Outline, { parent, key }: Place): { outline: Outline; isExact: boolean } {
  if (!parent || key === undefined) return { outline: root, isExact: true };
  const around = find(root, parent);
  const child = around.isExact ? childOf(around.outline, key) : undefined;
  return { outline: child ?? around.outline, isExact: child !== undefined };
}

function offsetInString(text: string, quoteOffset: number, character: number): number {
  let offset = quoteOffset + 1;
  for (let index = 0; index < character; index++) {
    offset += text[offset] !== '\\' ? 1 : text[offset + 1] === 'u' ? 6 : 2;
  }
  return offset;
}

export function offsetOf(place: Place, root: Outline, text: string): number {
  const { outline, isExact } = find(root, place);
  const { offset, keyOffset } = outline;
  if (!isExact) return offset;
  if (place.onKey) return keyOffset;
  return place.character !== undefined && text[offset] === '"' ? offsetInString(text, offset, place.character) : offset;
}

/** The line and column of each offset. The offsets must be in ascending order. */
export function linesAndColumns(text: string, offsets: readonly number[]): { line: number; column: number }[] {
  let line = 1;
  let lineStart = 0;
  let index = 0;
  return offsets.map((offset) => {
    for (; index < offset; index++) {
      const character = text[index];
      if (character !== '\n' && (character !== '\r' || text[index + 1] === '\n')) continue;
      line++;
      lineStart = index + 1;
    }
    return { line, column: offset - lineStart + 1 };
  });
}
