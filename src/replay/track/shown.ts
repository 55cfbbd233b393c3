// All that a track shows, a table for each sort of thing. A field that is new in a Frame's view fails the type check
// until it has a column here. Files hold the curves' names, so a renamed field must be `storedAs` its old name.
// A curve that is missing, or holds an unknown value, reads as its default.

import * as z from 'zod';
import type { Catalog, CloudSpec, FactionSpec, GrenadeSpec, Shelf } from '../../content/catalog.ts';
import { LOOKS } from '../../content/looks.ts';
import { markSchema } from '../../content/schema.ts';
import { STOPS } from '../../content/tiles.ts';
import { ASPECTS, PARTS, type Point, SEVERITIES, SIDES, ZONES } from '../../content/vocabulary.ts';
import { clamp } from '../../sim/core/math.ts';
import type * as Views from '../../sim/frame/frame.ts';
import { ACTIVITIES, MOODS } from '../../sim/frame/frame.ts';
import { Columns, storedAs } from './columns.ts';

const bounded = (most: number) => z.number().min(0).max(most).catch(0);
const number = z.number().catch(0);
const text = z.string().catch('');
const flag = z.boolean().catch(false);
const oneOf = <const Word extends string>(first: Word, ...rest: readonly Word[]) =>
  z.enum([first, ...rest]).catch(first);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).catch([]);
const maybe = <Value extends z.ZodType>(value: Value) => z.nullable(value).catch(null);
const each = <Key extends string, Value>(keys: readonly Key[], value: Value) =>
  Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>;
const tally = <Key extends string>(keys: readonly Key[]) =>
  z.object(each(keys, bounded(1e12))).catch(each(keys, 0) as never);

export const point = z.tuple([z.number(), z.number()]).readonly();
const side = oneOf('enemy', ...SIDES);
const opening = maybe(z.object({ zone: z.enum(ZONES), from: z.enum(ASPECTS) }));
const place = { x: number, y: number };
const progress = storedAs(
  { progress: number },
  (progress: number) => ({ progress }),
  ({ progress }) => clamp(progress, 0, 1),
);

/** Curves that run in a straight line from one stored value to the next. All others hold until they change. */
export const GLIDING: ReadonlySet<string> = new Set(['x', 'y', 'facingX', 'facingY', 'progress', 'straight']);

/** Ticks left are stored as the tick that they end at, which seldom changes; or as 0, which shows as `off`. */
const countdown = <Off extends 0 | null>(curve: string, off: Off) =>
  storedAs(
    { [curve]: number },
    (left: number | Off, tick) => ({ [curve]: left === off ? 0 : tick + Number(left) }),
    (stored, { tick }) => (stored[curve] ? Math.max(0, stored[curve] - tick) : off),
  );

/** An age is stored as the tick that it counts from. */
const since = (curve: string) =>
  storedAs(
    { [curve]: number },
    (age: number, tick) => ({ [curve]: tick - age }),
    (stored, { tick }) => tick - stored[curve],
  );

/** An entry of the catalog is stored as its kind. */
const entry = <Kind>(curve: string, shelfOf: (catalog: Catalog) => Shelf<Kind>) =>
  storedAs(
    { [curve]: text },
    (spec: Shelf<Kind>['list'][number] | null) => ({ [curve]: spec?.kind ?? '' }),
    (stored, { catalog }) => shelfOf(catalog).byKind.get(stored[curve]) ?? null,
  );

/** These have a curve each, under their bare names. Any others share one, as pairs of a name and the tick that it ends at. */
const FIRST_STATUSES = ['stun', 'blind', 'aggression', 'grudge', 'knockdown'] as const;
const statuses = storedAs(
  { ...each(FIRST_STATUSES, number), statuses: listOf(z.tuple([z.string(), z.number()])) },
  (on: Views.Statuses, tick) => {
    const { stun, blind, aggression, grudge, knockdown, ...others } = on;
    const end = (left = 0) => left && tick + left;
    return {
      ...{
        stun: end(stun),
        blind: end(blind),
        aggression: end(aggression),
        grudge: end(grudge),
        knockdown: end(knockdown),
      },
      statuses: Object.entries(others).map(([name, left]): [string, number] => [name, end(left)]),
    };
  },
  (stored, { tick, catalog }) => {
    const ends = [...FIRST_STATUSES.map((name) => [name, stored[name]] as const), ...stored.statuses];
    const on = ends.filter(([name, end]) => end > tick && catalog.statuses.byKind.has(name));
    return Object.fromEntries(on.map(([name, end]) => [name, end - tick]));
  },
);

const penalties = z.object({
  ...each(['skill', 'perception', 'move', 'bleed'], number),
  ...each(['halfMove', 'noRun', 'noTwoHands'], flag),
});

