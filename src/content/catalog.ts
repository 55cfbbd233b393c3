import { DEFAULT_GRENADE, DEFAULT_PROP, EXIT, GRENADES, PROPS, SUPPLIES } from './grenades.ts';
import { DEFAULT_MONSTER } from './monsters.ts';
import type { Content, GrenadeKind, PropKind, UnitKind, UnitStats, WeaponKind } from './schema.ts';
import { DEFAULT_UNIT, UNITS } from './units.ts';
import { DEFAULT_WEAPON, WEAPONS } from './weapons.ts';

/** A kind with every field filled in. Components store its `index`. */
export type Entry<Kind> = Readonly<Kind> & { readonly kind: string; readonly index: number };

export type WeaponSpec = Entry<WeaponKind>;
export type GrenadeSpec = Entry<GrenadeKind>;
export type PropSpec = Entry<PropKind>;

export interface Shelf<Kind> {
  readonly list: readonly Entry<Kind>[];
  readonly byKind: ReadonlyMap<string, Entry<Kind>>;
}

/** Every kind that one level can use: the game's own, with that level's `content` on top. */
export interface Catalog {
  readonly weapons: Shelf<WeaponKind>;
  readonly grenades: Shelf<GrenadeKind>;
  readonly props: Shelf<PropKind>;
  readonly units: Shelf<UnitKind>;
}

export type EntityCategory = 'unit' | 'prop' | 'weapon' | 'grenade' | 'supply' | 'exit';

/** Lays stats over a unit. A new `deck` replaces all of a monster's cards, and a new `weapon` only the main one. */
export function withStats(base: UnitKind, stats: UnitStats): UnitKind {
  return {
    ...base,
    ...stats,
    armor: { ...base.armor, ...stats.armor },
    pips: { ...base.pips, ...stats.pips },
    grenades: { ...base.grenades, ...stats.grenades },
    tactics: { ...base.tactics, ...stats.tactics },
    hurtDeck: stats.hurtDeck ?? (stats.deck ? undefined : base.hurtDeck),
  };
}

const titleOf = (kind: string) => kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('-', ' ');

function stock<Kind extends { name: string }, Changes extends { name?: string }>(
  builtIn: Readonly<Record<string, Changes>>,
  custom: Readonly<Record<string, Changes & { extends?: string }>> | undefined,
  merge: (base: Kind | undefined, changes: Changes) => Kind,
): Shelf<Kind> {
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
  const list = [...kinds].map(([kind, fields], index) => ({ ...fields, extends: undefined, kind, index }));
  return { list, byKind: new Map(list.map((entry) => [entry.kind, entry])) };
}

const over =
  <Kind>(fallback: Kind) =>
  (base: Kind | undefined, changes: Partial<Kind>): Kind => ({ ...(base ?? fallback), ...changes });

function mergeUnit(base: UnitKind | undefined, stats: UnitStats): UnitKind {
  return withStats(base ?? (stats.deck ? withStats(DEFAULT_UNIT, DEFAULT_MONSTER) : DEFAULT_UNIT), stats);
}

function mergeGrenade(base: GrenadeKind | undefined, changes: Partial<GrenadeKind>): GrenadeKind {
  const grenade = over(DEFAULT_GRENADE)(base, changes);
  // Enemies fear a resized grenade as far as it reaches, unless it is gas, which they do not know.
  const resized = changes.fearedRadius === undefined && changes.radius !== undefined && grenade.cloudSeconds === 0;
  return resized ? { ...grenade, fearedRadius: grenade.radius } : grenade;
}

/** Never fails: finding faults in `content` is the level checker's job. */
export function compileCatalog(content: Content = {}): Catalog {
  return {
    weapons: stock(WEAPONS, content.weapons, over(DEFAULT_WEAPON)),
    grenades: stock(GRENADES, content.grenades, mergeGrenade),
    props: stock(PROPS, content.props, over(DEFAULT_PROP)),
    units: stock(UNITS, content.units, mergeUnit),
  };
}

/** What an entity of this kind is, or undefined for an unknown kind. */
export function categoryOf(catalog: Catalog, kind: string): EntityCategory | undefined {
  if (kind === EXIT) return 'exit';
  if (catalog.units.byKind.has(kind)) return 'unit';
  if (catalog.props.byKind.has(kind)) return 'prop';
  if (catalog.weapons.byKind.has(kind)) return 'weapon';
  if (catalog.grenades.byKind.has(kind)) return 'grenade';
  return SUPPLIES.some((supply) => supply === kind) ? 'supply' : undefined;
}

export const harmsSurvivors = (grenade: GrenadeKind): boolean =>
  grenade.damage + grenade.shards + grenade.blindSeconds + grenade.stunSeconds > 0;

export const isGas = (grenade: GrenadeKind): boolean => grenade.cloudSeconds > 0;

/** For kinds that a checked level guarantees. */
export function entryOf<Kind>(shelf: Shelf<Kind>, kind: string): Entry<Kind> {
  const entry = shelf.byKind.get(kind);
  if (!entry) throw new Error(`unknown kind "${kind}"`);
  return entry;
}
