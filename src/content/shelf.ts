// A shelf holds one group of kinds: the game's own, with a level's on top.

/** A kind with every field filled in. Components store its `index`. */
export type Entry<Kind> = Readonly<Kind> & { readonly kind: string; readonly index: number };

export interface Shelf<Kind> {
  readonly list: readonly Entry<Kind>[];
  readonly byKind: ReadonlyMap<string, Entry<Kind>>;
}

const titleOf = (kind: string) => kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('-', ' ');

/** Fills in each kind, after whichever it extends. `merge` gets no base for one that extends none. */
export function resolveKinds<Kind, Changes extends { name?: string; extends?: string }>(
  builtIn: Readonly<Record<string, Changes>>,
  custom: Readonly<Record<string, Changes>> | undefined,
  merge: (base: Kind | undefined, changes: Changes) => Kind,
): Map<string, Kind> {
  const named = (kind: string, base: Kind | undefined, changes: Changes) =>
    merge(base, { name: titleOf(kind), ...changes });
  const kinds = new Map(Object.entries(builtIn).map(([kind, changes]) => [kind, named(kind, undefined, changes)]));
  const pending = new Map(Object.entries(custom ?? {}));
  for (const start of [...pending.keys()]) {
    // Each entry leaves `pending` as it joins the chain, so even an `extends` loop ends.
    const chain = [];
    for (let kind = start, entry = pending.get(kind); entry; entry = pending.get(kind)) {
      pending.delete(kind);
      chain.push({ kind, entry });
      kind = entry.extends ?? kind;
    }
    for (const { kind, entry } of chain.reverse()) {
      const { extends: parent = kind } = entry;
      const base = kinds.get(parent);
      kinds.set(kind, base && parent === kind ? merge(base, entry) : named(kind, base, entry));
    }
  }
  return kinds;
}

/** `derive` gives what follows from a kind's fields. */
export function shelve<Kind, Derived extends object>(
  kinds: Iterable<readonly [string, Kind]>,
  derive: (fields: Kind, kind: string, index: number) => Derived = () => ({}) as Derived,
): Shelf<Kind & Derived> {
  const list = [...kinds].map(([kind, fields], index) => ({
    ...fields,
    ...derive(fields, kind, index),
    extends: undefined,
    kind,
    index,
  }));
  return { list, byKind: new Map(list.map((entry) => [entry.kind, entry])) };
}

/** For kinds that a checked level guarantees. */
export function entryOf<Kind>(shelf: Shelf<Kind>, kind: string): Entry<Kind> {
  const entry = shelf.byKind.get(kind);
  if (!entry) throw new Error(`unknown kind "${kind}"`);
  return entry;
}