/** A view, less what `views.ts` works out from its row. */
type Own<View, Derived extends string = never> = Omit<View, 'id' | 'previousX' | 'previousY' | Derived>;
type Detail = Omit<Views.UnitDetail, keyof Views.UnitView | 'canUse'>;
type Kit = Pick<
  Detail,
  | 'spread'
  | 'weapons'
  | 'grenades'
  | 'readyGrenade'
  | 'fuse'
  | 'medkits'
  | `${'dodge' | 'calledShot'}Recharge`
  | 'calledShot'
  | 'order'
  | 'orderedTo'
  | 'route'
>;

export interface Shown {
  /** The lists are by objective: what is left of each, and the tick that it must be met by, or 0. */
  mission: Pick<Views.Frame, 'outcome' | 'lossReason' | 'winText' | 'steered' | 'squad' | 'followers' | 'freeFire'> &
    Views.Tally & {
      left: number[];
      deadlines: number[];
      /** The indices of the objectives that are not shown, and of those that have failed. */
      hidden: number[];
      failed: number[];
      switches: Views.SwitchView[];
      items: Views.CarriedItem[];
    };
  /** `victim` is the id of the enemy that a brawler is after. A file of the first release has no `faction`. */
  units: Own<Views.UnitView, 'brawlTarget' | 'faction'> & { victim: string; faction: FactionSpec | null };
  /** What a unit's diagram shows. */
  bodies: Omit<Detail, keyof Kit>;
  /** What a survivor carries and has been told. */
  kits: Kit;
  things: Own<Views.ThingView, 'look' | 'picture'>;
  projectiles: Own<Views.ProjectileView, 'key' | 'directionX' | 'directionY'> & { heading: Point };
  grenades: Own<Views.GrenadeView, 'key' | 'spec'> & { spec: GrenadeSpec | null };
  clouds: Own<Views.CloudView, 'key'>;
  cards: Own<Views.CardView, 'unit'>;
}

export type TableName = keyof Shown;

