import { builtInBeside } from './builtIn.ts';
import { DEFAULT_CLOUD } from './clouds.ts';
import { FACTIONS } from './factions.ts';
import type { ContentGroup } from './fields.ts';
import { withShorthand } from './grenadeShorthand.ts';
import { DEFAULT_GRENADE, DEFAULT_ITEM, DEFAULT_PROP, EXIT, SUPPLIES } from './grenades.ts';
import { BADGES, COLOR_NAMES, changeLook, isEmbeddedImage, isEmbeddedSound, type Picture } from './looks.ts';
import { DEFAULT_MONSTER } from './monsters.ts';
import { type Outlook, outlookOf, outlookOfCloud } from './outlook.ts';
import { MAULING } from './rules.ts';
import type * as Schema from './schema.ts';
import { type Entry, resolveKinds, type Shelf, shelve } from './shelf.ts';
import { DEFAULT_STATUS } from './statuses.ts';
import { DEFAULT_UNIT } from './units.ts';
import type { Side } from './vocabulary.ts';
import { DEFAULT_WEAPON, UNARMED } from './weapons.ts';

export { type Entry, entryOf, type Shelf } from './shelf.ts';

type Judged<Kind> = Kind & { outlook: Outlook };
type Sided<Kind> = Kind & { side: Side };

export type WeaponSpec = Entry<Judged<Schema.WeaponKind>>;
export type GrenadeSpec = Entry<Judged<Schema.GrenadeKind>>;
export type CloudSpec = Entry<Judged<Schema.CloudKind>>;
export type PropSpec = Entry<Schema.PropKind>;
export type ItemSpec = Entry<Schema.ItemKind>;
export type StatusSpec = Entry<Schema.StatusKind>;
export type FactionSpec = Entry<Sided<Schema.FactionKind>>;

/** Every kind that one level can use: the game's own, with that level's on top. */
export interface Catalog {
  readonly weapons: Shelf<Judged<Schema.WeaponKind>>;
  readonly grenades: Shelf<Judged<Schema.GrenadeKind>>;
  readonly props: Shelf<Schema.PropKind>;
  readonly items: Shelf<Schema.ItemKind>;
  readonly units: Shelf<Sided<Schema.UnitKind>>;
  readonly statuses: Shelf<Schema.StatusKind>;
  readonly clouds: Shelf<Judged<Schema.CloudKind>>;
  /** The squad is first. Each lists all that it is hostile to, whichever of the two said so. */
  readonly factions: Shelf<Sided<Schema.FactionKind>>;
  /** The level's own, by the name in a kind's `picture` or `sound`. Each is a "data:" URL. */
  readonly pictures: ReadonlyMap<string, Picture>;
  readonly sounds: ReadonlyMap<string, string>;
}

/** The fields of a level that a catalog is made from. */
export interface CatalogSource {
  readonly content?: Schema.Content;
  readonly factions?: Schema.Factions;
  readonly looks?: Readonly<Record<string, Picture>>;
  readonly sounds?: Readonly<Record<string, string>>;
}

/** With the game's own. A unit's statuses, and the clouds on a tile, are each the bits of one number. */
export const MOST_KINDS = { statuses: 31, clouds: 31, factions: 64 } as const;

export type EntityCategory = 'unit' | 'prop' | 'weapon' | 'grenade' | 'item' | 'supply' | 'exit';

const leavesOpenings = (deck: readonly Schema.CardData[] = []) => deck.some(({ opening }) => opening);

/** With no opening, a monster's plates would leave no way to hurt it. */
function unplated({ front: _front, armor, ...kind }: Schema.UnitKind): Schema.UnitKind {
  const thin = (zone: keyof typeof armor) => Math.round(armor[zone] * MAULING.unplatedArmor);
  return { ...kind, armor: { head: thin('head'), torso: thin('torso'), arms: thin('arms'), legs: thin('legs') } };
}

