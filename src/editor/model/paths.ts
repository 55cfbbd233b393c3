// A document is never changed in place: an edit copies the way to what it changes, and shares the rest.

export type Path = readonly (string | number)[];
export type Fields = Readonly<Record<string, unknown>>;

export const fieldOf = (parent: unknown, key: string | number): unknown =>
  typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key) ? (parent as Fields)[key] : undefined;

export const getIn = (root: unknown, path: Path): unknown => path.reduce(fieldOf, root);

/** `undefined` removes the field or the item. */
export function withField(parent: unknown, key: string | number, value: unknown): object {
  if (typeof key === 'number') {
    const items: unknown[] = Array.isArray(parent) ? parent : [];
    return value === undefined ? items.toSpliced(key, 1) : items.toSpliced(key, 1, value);
  }
  // A computed key makes even "__proto__" an ordinary field.
  const copy = { ...(parent as Fields | undefined), [key]: value };
  if (value === undefined) delete copy[key];
  return copy;
}

export function setIn<Root>(root: Root, [key, ...rest]: Path, value: unknown): Root {
  const before = fieldOf(root, key);
  const after = rest.length > 0 ? setIn(before, rest, value) : value;
  return after === before ? root : (withField(root, key, after) as Root);
}

export const startsWith = (path: Path | null, start: Path): boolean =>
  path !== null && start.every((key, index) => key === path[index]);

/** A list with one item taken out and put in again at `to`. */
export const reordered = <Item>(items: readonly Item[], from: number, to: number): Item[] =>
  items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