export const SHOWN: { readonly [Name in TableName]: Columns<Shown[Name]> } = {
  mission: new Columns<Shown['mission']>({
    outcome: oneOf('running', 'won', 'lost'),
    ...each(['lossReason', 'winText', 'steered'], text),
    ...each(['squad', 'followers'], listOf(z.string())),
    freeFire: flag,
    ...each(['enemiesDown', 'byInfighting', 'enemiesStanding', 'wave'], number),
    ...each(['left', 'deadlines', 'hidden', 'failed'], listOf(z.number())),
    switches: listOf(z.object({ at: point, text, on: flag, live: flag })),
    items: listOf(z.object({ id: text, name: text, look: oneOf('loot', ...LOOKS.items), picture: text })),
  }),
  units: new Columns<Shown['units']>({
    ...each(['key', 'x', 'y', 'facingX', 'facingY'], number),
    ...each(['kind', 'name', 'picture', 'victim'], text),
    ...each(['monster', 'down', 'seen', 'masked', 'limping', 'bleeding'], flag),
    side,
    faction: entry('faction', ({ factions }) => factions),
    follower: maybe(z.enum(['waiting', 'following'])),
    look: oneOf('rifleman', ...LOOKS.units),
    radius: z.number().min(0.05).max(10).catch(0.3),
    weapon: entry('weapon', ({ weapons }) => weapons),
    statuses,
    guardArc: bounded(360),
    opening,
    broken: listOf(z.enum(ZONES)),
    hearing: storedAs(
      { hearing: maybe(z.object({ feels: bounded(200), noise: maybe(z.object({ at: point, tick: number })) })) },
      (hearing: Views.UnitView['hearing'], tick) => ({
        hearing: hearing && {
          ...hearing,
          noise: hearing.noise && { at: hearing.noise.at, tick: tick - hearing.noise.age },
        },
      }),
      ({ hearing }, { tick }) =>
        hearing && { ...hearing, noise: hearing.noise && { at: hearing.noise.at, age: tick - hearing.noise.tick } },
    ),
    mood: oneOf('calm', ...MOODS),
    activity: oneOf('none', ...ACTIVITIES),
    progress,
  }),
  bodies: new Columns<Shown['bodies']>({
    ...each(['hp', 'maxHp', 'skill', 'perception', 'move'], number),
    ...each(['armor', 'absorbed'], tally(ZONES)),
    front: maybe(z.object({ armor: bounded(1e12), zones: listOf(z.enum(ZONES)) })),
    parts: z.partialRecord(z.enum(ZONES), z.string()).catch({}),
    carriesMask: flag,
    wounds: listOf(z.object({ zone: z.enum(ZONES), severity: z.enum(SEVERITIES) })),
    penalties: penalties.catch(penalties.parse({})),
    pips: tally(PARTS),
    injured: listOf(z.enum(PARTS)),
    marks: listOf(markSchema),
    sight: bounded(200),
    viewCone: bounded(360),
  }),
  kits: new Columns<Shown['kits']>({
    spread: storedAs(
      { spread: bounded(180) },
      (spread: number) => ({ spread: Math.round(spread) }),
      ({ spread }) => spread,
    ),
    // A `spare` of -1 never runs out.
    weapons: storedAs(
      { weapons: listOf(z.object({ kind: text, loaded: number, spare: number, usable: flag })) },
      (carried: Kit['weapons']) => ({
        weapons: carried.map(({ spec, loaded, spare, usable }) => ({
          kind: spec.kind,
          loaded,
          spare: spare === Infinity ? -1 : spare,
          usable,
        })),
      }),
      ({ weapons }, { catalog }) =>
        weapons.flatMap(({ kind, loaded, spare, usable }) => {
          const spec = catalog.weapons.byKind.get(kind);
          return spec ? { spec, loaded, spare: spare < 0 ? Infinity : spare, usable } : [];
        }),
    ),
    grenades: storedAs(
      { grenades: listOf(z.object({ kind: text, count: number })) },
      (stock: Kit['grenades']) => ({ grenades: stock.map(({ spec, count }) => ({ kind: spec.kind, count })) }),
      ({ grenades }, { catalog }) =>
        grenades.flatMap(({ kind, count }) => {
          const spec = catalog.grenades.byKind.get(kind);
          return spec ? { spec, count } : [];
        }),
    ),
    readyGrenade: entry('readyGrenade', ({ grenades }) => grenades),
    fuse: countdown('fuse', null),
    medkits: number,
    dodgeRecharge: countdown('dodgeRecharge', 0),
    calledShotRecharge: countdown('calledShotRecharge', 0),
    calledShot: maybe(z.object({ unit: z.string(), zone: z.enum(ZONES) })),
    order: oneOf('follow', 'hold', 'go'),
    orderedTo: maybe(point),
    route: listOf(point),
  }),
  things: new Columns<Shown['things']>({
    ...each(['key', 'x', 'y', 'count'], number),
    ...each(['kind', 'name'], text),
    category: oneOf('supply', 'prop', 'weapon', 'grenade', 'item', 'exit'),
    wanted: flag,
    lit: storedAs(
      { lit: number, effect: text },
      (lit: Views.ThingView['lit'], tick) => ({ lit: lit ? tick + lit.ticksLeft : 0, effect: lit?.effect.kind ?? '' }),
      (stored, { catalog, tick }) => {
        const effect = catalog.grenades.byKind.get(stored.effect);
        return effect ? { ticksLeft: Math.max(0, stored.lit - tick), effect } : null;
      },
    ),
  }),
  projectiles: new Columns<Shown['projectiles']>({
    ...each(['x', 'y', 'straight', 'ricochets'], number),
    heading: point.catch([1, 0]),
    weapon: entry('weapon', ({ weapons }) => weapons),
    side: maybe(z.enum(SIDES)),
  }),
  grenades: new Columns<Shown['grenades']>({
    ...place,
    spec: entry('kind', ({ grenades }) => grenades),
    fuse: countdown('fuse', null),
    side,
    landing: point.catch([0, 0]),
  }),
  clouds: new Columns<Shown['clouds']>({
    ...place,
    spec: storedAs(
      { kind: z.string().catch('gas') },
      ({ kind }: CloudSpec) => ({ kind }),
      ({ kind }, { catalog: { clouds } }) => clouds.byKind.get(kind) ?? clouds.list[0],
    ),
    radius: bounded(200),
    age: since('born'),
    ticksLeft: countdown('ends', 0),
  }),
  cards: new Columns<Shown['cards']>({
    name: text,
    type: oneOf('move', 'attack'),
    dice: bounded(100),
    damage: number,
    age: since('drawn'),
    ...each(['isReaction', 'chains', 'isSpent'], flag),
    course: maybe(z.object({ style: z.enum(['stalk', 'retreat', 'charge', 'leap']), to: point })),
    opens: opening,
    next: maybe(z.object({ name: z.string(), type: z.enum(['attack', 'move']) })),
    area: storedAs(
      { area: maybe(z.object({ at: point, toward: point, reach: bounded(200), arc: bounded(360), smashes: flag })) },
      (area: Views.AttackArea | null) => {
        if (!area) return { area };
        const { x, y, directionX, directionY, reach, arc, stops } = area;
        return {
          area: {
            at: [x, y] as const,
            toward: [directionX, directionY] as const,
            reach,
            arc,
            smashes: stops === STOPS.charge,
          },
        };
      },
      ({ area }) => {
        if (!area) return null;
        const { at, toward, reach, arc, smashes } = area;
        const stops = smashes ? STOPS.charge : STOPS.sight;
        return { x: at[0], y: at[1], directionX: toward[0], directionY: toward[1], reach, arc, stops };
      },
    ),
    progress,
    thrown: storedAs(
      { thrown: flag, thrownLook: text },
      (thrown: Views.CardView['thrown']) => ({ thrown: thrown !== null, thrownLook: thrown?.prop?.picture ?? '' }),
      ({ thrown, thrownLook }, { catalog }) =>
        thrown ? { prop: catalog.props.list.find(({ picture }) => picture === thrownLook) ?? null } : null,
    ),
  }),
};

export const TABLE_NAMES = Object.keys(SHOWN) as TableName[];