/** Lays stats over a unit. A new `deck` replaces all of a monster's cards, and a new `weapon` only the main one. */
export function withStats(kind: Schema.UnitKind, { side, ...stats }: Schema.UnitStats): Schema.UnitKind {
  const base = stats.deck && leavesOpenings(kind.deck) && !leavesOpenings(stats.deck) ? unplated(kind) : kind;
  return {
    ...base,
    ...stats,
    ...changeLook('units', base, stats.look),
    faction: stats.faction ?? side ?? base.faction,
    armor: { ...base.armor, ...stats.armor },
    pips: { ...base.pips, ...stats.pips },
    grenades: { ...base.grenades, ...stats.grenades },
    ...(stats.parts && { parts: { ...base.parts, ...stats.parts } }),
    tactics: { ...base.tactics, ...stats.tactics },
    hurtDeck: stats.hurtDeck ?? (stats.deck ? undefined : base.hurtDeck),
    reactions: stats.reactions ?? (stats.deck ? undefined : base.reactions),
  };
}

const over =
  <Kind extends { look: string; picture: string }>(group: ContentGroup, fallback: Kind) =>
  (base: Kind = fallback, changes: { look?: string }): Kind => ({
    ...base,
    ...changes,
    ...changeLook(group, base, changes.look),
  });

function mergeUnit(base: Schema.UnitKind | undefined, stats: Schema.UnitStats): Schema.UnitKind {
  return withStats(base ?? (stats.deck ? withStats(DEFAULT_UNIT, DEFAULT_MONSTER) : DEFAULT_UNIT), stats);
}

const grenadeMerger =
  (clouds: Catalog['clouds']) =>
  (base: Schema.GrenadeKind | undefined, changes: Schema.Changes<'grenades'>): Schema.GrenadeKind => {
    const { damage, shards, blindSeconds, stunSeconds, cloudSeconds, ...fields } = changes;
    const grenade = over('grenades', DEFAULT_GRENADE)(base, fields);
    const cloudRadii = (changes.effects ?? []).flatMap((effect) =>
      'cloud' in effect ? (effect.radius ?? clouds.byKind.get(effect.cloud)?.radius ?? []) : [],
    );
    // A grenade and its clouds are one size, whichever of them says what it is.
    const radius = changes.radius ?? (cloudRadii.length > 0 ? Math.max(...cloudRadii) : grenade.radius);
    const sized = grenade.effects.map((effect) => {
      if (!('cloud' in effect) || changes.radius === undefined) return effect;
      return changes.effects ? { radius, ...effect } : { ...effect, radius };
    });
    const effects = withShorthand(sized, changes, radius);
    // Enemies fear a resized grenade as far as it reaches, unless it makes a cloud, which they do not know.
    const isResized = changes.radius !== undefined && !effects.some((effect) => 'cloud' in effect);
    return {
      ...grenade,
      radius,
      effects,
      fearedRadius: changes.fearedRadius ?? (isResized ? radius : grenade.fearedRadius),
    };
  };

function compileFactions(custom: Schema.Factions = {}): Catalog['factions'] {
  let dressed = 0;
  const dress = () => ({ color: COLOR_NAMES[dressed % BADGES.length], badge: BADGES[dressed++ % BADGES.length] });
  const merged = resolveKinds<Schema.FactionKind, Schema.Factions[string]>(FACTIONS, custom, (base, changes) => ({
    ...(base ?? { name: '', ...(changes.badge && changes.color ? (changes as Schema.FactionKind) : dress()) }),
    ...changes,
    hostile: [...(base?.hostile ?? []), ...(changes.hostile ?? [])],
  }));
  const factions = [...merged].slice(0, MOST_KINDS.factions);
  return shelve(factions, (faction, kind) => {
    const isFoe = ([other, { hostile }]: [string, Schema.FactionKind]) =>
      (hostile.includes(kind) || faction.hostile.includes(other)) && !(kind === 'squad' && other === 'squad');
    const hostile = factions.filter(isFoe).map(([other]) => other);
    const side: Side = kind === 'squad' ? 'squad' : hostile.includes('squad') ? 'enemy' : 'neutral';
    return { hostile, side };
  });
}

/** A faction past the limit counts as the enemy. */
export const factionNamed = ({ factions }: Pick<Catalog, 'factions'>, name: string): FactionSpec =>
  factions.byKind.get(name) ?? (factions.byKind.get('enemy') as FactionSpec);

/** Never fails: finding faults is the level checker's job. */
export function compileCatalog({
  content = {},
  factions: ownFactions,
  looks = {},
  sounds = {},
}: CatalogSource = {}): Catalog {
  const kindsOf = <Group extends ContentGroup, Kind>(
    group: Group,
    merge: (base: Kind | undefined, changes: Schema.Changes<Group>) => Kind,
  ) => [...resolveKinds(builtInBeside(content, group), content[group] as Schema.Kinds<Group> | undefined, merge)];

  const factions = compileFactions(ownFactions);
  const statuses = shelve(kindsOf('statuses', over('statuses', DEFAULT_STATUS)).slice(0, MOST_KINDS.statuses));
  const clouds = shelve(kindsOf('clouds', over('clouds', DEFAULT_CLOUD)).slice(0, MOST_KINDS.clouds), (cloud) => ({
    outlook: outlookOfCloud(cloud, { statuses: statuses.byKind }),
  }));
  const known = { statuses: statuses.byKind, clouds: clouds.byKind };
  const grenadeKinds = kindsOf('grenades', grenadeMerger(clouds));
  // An outlook follows one `explode`, and no further.
  const alone = shelve(grenadeKinds, ({ effects }) => ({ outlook: outlookOf(effects, known) })).byKind;
  const judge = (effects: Schema.GrenadeKind['effects']) => ({
    outlook: outlookOf(effects, { ...known, grenades: alone }),
  });
  return {
    weapons: shelve(kindsOf('weapons', over('weapons', DEFAULT_WEAPON)), ({ onHit }) => judge(onHit)),
    grenades: shelve(grenadeKinds, ({ effects }) => judge(effects)),
    props: shelve(kindsOf('props', over('props', DEFAULT_PROP))),
    items: shelve(kindsOf('items', over('items', DEFAULT_ITEM))),
    units: shelve(kindsOf('units', mergeUnit), ({ faction }) => ({ side: factionNamed({ factions }, faction).side })),
    statuses,
    clouds,
    factions,
    pictures: new Map(Object.entries(looks).filter(([, { image }]) => isEmbeddedImage(image))),
    sounds: new Map(Object.entries(sounds).filter(([, url]) => isEmbeddedSound(url))),
  };
}

export const isUnarmed = ({ kind, hands }: WeaponSpec): boolean => kind === UNARMED && hands === 0;

/** What an entity of this kind is, or undefined for an unknown kind. */
export function categoryOf(catalog: Catalog, kind: string): EntityCategory | undefined {
  if (kind === EXIT) return 'exit';
  if (catalog.units.byKind.has(kind)) return 'unit';
  if (catalog.props.byKind.has(kind)) return 'prop';
  if (catalog.grenades.byKind.has(kind)) return 'grenade';
  if (catalog.weapons.byKind.has(kind)) return 'weapon';
  if (SUPPLIES.some((supply) => supply === kind)) return 'supply';
  return catalog.items.byKind.has(kind) ? 'item' : undefined;
}

/** The entry of a kind that lies on the ground. Supplies and exits have none. */
export const thingNamed = ({ props, grenades, weapons, items }: Catalog, kind: string) =>
  props.byKind.get(kind) ?? grenades.byKind.get(kind) ?? weapons.byKind.get(kind) ?? items.byKind.get(kind);
